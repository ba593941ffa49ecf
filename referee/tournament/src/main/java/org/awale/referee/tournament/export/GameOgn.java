package org.awale.referee.tournament.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.ogn.OgnWriter;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.text.RulingText;
import org.awale.referee.tournament.text.VersionText;

/** The OGN of a tournament's games. */
public final class GameOgn {
  private final Contest contest;
  private final List<Ruling> withdrawals;

  /** A version's text takes a hash to make, and most games have the same few. */
  private final IdentityHashMap<Version, String> versionTexts = new IdentityHashMap<>();

  public GameOgn(Contest contest) {
    this.contest = contest;
    this.withdrawals = RulingText.withdrawals(contest);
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
          game.played().replay(contest.manifest().rules()),
          ply -> commented ? MoveComments.of(game.played(), ply) : "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private Map<String, String> tags(RuledGame game) {
    GameRecord played = game.played();
    Map<String, String> tags = new LinkedHashMap<>();
    tags.put("Event", contest.manifest().name());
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
      tags.put("Adjudication", contest.manifest().conditions().adjudication().toString());
    }
    tags.put("Winner", game.winner().label());
    tags.put("GameId", game.key().id());
    for (Side side : Side.values()) {
      tags.put(
          side.title() + "Version",
          versionTexts.computeIfAbsent(game.on(side).version(), VersionText::of));
      putIfAny(tags, side.title() + "IdName", game.on(side).idName());
    }
    if (!contest.rulings().isEmpty() || !game.counts()) {
      putRulings(tags, game);
    }
    return tags;
  }

  private void putRulings(Map<String, String> tags, RuledGame game) {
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
