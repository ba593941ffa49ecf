package org.awale.referee.tournament.settings.fastchess;

import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.InputException;

/** Refuses a setting that is given in both dialects, since one would silently undo the other. */
final class Clashes {
  private static final String TIME = "--tc(-[ab])?";

  /** Our flags for what a flag of theirs sets, or a key after {@code -each}. */
  private static final Map<String, String> OURS =
      Map.ofEntries(
          Map.entry("-rounds", "--rounds"),
          Map.entry("-concurrency", "--concurrency"),
          Map.entry("-variant", "--rules"),
          Map.entry("-sprt", "--sprt"),
          Map.entry("-resign", "--resign"),
          Map.entry("-draw", "--draw"),
          Map.entry("-maxmoves", "--max-moves"),
          Map.entry("-openings", "--openings(-.*)?"),
          Map.entry("-quick book", "--openings(-.*)?"),
          Map.entry("-srand", "--seed"),
          Map.entry("-each tc", TIME),
          Map.entry("-each st", TIME),
          Map.entry("-each depth", TIME),
          Map.entry("-each plies", TIME),
          Map.entry("-each nodes", TIME),
          Map.entry("-each timemargin", "--margin-ms(-[ab])?"),
          Map.entry("-each restart", "--restart"));

  private Clashes() {}

  /** Takes a flag of theirs with its words, and the rest of the command line. */
  static void check(String flag, List<String> words, List<String> others) {
    check(flag, others);
    words.forEach(word -> check(flag + " " + name(word), others));
  }

  private static void check(String theirs, List<String> others) {
    String ours = OURS.get(theirs);
    for (String word : others) {
      if (ours != null && name(word).matches(ours)) {
        throw new InputException(
            theirs + " and " + name(word) + " set the same thing. Say it all with one of them.");
      }
    }
  }

  private static String name(String word) {
    return word.split("=", 2)[0];
  }
}
