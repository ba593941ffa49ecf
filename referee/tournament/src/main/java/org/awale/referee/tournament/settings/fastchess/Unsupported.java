package org.awale.referee.tournament.settings.fastchess;

import java.util.Map;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** The flags of fastchess and cutechess that have no meaning here, each with the reason. */
final class Unsupported {
  static final String PAIRS = "each opening is played twice, with the sides swapped";
  private static final String TABLES = "the referee reads no endgame tables. Use -resign and -draw";
  private static final String OWN_BOOK = "openings come from -openings, for all engines alike";
  private static final String OUTPUT =
      "the output has one form. A script can read results.json, or use --sprt-exit-code";
  private static final String TRANSCRIPTS =
      "-debug keeps each game's transcript, with the engines' stderr";
  private static final String NO_LIST =
      "there is no list of configured engines. Use cmd=, or a tournament file";

  private static final Map<String, String> FLAGS =
      Map.ofEntries(
          Map.entry("-noswap", PAIRS),
          Map.entry("-reverse", PAIRS),
          Map.entry("-tb", TABLES),
          Map.entry("-tbpieces", TABLES),
          Map.entry("-tbignore50", TABLES),
          Map.entry("-tbadjudicate", TABLES),
          Map.entry("-bookmode", OWN_BOOK),
          Map.entry("-output", OUTPUT),
          Map.entry("-resultformat", OUTPUT),
          Map.entry("-testEnv", OUTPUT),
          Map.entry("-log", TRANSCRIPTS),
          Map.entry("-engines", NO_LIST),
          Map.entry("-config", "every game is stored as it ends, and the same command resumes"),
          Map.entry("-crc32", "the database has a checksum for each game"),
          Map.entry(
              "-check-mate-pvs",
              "an engine may know a result from a table, and have no line to it. Each pv is checked for its legality"),
          Map.entry(
              "-show-latency",
              "only the referee's own timing is kept. The transcripts of -debug have the time of each line"),
          Map.entry(
              "-use-affinity",
              "engines are not pinned to cores outside the sandbox. Start the command under taskset"),
          Map.entry("--compliance", "use `awale check ENGINE`"));

  private static final Map<String, String> ENGINE_KEYS =
      Map.of(
          "conf",
          NO_LIST,
          "initstr",
          "an engine is set up by its options",
          "stderr",
          TRANSCRIPTS,
          "debug",
          TRANSCRIPTS,
          "trust",
          "an engine claims no results",
          "book",
          OWN_BOOK,
          "bookdepth",
          OWN_BOOK,
          "whitepov",
          "a score is always from the mover's side",
          "ponder",
          "no engine thinks in its opponent's time",
          "tscale",
          "use -startup-ms and timemargin=");

  private Unsupported() {}

  static void checkFlag(String flag) {
    check(FLAGS, flag);
  }

  static void checkEngineKey(String key) {
    check(ENGINE_KEYS, key);
  }

  static InputException refusal(String what, String reason) {
    return new InputException(Text.quoted(what) + " is not supported: " + reason + ".");
  }

  private static void check(Map<String, String> reasons, String name) {
    String reason = reasons.get(name);
    if (reason != null) {
      throw refusal(name, reason);
    }
  }
}
