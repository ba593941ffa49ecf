package org.awale.referee.tournament;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.config.EngineSource;

/**
 * What is stored of an entry.
 *
 * @param rung whether it is a rung of the ladder, which plays the same anywhere
 * @param fingerprint what tells this version from any other. It may name local paths.
 */
public record StoredEntry(
    String name, String timeControl, boolean rung, Map<String, String> fingerprint) {

  /**
   * Names the first aspect in which this version differs from an earlier one. An aspect that the
   * earlier one lacked is no difference: it is a file that the engine has written since.
   */
  public Optional<String> differenceFrom(StoredEntry earlier) {
    return earlier.fingerprint.keySet().stream()
        .filter(aspect -> !aspect.equals(EngineSource.RELEASE) && differs(earlier, aspect))
        .sorted()
        .findFirst();
  }

  boolean differs(StoredEntry earlier, String aspect) {
    return !Objects.equals(fingerprint.get(aspect), earlier.fingerprint.get(aspect));
  }
}
