package org.awale.referee.tournament.text;

/**
 * Says in plain words which of two engines is better. A match and a league's page share it.
 *
 * @param chanceBetter that the first is better, from 0 to 1
 */
public record Comparison(String first, String second, double chanceBetter) {
  /** At this chance the 95% margin of the difference leaves out zero. */
  private static final double SURE = 0.975;

  private static final double LIKELY = 0.85;

  public boolean isSure() {
    return chance() >= SURE;
  }

  public boolean isLikely() {
    return chance() >= LIKELY;
  }

  /** Returns what the games show, without a full stop. Takes whether more games could change it. */
  public String finding(boolean mayChange) {
    if (isLikely()) {
      return first + " is " + (isSure() ? "" : "probably ") + direction() + " than " + second;
    }
    return mayChange
        ? "It is too early to tell whether " + first + " is better than " + second
        : "The games show no clear difference between " + first + " and " + second;
  }

  /** Returns, for example, "chance that it is better is about 90%". */
  public String odds() {
    return "chance that it is "
        + direction()
        + " is "
        + (chance() > 0.99 ? "over 99%" : "about " + Math.round(100 * chance()) + "%");
  }

  private String direction() {
    return chanceBetter >= 0.5 ? "better" : "worse";
  }

  private double chance() {
    return Math.max(chanceBetter, 1 - chanceBetter);
  }
}
