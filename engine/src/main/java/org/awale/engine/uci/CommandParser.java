package org.awale.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;
import org.awale.engine.uci.Command.BadLine;
import org.awale.engine.uci.Command.BadPosition;
import org.awale.engine.uci.Command.Simple;

/** Turns any line into a {@link Command}, and never throws. */
final class CommandParser {
  private static final String SPACES = " \t\r\n\uFEFF";

  private CommandParser() {}

  static Command parse(String line) {
    List<String> words = words(line);
    if (words.isEmpty()) {
      return Simple.IGNORED;
    }
    List<String> arguments = words.subList(1, words.size());
    return switch (words.get(0).toLowerCase(Locale.ROOT)) {
      case "uci" -> Simple.UCI;
      case "isready" -> Simple.IS_READY;
      case "ucinewgame" -> Simple.NEW_GAME;
      case "stop" -> Simple.STOP;
      case "ponderhit" -> Simple.PONDER_HIT;
      case "state" -> Simple.STATE;
      case "d" -> Simple.DRAW;
      case "idea" ->
          String.join(" ", arguments).matches("\\S \\S")
              ? new Command.Idea(arguments.get(0).charAt(0), arguments.get(1).charAt(0))
              : new BadLine("write idea PLAYED BETTER, as in idea C E");
      case "quit" -> Simple.QUIT;
      case "debug", "register" -> Simple.IGNORED;
      case "setoption" -> setOption(line, arguments);
      case "position" -> position(arguments);
      case "go" -> GoParser.parse(arguments);
      default ->
          new BadLine(
              "unknown command "
                  + Replies.quote(words.get(0))
                  + "; the commands are uci, isready, setoption, ucinewgame, position, go, stop,"
                  + " ponderhit, state, d and quit");
    };
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(line, SPACES); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  private static Command setOption(String line, List<String> words) {
    int valueAt = words.contains("value") ? words.indexOf("value") : words.size();
    if (valueAt < 2 || !words.get(0).equals("name")) {
      return new BadLine("write setoption name NAME value VALUE");
    }
    // The value is cut from the line itself, because a path may hold runs of spaces.
    String[] halves = line.split("\\svalue\\s", 2);
    String value = halves.length == 2 ? halves[1].strip() : "";
    return new Command.SetOption(String.join(" ", words.subList(1, valueAt)), value);
  }

  private static Command position(List<String> words) {
    int movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
    List<String> moves = words.subList(Math.min(movesAt + 1, words.size()), words.size());
    List<String> start = words.subList(0, movesAt);
    if (start.equals(List.of("startpos"))) {
      return new Command.SetPosition(Optional.empty(), String.join("", moves));
    }
    if (start.size() == 2 && start.get(0).equals("fen")) {
      return new Command.SetPosition(Optional.of(start.get(1)), String.join("", moves));
    }
    return new BadPosition(
        "bad position: write position startpos or position fen FEN, and then any moves as in moves FfB");
  }
}
