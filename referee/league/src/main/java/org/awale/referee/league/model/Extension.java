package org.awale.referee.league.model;

/**
 * A later deadline that the staff have given.
 *
 * @param number counts the league's extensions from 1
 * @param entry the id of the entry that it is for, or {@link #EVERYBODY}
 */
public record Extension(int number, String entry, long deadlineMs) {
  public static final String EVERYBODY = "";

  public boolean isForEverybody() {
    return entry.equals(EVERYBODY);
  }
}
