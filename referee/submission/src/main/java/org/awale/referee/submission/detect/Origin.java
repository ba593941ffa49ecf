package org.awale.referee.submission.detect;

/** Whose program a submission is. The names are part of the database's schema. */
public enum Origin {
  OWN(""),
  STARTER("untouched starter"),
  BUILT_IN("built-in engine");

  private final String label;

  Origin(String label) {
    this.label = label;
  }

  /** Returns the teacher's remark on it, or "" for a student's own work. */
  public String label() {
    return label;
  }

  /** A script may start a copy of our engine that lies elsewhere, which its name then tells. */
  public Origin given(String idName) {
    return idName.matches(
            "Awale( (random|greedy|classic))? [0-9]+\\.[0-9]+\\.[0-9]+(-SNAPSHOT)?( \\(cached .*|; .*)?")
        ? BUILT_IN
        : this;
  }
}
