package org.awale.referee.tournament.ratings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.ogn.OgnFiles;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.PooledRules;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.store.TournamentReader;

/** Reads the games of results folders and OGN files, one at a time. */
final class GameSources {
  private static final Pattern FINGERPRINT = Pattern.compile("[0-9]+ \\(([0-9a-f]{12})\\)");
  private static final Pattern SEEDS = Pattern.compile("([0-9]{1,2}) *- *([0-9]{1,2})");
  private static final String START_FEN = Position.STARTPOS.toString();

  private final Players players;
  private final boolean keepDuplicates;
  private final Consumer<RatedGame> pool;
  private final PooledRules rules = new PooledRules("Rate them apart.");
  private final Set<String> otherVariants = new TreeSet<>();
  private final Map<String, String> checkedNames = new HashMap<>();
  private long unrated;

  GameSources(Players players, boolean keepDuplicates, Consumer<RatedGame> pool) {
    this.players = players;
    this.keepDuplicates = keepDuplicates;
    this.pool = pool;
  }

  void read(Path source) {
    if (Files.isDirectory(source)) {
      readFolder(source);
    } else {
      readOgn(source);
    }
  }

  /** Returns how many games had no winner and no draw, or one player on both sides. */
  long unrated() {
    return unrated;
  }

  /** Returns the rules that the games name, also those that we do not know. */
  Set<String> ruleSets() {
    Set<String> all = new TreeSet<>(otherVariants);
    rules.all().forEach(each -> all.add(each.toString()));
    return all;
  }

  private void readFolder(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.atOneInstant(
          () -> {
            Contest contest = reader.contest();
            if (contest.manifest().conditions().tuning() != null) {
              throw new InputException(
                  folder
                      + " holds a tuning, whose options change from game to game. Leave it out.");
            }
            rules.add(contest.manifest().rules(), folder.toString());
            Map<String, Integer> numbers = new HashMap<>();
            Function<String, Integer> player =
                id -> players.number(contest.name(id), contest.entry(id).current().digest());
            reader.forEachResult(
                stored ->
                    contest
                        .counted(stored)
                        .ifPresent(
                            game ->
                                add(
                                    numbers.computeIfAbsent(game.key().south(), player),
                                    numbers.computeIfAbsent(game.key().north(), player),
                                    game.winner(),
                                    String.valueOf(game.key().round()),
                                    OptionalLong.of(game.movesDigest()))));
            return contest;
          });
    }
  }

  private void readOgn(Path file) {
    OgnFiles.forEachGame(
        file,
        (game, number) -> {
          try {
            add(game, file);
          } catch (InputException e) {
            throw e.at(game.place(number));
          }
        });
  }

  /** Other programs' games are taken at their word: only ours are known to have all their moves. */
  private void add(OgnGame game, Path file) {
    if (game.tag("Status").isPresent()) {
      unrated++;
      return;
    }
    if (game.namesKnownRules()) {
      rules.add(game.taggedRules(), file.toString());
    } else {
      game.tag("Variant").ifPresent(otherVariants::add);
    }
    String start = game.tag("FEN").orElse(START_FEN);
    add(
        player(game, Side.SOUTH),
        player(game, Side.NORTH),
        winner(game),
        Stream.of("Event", "Round", "FEN")
            .map(tag -> game.tag(tag).orElse(""))
            .collect(Collectors.joining("\n")),
        game.tag("GameId").isPresent() && game.tag("SouthVersion").isPresent()
            ? OptionalLong.of(GameResult.digest(start, game.moves()))
            : OptionalLong.empty());
  }

  private void add(int south, int north, Winner winner, String pairing, OptionalLong movesDigest) {
    if (winner == Winner.NONE || south == north) {
      unrated++;
      return;
    }
    pool.accept(
        new RatedGame(
            south,
            north,
            winner,
            pairing,
            keepDuplicates || movesDigest.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(movesDigest.getAsLong() + winner.halfPoints(Side.SOUTH))));
  }

  private int player(OgnGame game, Side side) {
    String name =
        game.tag(side.title())
            .orElseThrow(
                () ->
                    new InputException(
                        "it has no tag "
                            + side.title()
                            + ", so it cannot be rated. Name both players."));
    Matcher version = FINGERPRINT.matcher(game.tag(side.title() + "Version").orElse(""));
    return players.number(
        checkedNames.computeIfAbsent(name, StoredEntry::checkedName),
        version.matches() ? version.group(1) : Players.UNKNOWN);
  }

  /** A forfeit or an adjudication has its winner in a tag, since the seeds do not tell. */
  private static Winner winner(OgnGame game) {
    Optional<String> tagged = game.tag("Winner");
    if (tagged.isPresent()) {
      return Spelling.choose("Winner", tagged.get(), Winner.values(), Winner::label);
    }
    String result = game.tag("Result").filter(tag -> !tag.equals("*")).orElse(game.closingResult());
    Matcher seeds = SEEDS.matcher(result);
    if (seeds.matches()) {
      return Winner.by(
          new Score(Integer.parseInt(seeds.group(1)), Integer.parseInt(seeds.group(2))));
    }
    return switch (result) {
      case "", "*" -> Winner.NONE;
      case "1/2-1/2" -> Winner.DRAW;
      default ->
          throw new InputException(
              "its Result is "
                  + Text.quoted(result)
                  + ". Write the seeds of South and North, as in 25-18, or *.");
    };
  }
}
