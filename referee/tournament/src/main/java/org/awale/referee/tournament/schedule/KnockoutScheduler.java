package org.awale.referee.tournament.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * A seeded bracket, in which the highest seeds get the byes. A tie is {@code rounds} pairs of
 * games. While it is level, up to three extra pairs follow, one by one; after those the higher seed
 * goes on.
 */
public final class KnockoutScheduler extends StagedScheduler {
  public static final Format FORMAT =
      new Format("knockout") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new KnockoutScheduler(contest);
        }

        @Override
        public List<Criterion> criteria() {
          return List.of(Criterion.STAGE_REACHED);
        }

        @Override
        public int mostRounds() {
          return 10_000;
        }

        /**
         * Each pair of a tie is a round, with its own opening, and each stage has room for the
         * extra ones.
         */
        @Override
        public int roundsWithOpenings(int pairsInATie, int entries) {
          return stagesFor(entries) * (pairsInATie + MOST_EXTRA_PAIRS);
        }

        @Override
        public boolean pairsByResults() {
          return true;
        }

        @Override
        public boolean isBracket() {
          return true;
        }

        @Override
        public int stageOf(int round, Manifest manifest) {
          return (round - 1) / (manifest.rounds() + MOST_EXTRA_PAIRS) + 1;
        }

        @Override
        public List<String> stageTitles(Contest contest) {
          long firstTies = contest.pairings().stream().takeWhile(tie -> tie.stage() == 1).count();
          int stages =
              stagesFor(firstTies == 0 ? contest.activeEntries().size() : 2 * (int) firstTies);
          return IntStream.range(0, stages)
              .mapToObj(stage -> title(1 << (stages - stage)))
              .toList();
        }
      };

  public static final int MOST_EXTRA_PAIRS = 3;

  private final int pairsInATie;
  private final List<String> seeds;

  private KnockoutScheduler(Contest contest) {
    super(contest);
    pairsInATie = contest.manifest().rounds();
    seeds = contest.manifest().ids();
  }

  private static String title(int places) {
    return switch (places) {
      case 2 -> "final";
      case 4 -> "semi-finals";
      case 8 -> "quarter-finals";
      default -> "last " + places;
    };
  }

  /** Returns how many stages a field of some size needs. */
  private static int stagesFor(int entries) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, entries) - 1);
  }

  @Override
  int stageCount() {
    return stagesFor(
        stages().isEmpty() ? contest.activeEntries().size() : 2 * stages().get(0).size());
  }

  @Override
  Tie standingOf(Pairing pairing) {
    Tie tie = score(pairing, pairing.firstRound() + pairsInATie - 1);
    while (tie.verdict() == Tie.Verdict.LEVEL && tie.lastRoundDue() < pairing.lastRound()) {
      tie = score(pairing, tie.lastRoundDue() + 1);
      if (tie.verdict() == Tie.Verdict.POINTS) {
        return tie.decided(Tie.Verdict.EXTRA_PAIRS, tie.winner());
      }
    }
    return tie.verdict() == Tie.Verdict.LEVEL
        ? tie.decided(
            Tie.Verdict.HIGHER_SEED,
            Collections.min(pairing.entries(), Comparator.comparingInt(seeds::indexOf)))
        : tie;
  }

  /** Each tie puts one entry out, until one is left. */
  @Override
  long unpairedGames() {
    long goingOn =
        stages().isEmpty()
            ? contest.activeEntries().size()
            : lastStage().stream()
                .filter(pairing -> !pairing.entries().stream().allMatch(contest::isWithdrawn))
                .count();
    return 2L * pairsInATie * Math.max(0, goingOn - 1);
  }

  @Override
  List<Pairing> pair(int stage) {
    List<@Nullable String> places = new ArrayList<>();
    if (stage == 1) {
      List<StoredEntry> field = contest.activeEntries();
      Arrays.stream(bracketOrder(stageCount()))
          .forEach(seed -> places.add(seed < field.size() ? field.get(seed).id() : null));
    } else {
      lastStage().forEach(pairing -> places.add(tie(pairing).winner()));
    }
    int rounds = pairsInATie + MOST_EXTRA_PAIRS;
    return IntStream.range(0, places.size() / 2)
        .mapToObj(
            board ->
                new Pairing(
                    stage,
                    board,
                    places.get(2 * board),
                    places.get(2 * board + 1),
                    (stage - 1) * rounds + 1,
                    stage * rounds,
                    contest.pairedAgainBy(stage)))
        .toList();
  }

  @Override
  public List<Tie> ties() {
    return super.ties().stream().map(tie -> isOverruled(tie) ? tie.asOverruled() : tie).toList();
  }

  private boolean isOverruled(Tie tie) {
    Pairing pairing = tie.pairing();
    if (pairing.stage() == stages().size() || tie.winner() == null) {
      return false;
    }
    return !stages().get(pairing.stage()).get(pairing.board() / 2).entries().contains(tie.winner());
  }

  private List<Pairing> lastStage() {
    return stages().get(stages().size() - 1);
  }

  /** Returns the seeds, from 0, as a bracket lists them: 1, 8, 4, 5, 2, 7, 3, 6 for eight. */
  private static int[] bracketOrder(int stages) {
    int[] order = {0};
    for (int stage = 0; stage < stages; stage++) {
      int lowest = 2 * order.length - 1;
      order = Arrays.stream(order).flatMap(seed -> IntStream.of(seed, lowest - seed)).toArray();
    }
    return order;
  }
}
