package org.awale.engine.uci;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.awale.engine.perft.Perft;

/** Reads the arguments of {@code go}. A bad one is left out, since every go must be answered. */
final class GoParser {
  private final Deque<String> words;
  private final Map<String, Long> numbers = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final StringBuilder searchMoves = new StringBuilder();
  private boolean infinite;
  private boolean ponder;

  private GoParser(List<String> arguments) {
    words = new ArrayDeque<>(arguments);
  }

  static Command parse(List<String> arguments) {
    if (!arguments.isEmpty() && arguments.get(0).equals("perft")) {
      long depth = arguments.size() == 2 ? Numbers.parse(arguments.get(1)).orElse(-1) : -1;
      return depth >= 0 && depth <= Perft.MAX_DEPTH
          ? new Command.Perft((int) depth)
          : new Command.BadLine("go perft needs a depth from 0 to " + Perft.MAX_DEPTH);
    }
    return new GoParser(arguments).search();
  }

  private Command search() {
    while (!words.isEmpty()) {
      String word = words.remove();
      switch (word) {
        case "wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate" ->
            readNumber(word);
        case "infinite" -> infinite = true;
        case "ponder" -> ponder = true;
        case "searchmoves" -> readMoves();
        default -> problems.add("go does not know " + Replies.quote(word));
      }
    }
    return new Command.Go(
        Map.copyOf(numbers), infinite, ponder, searchMoves.toString(), List.copyOf(problems));
  }

  private void readNumber(String keyword) {
    OptionalLong number = words.isEmpty() ? OptionalLong.empty() : Numbers.parse(words.element());
    if (number.isEmpty()) {
      problems.add("go " + keyword + " needs a whole number");
      return;
    }
    words.remove();
    // Some referees send an overdrawn clock.
    if (number.getAsLong() < 0 && !keyword.equals("wtime") && !keyword.equals("btime")) {
      problems.add("go " + keyword + " cannot be negative");
    } else {
      numbers.put(keyword, Math.max(0, number.getAsLong()));
    }
  }

  private void readMoves() {
    while (!words.isEmpty() && words.element().matches("[A-Fa-f]+")) {
      searchMoves.append(words.remove());
    }
    if (searchMoves.isEmpty()) {
      problems.add("go searchmoves needs at least one move");
    }
  }
}
