package org.awale.engine.search;

/**
 * The constants of the {@link SelectiveSearcher}, which {@code --tuning} offers as options. {@link
 * Selectivity} says what each does. All but the first four are in hundredths: of a node's
 * uncertainty for a margin, and of a ply for a cost or a reduction.
 */
public enum SearchParameter {
  ASPIRATION_WINDOW("AspirationWindow", 30, 1, 100),
  DEPTH_STEP("DepthStep", 4, 1, 12),
  MAX_PRUNING_DEPTH("MaxPruningDepth", 30, 0, 40),
  ROOT_REDUCTION("RootReduction", 2, 0, 8),
  TRUST_IN_ERROR("TrustInError", 127, 0, 200),
  FUTILITY_BASE("FutilityBase", 111, 0, 400),
  FUTILITY_PER_PLY("FutilityPerPly", 104, 0, 300),
  RAZORING_BASE("RazoringBase", 227, 0, 800),
  RAZORING_PER_PLY("RazoringPerPly", 65, 0, 300),
  PRUNING_PER_SEEDS("PruningPerSeeds", 23, 0, 45),
  HASH_MARGIN_PER_PLY("HashMarginPerPly", 107, 20, 400),
  COST_PER_CHOICE("CostPerChoice", 84, 0, 200),
  NEW_NODE_DEPTH("NewNodeDepth", 325, 0, 1000),
  NEW_NODE_REDUCTION("NewNodeReduction", 169, 0, 500),
  REDUCTION_BASE("ReductionBase", -251, -800, 400),
  PV_REDUCTION_BASE("PvReductionBase", 114, -800, 600),
  REDUCTION_PER_SHORTFALL("ReductionPerShortfall", 647, 0, 1500),
  LEAST_SHORTFALL("LeastShortfall", -260, -600, 0),
  MOST_SHORTFALL("MostShortfall", 500, 0, 1000),
  REDUCTION_PER_LAG("ReductionPerLag", -138, -600, 400),
  REDUCTION_PER_RANK("ReductionPerRank", 178, 0, 500),
  REDUCTION_PER_UNCERTAINTY("ReductionPerUncertainty", -349, -800, 400),
  REDUCTION_PER_SEEDS("ReductionPerSeeds", 47, -400, 600),
  CAPTURE_REDUCTION("CaptureReduction", 328, -400, 800),
  HOME_MOVE_REDUCTION("HomeMoveReduction", -129, -600, 400),
  REDUCTION_PER_DOUBLING("ReductionPerDoubling", -23, -40, 40),
  OPTIMISM("Optimism", 35, -100, 200);

  private final String optionName;
  private final int shipped;
  private final int min;
  private final int max;

  SearchParameter(String optionName, int shipped, int min, int max) {
    this.optionName = optionName;
    this.shipped = shipped;
    this.min = min;
    this.max = max;
  }

  public String optionName() {
    return optionName;
  }

  public int min() {
    return min;
  }

  public int max() {
    return max;
  }

  int shipped() {
    return shipped;
  }
}
