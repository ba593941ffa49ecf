package org.awale.engine.search;

import java.util.Arrays;

/**
 * Where the {@link SelectiveSearcher} spends its nodes. It measures a score's distance from a bound
 * in units of that score's uncertainty, so one set of margins fits calm and sharp positions alike.
 * Depths are in fractions of a ply.
 */
final class Selectivity {
  /** One ply of depth. */
  static final int PLY = 4;

  private static final int DEPTHS = (Limits.MAX_DEPTH + 1) * PLY;

  // The node for which the base values hold. The others are measured from it.
  private static final int TYPICAL_ERROR = 125;
  private static final int TYPICAL_SEEDS = 32;
  private static final float SEEDS_PER_UNIT = 16;
  private static final int TYPICAL_CHOICES = 4;
  private static final int TYPICAL_DEPTH = 7;

  private static final int LEAST_UNCERTAINTY = 20;

  /** Beyond this depth, reductions shrink no further. */
  private static final int LAST_TAPERED_DEPTH = 40;

  /** A smaller reduction would save less than its second search costs. */
  private static final int LEAST_REDUCTION = PLY / 2;

  private final int aspirationWindow;
  private final int depthStep;
  private final int maxPruningDepth;
  private final int newNodeDepth;
  private final int newNodeReduction;
  private final int rootReduction;
  private final int hashMarginPerPly;
  private final float trustInError;
  private final float futilityBase;
  private final float futilityPerDepth;
  private final float razoringBase;
  private final float razoringPerDepth;
  private final float pruningPerSeed;
  private final float costPerChoice;
  private final float base;
  private final float pvBase;
  private final float perShortfall;
  private final float leastShortfall;
  private final float mostShortfall;
  private final float perLag;
  private final float perRank;
  private final float perUncertainty;
  private final float perSeed;
  private final float ofCapture;
  private final float ofHomeMove;
  private final float optimism;

  /** What a reduction of one ply comes to at each depth. */
  private final float[] tapers = new float[DEPTHS];

  Selectivity(Settings settings) {
    aspirationWindow = settings.parameter(SearchParameter.ASPIRATION_WINDOW);
    depthStep = settings.parameter(SearchParameter.DEPTH_STEP);
    newNodeDepth = Math.round(share(settings, SearchParameter.NEW_NODE_DEPTH) * PLY);
    newNodeReduction = Math.round(share(settings, SearchParameter.NEW_NODE_REDUCTION) * PLY);
    maxPruningDepth = settings.parameter(SearchParameter.MAX_PRUNING_DEPTH) * PLY;
    rootReduction = settings.parameter(SearchParameter.ROOT_REDUCTION);
    hashMarginPerPly = settings.parameter(SearchParameter.HASH_MARGIN_PER_PLY);
    trustInError = share(settings, SearchParameter.TRUST_IN_ERROR);
    futilityBase = share(settings, SearchParameter.FUTILITY_BASE);
    futilityPerDepth = share(settings, SearchParameter.FUTILITY_PER_PLY) / PLY;
    razoringBase = share(settings, SearchParameter.RAZORING_BASE);
    razoringPerDepth = share(settings, SearchParameter.RAZORING_PER_PLY) / PLY;
    pruningPerSeed = share(settings, SearchParameter.PRUNING_PER_SEEDS) / SEEDS_PER_UNIT;
    costPerChoice = share(settings, SearchParameter.COST_PER_CHOICE);
    base = share(settings, SearchParameter.REDUCTION_BASE);
    pvBase = share(settings, SearchParameter.PV_REDUCTION_BASE);
    perShortfall = share(settings, SearchParameter.REDUCTION_PER_SHORTFALL);
    leastShortfall = share(settings, SearchParameter.LEAST_SHORTFALL);
    mostShortfall = share(settings, SearchParameter.MOST_SHORTFALL);
    perLag = share(settings, SearchParameter.REDUCTION_PER_LAG);
    perRank = share(settings, SearchParameter.REDUCTION_PER_RANK);
    perUncertainty = share(settings, SearchParameter.REDUCTION_PER_UNCERTAINTY) / TYPICAL_ERROR;
    perSeed = share(settings, SearchParameter.REDUCTION_PER_SEEDS) / SEEDS_PER_UNIT;
    ofCapture = share(settings, SearchParameter.CAPTURE_REDUCTION);
    ofHomeMove = share(settings, SearchParameter.HOME_MOVE_REDUCTION);
    optimism = share(settings, SearchParameter.OPTIMISM);
    float perDoubling = share(settings, SearchParameter.REDUCTION_PER_DOUBLING);
    int tapered = LAST_TAPERED_DEPTH * PLY;
    for (int depth = 0; depth < tapered; depth++) {
      double ratio = (depth + 1.5 * PLY) / ((TYPICAL_DEPTH + 1) * PLY);
      tapers[depth] = (float) (PLY * (1 + perDoubling * StrictMath.log(ratio) / StrictMath.log(2)));
    }
    Arrays.fill(tapers, tapered, DEPTHS, tapers[tapered - 1]);
  }

