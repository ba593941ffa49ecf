package org.awale.referee.tournament.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.schedule.NumberedScheduler;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/** Finds games in a results folder, which a run may be adding to. Any thread may call it. */
public final class GameQueries implements AutoCloseable {
  public static final int MOST_GAMES = NumberedScheduler.MOST_GAMES;

  private static final Pattern ROUND = Pattern.compile("([0-9]{1,9})-.*");

  /** Some games, and the contest that they were read with. */
  public record Found(Contest contest, List<RuledGame> games) {
    /** Returns the one of the games that counts, or else the latest. */
    public RuledGame current() {
      return games.stream()
          .filter(RuledGame::counts)
          .findFirst()
          .orElse(games.get(games.size() - 1));
    }
  }

  private final Path folder;
  private final TournamentReader reader;
  private @Nullable Contest contest;
  private long revision;

  public GameQueries(Path folder) {
    this.folder = folder;
    this.reader = TournamentReader.open(folder);
  }

  public synchronized Contest contest() {
    return reader.atOneInstant(
        () -> {
          if (contest == null || revision != reader.revision()) {
            revision = reader.revision();
            contest = reader.contest();
          }
          return contest;
        });
  }

  /** Returns the id of a round's game between two entries, which are given by name. */
  public String idOf(int round, String south, String north) {
    return new GameKey(
            round,
            EntryNames.require(contest(), "South", south),
            EntryNames.require(contest(), "North", north))
        .id();
  }

  /** Returns every game that was played under an id, the oldest first. */
  public synchronized Found withId(String id) {
    return reader.atOneInstant(
        () -> {
          List<GameRecord> games = reader.games(id);
          return ruled(games.isEmpty() ? storedId(id).map(reader::games).orElse(games) : games);
        });
  }

  /** The same, or refuses an id that no game has. */
  public synchronized Found require(String id) {
    Found found = withId(id);
    if (found.games.isEmpty()) {
      String example =
          reader.latest(GameFilter.ALL, 0, 1).stream()
              .map(game -> " The ids are in results.json; the latest is " + game.key().id() + ".")
              .findFirst()
              .orElse(" No game is stored yet.");
      throw new InputException(folder + " has no game " + Text.quoted(id) + "." + example);
    }
    return found;
  }

  /** Returns a page of the games that count, the latest first. */
  public synchronized Found latest(GameSearch search) {
    return reader.atOneInstant(
        () -> ruled(reader.latest(search.filter(this::idOf), search.offset(), search.limit())));
  }

  @Override
  public synchronized void close() {
    reader.close();
  }

  private String idOf(String name) {
    return EntryNames.find(contest(), name).orElse(name);
  }

  private Found ruled(List<GameRecord> games) {
    Contest now = contest();
    return new Found(now, games.stream().map(now::ruled).toList());
  }

  /** A game keeps its id when an entry is renamed, but people also type it with the new name. */
  private Optional<String> storedId(String typed) {
    Matcher start = ROUND.matcher(typed);
    if (!start.matches()) {
      return Optional.empty();
    }
    Contest now = contest();
    int round = Integer.parseInt(start.group(1));
    List<String> ids = now.manifest().ids();
    return ids.stream()
        .filter(id -> !now.name(id).equals(id))
        .flatMap(renamed -> ids.stream().map(other -> new GameKey(round, renamed, other)))
        .flatMap(key -> Stream.of(key, key.swapped()))
        .filter(
            key ->
                new GameKey(round, now.name(key.south()), now.name(key.north())).id().equals(typed))
        .map(GameKey::id)
        .findFirst();
  }
}
