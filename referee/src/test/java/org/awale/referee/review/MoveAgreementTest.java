package org.awale.referee.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.MoveNote;
import org.awale.referee.match.Outcome;
import org.awale.referee.match.Termination;
import org.awale.referee.match.Winner;
import org.awale.referee.rules.Game;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.rules.Side;
import org.junit.jupiter.api.Test;

class MoveAgreementTest {
  private static final int OPENING_PLIES = 5;

  private final Random random = new Random(1);

  /** How a simulated engine picks one of the legal moves. */
  private interface Style {
    char move(Position position);
  }

  @Test
  void findsACopyThatSometimesDiffersAndNoHonestPair() {
    List<Style> students = new ArrayList<>(IntStream.range(0, 20).mapToObj(this::honest).toList());
    students.add(position -> (random.nextInt(20) == 0 ? anyMove() : honest(3)).move(position));

    MoveAgreement agreement = agreement(students, 150, 1);

    assertThat(pairs(agreement)).containsExactly("3-20");
    assertThat(agreement.pairsCompared()).isEqualTo(21 * 20 / 2);
  }

  @Test
  void aMoveThatTheWholeClassPicksProvesNothing() {
    assertThat(agreement(Collections.nCopies(100, own(1)), 40, 1).leads()).isEmpty();
  }

  @Test
  void randomEnginesDoNotAgreeHoweverOftenTheyMeetAPosition() {
    assertThat(agreement(Collections.nCopies(4, anyMove()), 100, 12).leads()).isEmpty();
  }

  @Test
  void aFewPositionsAreNoLead() {
    MoveAgreement agreement = agreement(List.of(own(1), own(1), own(2)), 2, 1);
    assertThat(agreement.pairsCompared()).isZero();
    assertThat(agreement.leads()).isEmpty();
  }

  @Test
  void aClassThatIsAddedUpInBlocksLosesNoPair() {
    List<Style> students = new ArrayList<>(IntStream.range(0, 1_100).mapToObj(this::own).toList());
    students.set(1_098, own(7));
    students.set(1_099, own(1_090));

    assertThat(pairs(agreement(students, 20, 1))).containsExactlyInAnyOrder("7-1098", "1090-1099");
  }

  /** Half of the positions have an obvious move, which every honest engine finds. */
  private Style honest(int student) {
    return position -> own((Mixer.mix(position.hashCode()) & 1) == 0 ? -1 : student).move(position);
  }

  private Style own(int student) {
    return position -> {
      String legal = position.legalMoves();
      long hash = Mixer.mix(Mixer.mix(student + 2) + position.hashCode());
      return legal.charAt(Math.floorMod(hash, legal.length()));
    };
  }

  private Style anyMove() {
    return position -> position.legalMoves().charAt(random.nextInt(position.legalMoves().length()));
  }

  /** Each student plays North against one rung, from the same openings. */
  private MoveAgreement agreement(List<Style> students, int openings, int repeats) {
    MoveChoices choices = new MoveChoices();
    Game start = new Game(Rules.of(RuleSet.AWALE), Position.START);
    for (int round = 0; round < openings; round++) {
      Game opening = played(start, anyMove(), anyMove(), OPENING_PLIES);
      for (int i = 0; i < students.size() * repeats; i++) {
        int student = i / repeats;
        Game game = played(opening, own(-2), students.get(student), 20);
        choices.add(student, stored(game), Side.NORTH);
      }
    }
    return new MoveAgreement(choices, students.size());
  }

  private static Game played(Game from, Style south, Style north, int plies) {
    Game game = from;
    while (game.plies() < plies && !game.isOver()) {
      Position position = game.position();
      game = game.play((position.mover() == Side.SOUTH ? south : north).move(position));
    }
    return game;
  }

  private static GameRecord stored(Game game) {
    return new GameRecord(
        new GameKey(1, "rung", "student"),
        game.start(),
        game.moves(),
        new Outcome(game.score(), Winner.DRAW, Termination.MOVE_LIMIT),
        Collections.nCopies(game.plies() - OPENING_PLIES, new MoveNote(0, 0, 0)),
        List.of(),
        Instant.EPOCH,
        "here");
  }

  private static List<String> pairs(MoveAgreement agreement) {
    return agreement.leads().stream().map(pair -> pair.first() + "-" + pair.second()).toList();
  }
}
