package org.awale.referee.tournament.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.ogn.OgnWriter;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.text.RulingText;
import org.awale.referee.tournament.text.VersionText;

/** The OGN of a tournament's games. */
public final class GameOgn {
  private final String event;
  private final Conditions conditions;
  private final BiConsumer<Map<String, String>, RuledGame> rulingTags;

  /** A version's text takes a hash to make, and most games have the same few. */
  private final IdentityHashMap<Version, String> versionTexts = new IdentityHashMap<>();

  public GameOgn(Contest contest) {
    List<Ruling> withdrawals = RulingText.withdrawals(contest);
    event = contest.manifest().name();
    conditions = contest.manifest().conditions();
    rulingTags = (tags, game) -> putRulings(tags, game, contest, withdrawals);
  }

  /** Makes the writer of an event that has no rulings on games. */
  public GameOgn(String event, Conditions conditions) {
    this.event = event;
    this.conditions = conditions;
    rulingTags = (tags, game) -> {};
  }

  /** Returns a game with no comments. */
  public String of(RuledGame game) {
    return of(game, false, "");
  }

  /** Returns a game with what its engines said of each move. */
  public String commented(RuledGame game) {
    return of(game, true, "");
  }

  /** Takes the tag Site, or "". */
  public String of(RuledGame game, boolean commented, String site) {
    StringBuilder text = new StringBuilder();
    Map<String, String> tags = tags(game);
    putIfAny(tags, "Site", site);
    try {
      OgnWriter.write(
          text,
          tags,
          game.played().replay(rulesOf(game.played())),
          ply -> commented ? MoveComments.of(game.played(), ply) : "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Returns the lines that a game's text begins with. */
  Stream<String> tagLines(RuledGame game) {
    GameRecord played = game.played();
    Rules rules = rulesOf(played);
    Optional<Ending> ending = played.outcome().termination().ending();
    // Only a replay tells whether a forfeited or adjudicated game was also over by the rules.
    return ending.isEmpty()
        ? of(game).lines().takeWhile(line -> !line.isEmpty())
        : OgnWriter.tagLines(tags(game), rules, played.start(), ending, played.outcome().score())
            .lines();
  }

  /** A game that is shown without its first moves reaches the limit sooner. */
  private Rules rulesOf(GameRecord game) {
    return game.outcome().termination() == Termination.MOVE_LIMIT && !game.moves().isEmpty()
        ? conditions.rules().with(HouseRule.MAX_PLIES, game.moves().length())
        : conditions.rules();
  }

  private Map<String, String> tags(RuledGame game) {
    GameRecord played = game.played();
    Map<String, String> tags = new LinkedHashMap<>();
    tags.put("Event", event);
    tags.put(
        "Date",
        LocalDate.ofInstant(played.startedAt(), ZoneOffset.UTC).toString().replace('-', '.'));
    tags.put("Round", String.valueOf(game.key().round()));
    tags.put("South", game.south().name());
    tags.put("North", game.north().name());
    String south = game.south().version().timeControl();
    String north = game.north().version().timeControl();
    if (south.equals(north)) {
      tags.put("TimeControl", south);
    } else {
      tags.put("SouthTimeControl", south);
      tags.put("NorthTimeControl", north);
    }
    tags.put("Termination", played.outcome().termination().label());
    if (played.outcome().termination() == Termination.ADJUDICATION) {
      tags.put("Adjudication", conditions.adjudication().toString());
    }
    tags.put("Winner", game.winner().label());
    tags.put("GameId", game.key().id());
    for (Side side : Side.values()) {
      tags.put(
          side.title() + "Version",
          versionTexts.computeIfAbsent(game.on(side).version(), VersionText::of));
      putIfAny(tags, side.title() + "IdName", game.on(side).idName());
    }
    rulingTags.accept(tags, game);
    return tags;
  }

  private static void putRulings(
      Map<String, String> tags, RuledGame game, Contest contest, List<Ruling> withdrawals) {
    if (contest.rulings().isEmpty() && game.counts()) {
      return;
    }
    Stream<Ruling> renamings =
        Stream.of(game.key().south(), game.key().north())
            .flatMap(id -> contest.rulingsOn(id).stream())
            .filter(ruling -> ruling.decision() instanceof Decision.Rename);
    putIfAny(
        tags, "PlayedWinner", game.isAwarded() ? game.played().outcome().winner().label() : "");
    putIfAny(
        tags,
        "Rulings",
        RulingText.brief(
            contest,
            Stream.concat(game.rulings().stream(), renamings).sorted(Ruling.IN_ORDER).toList()));
    putIfAny(tags, "Withdrawals", RulingText.brief(contest, withdrawals));
    putIfAny(tags, "Status", game.counts() ? "" : game.status().label());
  }

  private static void putIfAny(Map<String, String> tags, String name, String value) {
    if (!value.isEmpty()) {
      tags.put(name, value);
    }
  }
}
