package org.awale.engine.search;

/**
 * How much a search prunes and reduces. It has the {@link SearchParameter}s as plain fields, for
 * the search's inner loop.
 */
final class Selectivity {
  static final int MIN_ORDERING_DEPTH = 2;

  private final int aspirationWindow;
  private final int maxPruningDepth;
  private final int futilityBase;
  private final int futilityPerPly;
  private final int razoringBase;
  private final int razoringPerPly;
  private final int reductionBase;
  private final int pvReductionBase;
  private final int reductionPerDoubling;
  private final int leastShortfall;
  private final int mostShortfall;

  Selectivity(Settings settings) {
    aspirationWindow = settings.parameter(SearchParameter.ASPIRATION_WINDOW);
    maxPruningDepth = settings.parameter(SearchParameter.MAX_PRUNING_DEPTH);
    futilityBase = settings.parameter(SearchParameter.FUTILITY_BASE);
    futilityPerPly = settings.parameter(SearchParameter.FUTILITY_PER_PLY);
    razoringBase = settings.parameter(SearchParameter.RAZORING_BASE);
    razoringPerPly = settings.parameter(SearchParameter.RAZORING_PER_PLY);
    reductionBase = settings.parameter(SearchParameter.REDUCTION_BASE);
    pvReductionBase = settings.parameter(SearchParameter.PV_REDUCTION_BASE);
    reductionPerDoubling = settings.parameter(SearchParameter.REDUCTION_PER_DOUBLING);
    leastShortfall = settings.parameter(SearchParameter.LEAST_SHORTFALL);
    mostShortfall = settings.parameter(SearchParameter.MOST_SHORTFALL);
  }

  int aspirationWindow() {
    return aspirationWindow;
  }

  /**
   * Reverse futility pruning and razoring: whether the static evaluation is so far above or below
   * beta that a search of this depth is unlikely to cross it.
   */
  boolean isFutile(int staticEval, int beta, int depth) {
    return depth <= maxPruningDepth
        && !Scores.isDecided(beta)
        && (staticEval - beta >= futilityBase + futilityPerPly * depth
            || beta - staticEval > razoringBase + razoringPerPly * depth);
  }

  /**
   * Late move reductions: the plies to take off a move, which grow with the depth and with the
   * priority steps by which its static evaluation falls short of the best score.
   */
  int reduction(int depth, int shortfall, boolean nullWindow) {
    if (depth < MIN_ORDERING_DEPTH) {
      return 0;
    }
    int log = Integer.SIZE - Integer.numberOfLeadingZeros(depth);
    int sixteenths =
        (nullWindow ? reductionBase : pvReductionBase)
            + log
                * (reductionPerDoubling
                    + Math.max(leastShortfall, Math.min(mostShortfall, shortfall)));
    return Math.max(0, Math.min(depth - 1, sixteenths >> 4));
  }
}