  int aspirationWindow() {
    return aspirationWindow;
  }

  /** One more ply adds so few nodes that most of an iteration would only repeat the last. */
  int depthStep() {
    return depthStep;
  }

  /** In whole plies, as the root counts. */
  int rootReduction(int plies) {
    return Math.max(0, Math.min(plies - 2, rootReduction));
  }

  /** The network is unsure of its own error too, so that is drawn towards the typical one. */
  int uncertainty(int expectedError) {
    return Math.max(
        LEAST_UNCERTAINTY, TYPICAL_ERROR + (int) (trustInError * (expectedError - TYPICAL_ERROR)));
  }

  /**
   * Reverse futility pruning and razoring: whether the static score is so far above or below beta
   * that a search of this depth is unlikely to cross it. With fewer seeds, a search finds more.
   */
  boolean isFutile(Node node, int beta, int depth) {
    float excess = (node.staticScore - beta) * (1 + pruningPerSeed * (node.seeds - TYPICAL_SEEDS));
    return depth <= maxPruningDepth
        && !Scores.isDecided(beta)
        && (excess >= (futilityBase + futilityPerDepth * depth) * node.uncertainty
            || -excess > (razoringBase + razoringPerDepth * depth) * node.uncertainty);
  }

  /**
   * Whether an entry of the transposition table answers a null-window search. As in ProbCut, a
   * shallower search will do if it has cleared the bound by enough.
   */
  boolean trusts(long entry, int depth, int beta, int ply) {
    int margin = Math.max(0, depth - TranspositionTable.depth(entry)) * hashMarginPerPly / PLY;
    return (margin == 0 || !Scores.isDecided(beta))
        && (TranspositionTable.isAtLeast(entry, beta + margin, ply)
            || TranspositionTable.isAtMost(entry, beta - 1 - margin, ply));
  }

  /**
   * The depth that is left for a node's moves. With internal iterative reductions, a node that is
   * new to the transposition table gets less, as it is seldom important and has no order yet.
   */
  int depthOfMoves(int depth, int legalMoves, boolean isKnown) {
    int left = depth - cost(legalMoves);
    return isKnown || left <= newNodeDepth ? left : left - newNodeReduction;
  }

  /** A line of few choices is cheap to follow, so it goes further. */
  private int cost(int legalMoves) {
    return legalMoves == 1
        ? 0
        : Math.max(1, Math.round(PLY * (1 + costPerChoice * (legalMoves - TYPICAL_CHOICES))));
  }

  /** Of two moves that look alike, the less certain is the likelier to be much better. */
  int priority(Node child) {
    return (int) (optimism * child.uncertainty) - child.staticScore;
  }

  /**
   * Late move reductions: the depth to take off a move that is not the first. It grows most with
   * the shortfall of the move's static score from the score to beat.
   *
   * @param lag how far its static score is behind the best of its siblings. That part of the
   *     shortfall counts less than the part which they all share
   * @param rank how many moves were searched before it
   */
  int reduction(
      Node parent, Node child, int scoreToBeat, int lag, int rank, int depth, boolean nullWindow) {
    if (depth <= 0 || child.uncertainty == 0) {
      return 0;
    }
    float unit = 1f / child.uncertainty;
    float shortfall = (scoreToBeat + child.staticScore) * unit;
    float plies =
        (nullWindow ? base : pvBase)
            + perShortfall * (shortfall < leastShortfall ? leastShortfall : atMost(shortfall))
            + perLag * atMost(lag * unit)
            + perRank * (rank - 1)
            + perUncertainty * (child.uncertainty - TYPICAL_ERROR)
            + perSeed * (child.seeds - TYPICAL_SEEDS)
            + (child.seeds < parent.seeds ? ofCapture : 0)
            + (child.own == parent.opp ? ofHomeMove : 0);
    int reduction = (int) (tapers[depth] * plies);
    return reduction < LEAST_REDUCTION ? 0 : Math.min(depth, reduction);
  }

  // Math.min is slow for floats, since it minds NaN and the sign of zero.
  private float atMost(float shortfall) {
    return shortfall > mostShortfall ? mostShortfall : shortfall;
  }

  private static float share(Settings settings, SearchParameter parameter) {
    return settings.parameter(parameter) / 100f;
  }
}
