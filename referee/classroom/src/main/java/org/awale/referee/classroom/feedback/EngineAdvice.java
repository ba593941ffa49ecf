package org.awale.referee.classroom.feedback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * The part of each student's feedback that teaches: the costliest moves, the clock and the depth.
 * It sees only the games that count, so no finding from another game can show.
 */
final class EngineAdvice {
  private static final int MOVES_SHOWN = 3;

  private final Rules rules;
  private final OpeningCover cover;
  private final Map<GameSide, List<CostlyMove>> reviews = new HashMap<>();
  private final Map<String, Student> students = new HashMap<>();

  /** What is known of one submission's games so far. */
  private static final class Student {
    private final EngineInterface writtenFor;
    private final ClockAndDepth clock;
    private final List<CostlyMoveText> costly = new ArrayList<>();
    private int gamesReviewed;
    private boolean hasCoveredMistake;

    Student(StoredEntry entry) {
      writtenFor = EngineInterface.of(entry);
      clock = new ClockAndDepth(TimeControl.parse(entry.current().timeControl()), writtenFor);
    }
  }

  EngineAdvice(Contest contest, TournamentReader reader) {
    rules = contest.manifest().rules();
    cover = new OpeningCover(contest);
    reader.attached(Review.STORED).forEach(each -> reviews.put(each.of(), each.costlyMoves()));
    contest.activeEntries().stream()
        .filter(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)
        .forEach(entry -> students.put(entry.id(), new Student(entry)));
  }

  /** Takes a game that counts. */
  void add(RuledGame game) {
    for (Side side : Side.values()) {
      Student student = students.get(game.key().name(side));
      if (student != null) {
        student.clock.add(game.played(), side);
        List<CostlyMove> found = reviews.get(new GameSide(GameRef.of(game.played()), side));
        if (found != null) {
          student.gamesReviewed++;
          student.hasCoveredMistake |=
              found.stream().anyMatch(move -> !cover.shows(game.played(), move.ply()));
          found.stream()
              .filter(move -> cover.shows(game.played(), move.ply()))
              .forEach(move -> student.costly.add(CostlyMoveText.of(game, move, rules)));
        }
      }
    }
  }

  /** Returns the sections for an entry, each after an empty line, or "" if it made no move. */
  String text(String id) {
    Student student = students.get(id);
    if (student == null) {
      return "";
    }
    String clock = student.clock.text();
    return clock.isEmpty() ? "" : "\nThe moves that cost most\n\n" + moves(student) + clock;
  }

  private String moves(Student student) {
    if (student.gamesReviewed == 0) {
      return "  Your moves have not been judged yet.\n";
    }
    StringBuilder text =
        new StringBuilder("  The built-in engine judged your moves in ")
            .append(Text.count(student.gamesReviewed, "game"));
    if (student.costly.isEmpty()) {
      return text.append(
              student.hasCoveredMistake
                  ? ", and found mistakes only so near the secret openings that they are not shown.\n"
                  : ", and found no clear mistake.\n")
          .toString();
    }
    text.append(", taking losses and draws first.\n")
        .append("  A score is the number of seeds by which it expects you to end ahead.\n");
    student.costly.sort(
        Comparator.<CostlyMoveText>comparingDouble(each -> each.move().cost()).reversed());
    Set<Position> shown = new HashSet<>();
    for (CostlyMoveText move : student.costly) {
      if (shown.size() < MOVES_SHOWN && shown.add(move.before().position())) {
        text.append('\n').append(move.text(shown.size()));
      }
    }
    return text.append("\n  To see every move of a position scored, run its Explain line.\n")
        .append("  To ask your own engine again, run its Try line in your engine's folder.\n")
        .append(
            switch (student.writtenFor) {
              case PROTOCOL -> "";
              case CODINGAME ->
                  "  Your bot prints 0 to 5 for the pits A to F as South, and for a to f as North.\n";
              case HARNESS ->
                  "  Add --tournament and your class's file to that line, as for any check.\n";
            })
        .toString();
  }
}
