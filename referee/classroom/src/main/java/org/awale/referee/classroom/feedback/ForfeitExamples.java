package org.awale.referee.classroom.feedback;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.check.PositionTrial;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.text.EvidenceText;

/** The first forfeits of each kind of one entry, with the evidence that its student may read. */
final class ForfeitExamples {
  private static final int EXAMPLES_OF_A_KIND = 3;

  private final StudentView view;
  private final OpeningCover cover;
  private final Map<Termination, TreeMap<Place, String>> examples =
      new EnumMap<>(Termination.class);

  /** Orders games. They were played in the order of the real names, which must not show. */
  private record Place(int round, String opponent, Side side) {
    static final Comparator<Place> ORDER =
        Comparator.comparingInt(Place::round)
            .thenComparing(Place::opponent)
            .thenComparing(Place::side);
  }

  ForfeitExamples(StudentView view, OpeningCover cover) {
    this.view = view;
    this.cover = cover;
  }

  void add(RuledGame game, Evidence evidence) {
    TreeMap<Place, String> kept =
        examples.computeIfAbsent(evidence.termination(), kind -> new TreeMap<>(Place.ORDER));
    Place place =
        new Place(
            game.key().round(),
            view.name(game.key().name(evidence.side().opponent())),
            evidence.side());
    // A failed start is the same in every game.
    int most = evidence.termination() == Termination.NO_START ? 1 : EXAMPLES_OF_A_KIND;
    if (kept.headMap(place).size() < most) {
      kept.put(
          place,
          "\nRound "
              + place.round
              + ", against "
              + Text.printable(place.opponent)
              + "\n"
              + (cover.covers(game.played())
                  ? withoutOpenings(game, evidence)
                  : EvidenceText.of(game, evidence, view.contest().manifest().rules())));
      if (kept.size() > most) {
        kept.pollLastEntry();
      }
    }
  }

  /** In its own words, an engine could pass on every opening that it has seen. */
  private String withoutOpenings(RuledGame game, Evidence full) {
    Evidence open = full.publicPart();
    GameRecord played = game.played();
    Rules rules = view.contest().manifest().rules();
    // The moves would give the opening away.
    Optional<String> retry =
        EvidenceText.retry(played, full, rules)
            .filter(any -> cover.shows(played, played.moves().length()))
            .map(any -> PositionTrial.command(new Game(rules, Fen.parse(open.fen()))));
    return EvidenceText.of(
            game,
            new Evidence(
                open.side(),
                open.termination(),
                open.cause(),
                cover.shows(played, played.moves().length()) ? open.fen() : "not shown",
                open.clocks(),
                List.of(),
                new ExitReport(
                    full.exitReport().exitStatus(), "", full.exitReport().outOfMemory())),
            retry)
        + "  The openings of this round are secret, so only your teacher has the engine's output.\n";
  }

  String text(Standing row) {
    if (examples.isEmpty()) {
      return "\nNo forfeits.\n";
    }
    StringBuilder text = new StringBuilder();
    examples.forEach(
        (kind, kept) -> {
          int count = row.conduct().forfeits().getOrDefault(kind, 0);
          text.append("\nForfeits by ")
              .append(kind.label())
              .append(": ")
              .append(Text.count(count, "game"))
              .append(count > kept.size() ? ", with the evidence of " + kept.size() : "")
              .append('\n');
          kept.values().forEach(text::append);
        });
    return text.toString();
  }
}
