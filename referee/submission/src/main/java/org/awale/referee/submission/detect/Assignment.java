package org.awale.referee.submission.detect;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a class sets for all its submissions: how each is completed, built and started. */
public record Assignment(Optional<Harness> harness) {
  /** Each submission is a whole engine. */
  public static final Assignment NONE = new Assignment(Optional.empty());

  public Assignment with(Harness next) {
    return new Assignment(Optional.of(next));
  }

  /** Returns what it adds to the fingerprint of each submission. */
  public Map<String, String> fingerprint() {
    Map<String, String> aspects = new TreeMap<>();
    harness.ifPresent(present -> aspects.put(Harness.ASPECT, present.files().hash()));
    return aspects;
  }

  /** Tells whether a file is of a kind that the harness asks students for. */
  public boolean takes(String fileName) {
    return harness.stream()
        .flatMap(present -> present.handIn().stream())
        .anyMatch(wanted -> wanted.hasEndingOf(fileName));
  }
}
