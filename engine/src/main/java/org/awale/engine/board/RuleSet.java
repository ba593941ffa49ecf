package org.awale.engine.board;

import java.util.Locale;

/** The two rule sets that endgame tables, the book and the networks are made for. */
public enum RuleSet {
  AWALE,
  ABAPA;

  /** The set whose endgames are most like those of some rules. */
  public static RuleSet nearest(Rules rules) {
    return 2 * rules.fewSeeds() > AWALE.fewSeeds() ? AWALE : ABAPA;
  }

  public Rules rules() {
    return this == AWALE ? Rules.AWALE : Rules.ABAPA;
  }

  /** The game ends by indetermination when at most this many seeds are on the board. */
  public int fewSeeds() {
    return rules().fewSeeds();
  }

  /** The name that options and files use. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
