package org.awale.referee.tournament.standings;

/** Each entry's results against each other, by their {@link Standing#index}. */
public final class Crosstable {
  private static final int OUTCOMES = 3;

  private final int entries;

  /** For each entry and opponent, the games in which it made 0, 1 and 2 half points. */
  private final int[] counts;

  Crosstable(int entries) {
    this(entries, new int[OUTCOMES * entries * entries]);
  }

  private Crosstable(int entries, int[] counts) {
    this.entries = entries;
    this.counts = counts;
  }

  public Results results(int entry, int opponent) {
    int cell = cell(entry, opponent);
    return counts[cell] + counts[cell + 1] + counts[cell + 2] == 0
        ? Results.NONE
        : new Results(counts[cell + 2], counts[cell + 1], counts[cell]);
  }

  double points(int entry, int opponent) {
    int cell = cell(entry, opponent);
    return counts[cell + 2] + counts[cell + 1] / 2.0;
  }

  void add(int entry, int opponent, int halfPoints) {
    counts[cell(entry, opponent) + halfPoints]++;
  }

  Crosstable copy() {
    return new Crosstable(entries, counts.clone());
  }

  private int cell(int entry, int opponent) {
    return OUTCOMES * (entry * entries + opponent);
  }
}
