package org.awale.referee.arbiter.player;

import org.awale.referee.arbiter.text.Text;

/**
 * Why an engine may not be playing with an option as it was meant to. The names of the components
 * and of the kinds are part of the database's schema.
 *
 * @param value the value that the option did not get, or ""
 * @param detail what the kind says it is, or ""; it may name local paths
 */
public record OptionWarning(Kind kind, String option, String value, String detail) {
  public static final OptionWarning CACHED_TABLES =
      new OptionWarning(Kind.CACHED_TABLES, "CachedTables", "", "");

  private static final int LONGEST = 400;

  /** What is the matter with an option. */
  public enum Kind {
    /** The detail suggests an option that is offered. */
    NOT_OFFERED,
    /** The detail is what the option takes. */
    UNFIT_VALUE,
    /** The detail is the referee's value. */
    SET_BY_REFEREE,
    /** The detail is what the engine said. */
    REMARK,
    NO_PLAY_OUT,
    CACHED_TABLES,
    /** The detail is the sentence that a release before 2.0.0 stored. */
    OF_EARLIER_RELEASE
  }

  public OptionWarning {
    value = Text.shortened(value, LONGEST);
    detail = Text.shortened(detail, LONGEST);
  }

  /** Tells whether a setting has failed. Cached tables are only worth knowing of. */
  public boolean isMisfit() {
    return kind != Kind.CACHED_TABLES;
  }

  /** Returns what follows the entry's name in a sentence. */
  public String text() {
    String name = Text.quoted(option);
    String refusal = "does not get " + Text.quoted(value) + " for the option " + name;
    return Text.printable(
        switch (kind) {
          case NOT_OFFERED ->
              ("does not offer the option " + name + ", so it is not set. " + detail).strip();
          case UNFIT_VALUE -> refusal + ", which takes " + detail + ". It keeps its default.";
          case SET_BY_REFEREE -> refusal + ": the referee sets that to " + detail + ".";
          case REMARK -> "says of its options: " + detail;
          case NO_PLAY_OUT ->
              "does not offer the option PlayOut, and may stop playing at a majority.";
          case CACHED_TABLES ->
              "plays with endgame tables from the user's cache. To leave them out, start it with --no-cached-tables, or set its option CachedTables to false.";
          case OF_EARLIER_RELEASE -> detail;
        });
  }
}
