package org.awale.referee.tournament.schedule;

import java.util.List;
import java.util.Locale;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * A tournament format, as a file's {@code format} names it. All that is special about one is said
 * here, so a new format is a subclass and a line in {@link Formats}. A subclass must make the
 * scheduler. The other answers are those of a format whose games are all known beforehand.
 */
public abstract class Format {
  public static final int MOST_ROUNDS = 1_000_000;

  /** A figure that the standings can be ordered by. The higher one is the better. */
  public enum Criterion {
    POINTS,
    SHARE_OF_POINTS,
    /** The points against those who are level with the entry in the format's first criterion. */
    HEAD_TO_HEAD,
    BUCHHOLZ,
    SONNEBORN_BERGER,
    WINS,
    STAGE_REACHED;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final String label;

  protected Format(String label) {
    this.label = label;
  }

  public final String label() {
    return label;
  }

  /**
   * Makes a scheduler that has been told of no game yet. Unless the format pairs by results, it is
   * a {@link NumberedScheduler}.
   *
   * @param enginesKept how many engines a slot keeps alive. It may change the games' order, and
   *     nothing else.
   */
  public abstract Scheduler scheduler(Contest contest, int enginesKept);

  /** Returns what the standings are ordered by, the weightiest first. */
  public List<Criterion> criteria() {
    return List.of(
        Criterion.POINTS, Criterion.HEAD_TO_HEAD, Criterion.SONNEBORN_BERGER, Criterion.WINS);
  }

  /** Refuses a field that the format cannot be played with. */
  public void requirePlayable(List<StoredEntry> entries) {}

  /** Returns the highest {@code rounds} that the format takes. */
  public int mostRounds() {
    return MOST_ROUNDS;
  }

  /** Returns how many rounds need an opening. */
  public int roundsWithOpenings(int rounds, int entries) {
    return rounds;
  }

  /**
   * Tells whether games follow from earlier results, so that a tournament cannot be split into
   * shards.
   */
  public boolean pairsByResults() {
    return false;
  }

  /**
   * Tells whether losers leave, so that the field and the length of a tie are settled at the start.
   */
  public boolean isBracket() {
    return false;
  }

  /** Returns the round that people speak of, for the one in a game's id. */
  public int stageOf(int round, Manifest manifest) {
    return round;
  }

  /** Returns what each stage is called besides its number, from the first, if they have titles. */
  public List<String> stageTitles(Contest contest) {
    return List.of();
  }

  /** Tells whether some entries are candidates, and the others are there to test them. */
  public boolean hasCandidates() {
    return false;
  }

  /** Tells whether each game has one entry that is measured, and one {@linkplain #isRung rung}. */
  public boolean measuresByRungs() {
    return false;
  }

  /** Tells whether an entry plays only to measure the others, and so has no rank. */
  public boolean isRung(StoredEntry entry) {
    return false;
  }

  /** Tells whether each submission is sure to play each entry that is no submission. */
  public boolean everyEntryMeetsTheRungs() {
    return false;
  }

  @Override
  public final String toString() {
    return label;
  }
}
