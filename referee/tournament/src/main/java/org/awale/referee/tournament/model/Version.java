package org.awale.referee.tournament.model;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;

/**
 * An entry's files, options and time control at one time.
 *
 * @param number counts an entry's versions from 1
 * @param fingerprint what tells this version from any other, by aspects. It may name local paths.
 */
public record Version(int number, String timeControl, Map<String, String> fingerprint) {
  /** The aspect of a fingerprint that changes with the built-in engine's code. */
  public static final String RELEASE = "release";

  /** Stands for the versions that release 1.0.0 replaced, of which it kept no record. */
  public static final Version UNKNOWN = new Version(0, "?", Map.of());

  /** The aspect of a fingerprint that says nothing of the engine itself. */
  public static final String TIME_CONTROL = "timeControl";

  /** The aspects that a fingerprint has only if the entry asks for them. */
  public static final String MARGIN = "marginMs";

  public static final String RESTART = "restart";

  public static final String PROTOCOL = "protocol";

  /** The aspect of an entry whose games leave out the openings. */
  public static final String FROM_START = "openings";

  public static final String OPTIONS = "options";

  /** The aspect of a built-in search that plays towards a move limit below the usual one. */
  public static final String MOVE_LIMIT = "moveLimit";

  private static final Set<String> BUILT_IN_SEARCHES = Set.of("classic", "awale");

  /** The aspects that change with our program, and not with what the user entered. */
  private static final Set<String> OUR_ASPECTS = Set.of(RELEASE, MOVE_LIMIT);

  private static final int DIGEST_LENGTH = 12;
  private static final Pattern PINNED_LEVEL = Pattern.compile("(?i)(^\\{|, )level=[1-9][,}]");

  /**
   * Returns this version as it is entered under some rules. The built-in players of release 1.0.0
   * knew no move limit, so one that does is another opponent, even as a rung or at a level.
   */
  public Version under(Rules rules) {
    if (rules.maxPlies() >= Rules.DEFAULT_MAX_PLIES
        || !BUILT_IN_SEARCHES.contains(fingerprint.getOrDefault("builtin", ""))) {
      return this;
    }
    Map<String, String> aspects = new TreeMap<>(fingerprint);
    aspects.put(MOVE_LIMIT, "known");
    return new Version(number, timeControl, aspects);
  }

  /**
   * Names the first aspect in which this version differs from an earlier one. An aspect that the
   * earlier one lacked is no difference: it is a file that the engine has written since.
   */
  public Optional<String> differenceFrom(Version earlier) {
    return Stream.concat(
            earlier.fingerprint.keySet().stream(), Stream.of(MARGIN, RESTART, PROTOCOL, FROM_START))
        .filter(aspect -> !OUR_ASPECTS.contains(aspect) && differs(earlier, aspect))
        .sorted()
        .findFirst();
  }

  /** Tells whether it is an earlier version's engine, though perhaps with another time control. */
  public boolean hasEngineOf(Version earlier) {
    return earlier.fingerprint.keySet().stream()
        .allMatch(
            aspect ->
                OUR_ASPECTS.contains(aspect)
                    || aspect.equals(TIME_CONTROL)
                    || !differs(earlier, aspect));
  }

  public boolean isOfAnotherRelease(Version other) {
    return !hasPinnedLevel() && differs(other, RELEASE);
  }

  /** Levels 1 to 9 of the built-in engine play the same in any release. */
  public boolean hasPinnedLevel() {
    return PINNED_LEVEL.matcher(fingerprint.getOrDefault(OPTIONS, "")).find();
  }

  /** Returns the fingerprint in a short form that gives no path away. */
  public String digest() {
    return Hashes.ofText(new TreeMap<>(fingerprint).toString()).substring(0, DIGEST_LENGTH);
  }

  public boolean differs(Version other, String aspect) {
    return !Objects.equals(fingerprint.get(aspect), other.fingerprint.get(aspect));
  }
}
