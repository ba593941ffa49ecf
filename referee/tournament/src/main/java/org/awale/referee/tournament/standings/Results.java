package org.awale.referee.tournament.standings;

/** Wins, draws and losses. A game that both sides forfeited is a loss for each. */
public record Results(int wins, int draws, int losses) {
  public static final Results NONE = new Results(0, 0, 0);

  public Results plus(int halfPoints) {
    return switch (halfPoints) {
      case 2 -> new Results(wins + 1, draws, losses);
      case 1 -> new Results(wins, draws + 1, losses);
      default -> new Results(wins, draws, losses + 1);
    };
  }

  public int games() {
    return wins + draws + losses;
  }

  public double points() {
    return wins + draws / 2.0;
  }

  /** Returns the share of the points, from 0 to 1; 0 without games. */
  public double share() {
    return games() == 0 ? 0 : points() / games();
  }
}
