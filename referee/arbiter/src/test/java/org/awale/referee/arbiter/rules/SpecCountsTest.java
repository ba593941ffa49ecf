package org.awale.referee.arbiter.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The specification's counts of move sequences are right, and show which rule is wrong. */
class SpecCountsTest {
  private static final String SPEC = Awale.read(Awale.ROOT.resolve("protocol-spec.md"));
  private static final String COUNTS = "((?: [\\d,]+ \\|)+)";
  private static final Rules RULES = Rules.DEFAULT;

  /** A broken move generator, and the row that is meant to catch it. */
  enum Mistake {
    NO_SKIP_ON_A_LAP("Laps"),
    CHAIN_CUT_AT_FOUR("Chains of five pits"),
    GRAND_SLAM_CAPTURES("Grand slam"),
    NO_FEEDING("Feeding");

    final String rule;

    Mistake(String rule) {
      this.rule = rule;
    }
  }

  private record Row(String rule, Position from, List<Long> counts) {
    List<Long> countedWith(Generator generator) {
      return IntStream.rangeClosed(1, counts.size())
          .mapToObj(depth -> perft(generator, from, depth))
          .toList();
    }
  }

  @FunctionalInterface
  private interface Generator {
    List<Position> successors(Position position);
  }

  @Test
  void theCountsFromTheStartAreTheReferees() {
    MatchResult shown = matches("\\| Sequences \\|" + COUNTS).get(0);
    Row row = new Row("", Position.STARTPOS, numbers(shown.group(1)));
    assertThat(row.countedWith(SpecCountsTest::successors)).hasSize(8).isEqualTo(row.counts());
  }

  @Test
  void theCountsForEachRuleAreTheReferees() {
    assertThat(rows())
        .hasSize(Mistake.values().length)
        .allSatisfy(
            row ->
                assertThat(row.countedWith(SpecCountsTest::successors))
                    .hasSize(6)
                    .isEqualTo(row.counts()));
  }

  @ParameterizedTest
  @EnumSource
  void aMistakeMissesItsOwnRowAndNoOther(Mistake mistake) {
    assertThat(rows())
        .filteredOn(row -> !row.countedWith(from -> successors(from, mistake)).equals(row.counts()))
        .extracting(Row::rule)
        .containsExactly(mistake.rule);
  }

  private static List<Row> rows() {
    return matches("\\| ([\\w ]+) \\(2\\.\\d\\) \\| `(\\S+)` \\|" + COUNTS).stream()
        .map(row -> new Row(row.group(1), Fen.parse(row.group(2)), numbers(row.group(3))))
        .toList();
  }

  private static List<MatchResult> matches(String pattern) {
    return Pattern.compile(pattern).matcher(SPEC).results().toList();
  }

  private static List<Long> numbers(String cells) {
    return Arrays.stream(cells.replaceAll("[ ,]", "").split("\\|")).map(Long::valueOf).toList();
  }

  private static long perft(Generator generator, Position position, int depth) {
    if (depth == 0) {
      return 1;
    }
    // Famine is left to the generator, which then finds no move.
    if (new Game(RULES, position).ending().filter(end -> end != Ending.FAMINE).isPresent()) {
      return 0;
    }
    long sequences = 0;
    for (Position next : generator.successors(position)) {
      sequences += perft(generator, next, depth - 1);
    }
    return sequences;
  }

  private static List<Position> successors(Position position) {
    return position
        .legalMoves(RULES.grandSlam())
        .chars()
        .mapToObj(move -> position.play((char) move, RULES.grandSlam()))
        .toList();
  }

  private static List<Position> successors(Position position, Mistake mistake) {
    return IntStream.range(0, Position.PITS)
        .filter(pit -> position.mover().owns(pit) && position.seeds(pit) > 0)
        .filter(
            pit ->
                mistake == Mistake.NO_FEEDING
                    || position.isLegal(Position.LETTERS.charAt(pit), RULES.grandSlam()))
        .mapToObj(pit -> play(position, pit, mistake))
        .toList();
  }

  private static Position play(Position position, int origin, Mistake mistake) {
    byte[] pits = new byte[Position.PITS];
    for (int pit = 0; pit < pits.length; pit++) {
      pits[pit] = (byte) (pit == origin ? 0 : position.seeds(pit));
    }
    int last = origin;
    int hand = position.seeds(origin);
    while (hand > 0) {
      last = (last + 1) % Position.PITS;
      if (last != origin || mistake == Mistake.NO_SKIP_ON_A_LAP) {
        pits[last]++;
        hand--;
      }
    }
    Side opponent = position.mover().opponent();
    int longest = mistake == Mistake.CHAIN_CUT_AT_FOUR ? 4 : Position.ROW;
    byte[] reaped = pits.clone();
    int captured = 0;
    for (int pit = last;
        last - pit < longest && opponent.owns(pit) && (pits[pit] == 2 || pits[pit] == 3);
        pit--) {
      captured += pits[pit];
      reaped[pit] = 0;
    }
    Position next =
        new Position(reaped, position.stores().plus(position.mover(), captured), opponent);
    return next.seedsInRow(opponent) > 0 || mistake == Mistake.GRAND_SLAM_CAPTURES
        ? next
        : new Position(pits, position.stores(), opponent);
  }
}
