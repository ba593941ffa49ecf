package org.awale.engine.search;

/**
 * The constants of {@link SelectiveSearcher}, which {@code --tuning} offers as options. Margins are
 * in the search's hundredths of a seed, and reductions in sixteenths of a ply.
 */
public enum SearchParameter {
  ASPIRATION_WINDOW("AspirationWindow", 10, 10, 1, 100),
  MAX_PRUNING_DEPTH("MaxPruningDepth", 12, 12, 0, 30),
  FUTILITY_BASE("FutilityBase", 70, 70, 0, 400),
  FUTILITY_PER_PLY("FutilityPerPly", 56, 56, 0, 200),
  RAZORING_BASE("RazoringBase", 185, 185, 0, 600),
  RAZORING_PER_PLY("RazoringPerPly", 86, 86, 0, 300),
  REDUCTION_BASE("ReductionBase", 38, 38, 0, 96),
  PV_REDUCTION_BASE("PvReductionBase", 28, 28, 0, 96),
  REDUCTION_PER_DOUBLING("ReductionPerDoubling", 2, 2, -16, 24),
  LEAST_SHORTFALL("LeastShortfall", -16, -16, -48, 0),
  MOST_SHORTFALL("MostShortfall", 32, 32, 0, 64);

  private final String optionName;
  private final int atFullStrength;
  private final int atLowerLevels;
  private final int min;
  private final int max;

  /**
   * A tuning changes the first value. The second never changes, since levels 1 to 9 must keep their
   * strength.
   */
  SearchParameter(String optionName, int atFullStrength, int atLowerLevels, int min, int max) {
    this.optionName = optionName;
    this.atFullStrength = atFullStrength;
    this.atLowerLevels = atLowerLevels;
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

  int atFullStrength() {
    return atFullStrength;
  }

  int atLowerLevels() {
    return atLowerLevels;
  }
}
