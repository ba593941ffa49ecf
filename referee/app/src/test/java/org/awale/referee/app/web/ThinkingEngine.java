package org.awale.referee.app.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * An engine that thinks for as long as a test likes, unless it is given 1 ms. Its moves and scores
 * tell the position: B at the start, C two plies later, and a tenth of a seed more for each ply.
 */
public final class ThinkingEngine {
  private static final String SCRIPT =
      """
      import os, sys, threading, time
      traits, plies, ranks, stop = sys.argv[1:], 0, 1, threading.Event()

      def say(line):
          os.write(1, (line + "\\n").encode())

      def told(word):
          return os.path.exists(word) and not os.remove(word)

      def think(at_once):
          moves = ("bcdef" if plies % 2 else "BCDEF")[plies // 2:]
          def report(depth, times=1):
              lines = [f"info depth {depth} multipv {rank + 1} score cp {10 * plies + 10 - rank} hashfull 7 pv {moves[rank]}"
                       for rank in range(ranks)]
              if "mute" not in traits:
                  say("\\n".join(lines * times))
          report(1)
          for _ in range(70 if "floods" in traits else 0):
              say("\\n".join(["info string " + "x" * 10000] * 100))
              report(1, 100)
          while not (at_once or "hasty" in traits or told("finish") or stop.wait(0.01)):
              if told("deepen"):
                  report(2)
              if told("crash"):
                  print("out of cheese", file=sys.stderr, flush=True)
                  os._exit(3)
          say("bestmove " + moves[0])

      for line in sys.stdin:
          with open("heard", "a") as heard:
              heard.write(line)
          words = line.split()
          if words[0] == "uci":
              time.sleep(2 if "slow-start" in traits else 0)
              if "multipv" in traits:
                  say("option name MultiPV type spin default 1 min 1 max 3")
                  say("option name UCI_AnalyseMode type check default false")
              say("uciok")
          elif words[:3] == ["setoption", "name", "MultiPV"]:
              ranks = int(words[-1])
          elif words[0] == "isready":
              say("readyok")
          elif words[0] == "position":
              plies = len(words[-1]) if "moves" in words else 0
          elif words[0] == "go":
              stop.clear()
              threading.Thread(target=think, args=[words[-1] == "1"], daemon=True).start()
          elif words[0] == "stop" and "dies-of-stop" in traits:
              os._exit(1)
          elif words[0] == "stop" and "deaf" not in traits:
              stop.set()
              if "answers-twice" in traits:
                  say("bestmove B")
                  while threading.active_count() > 1:
                      time.sleep(0.01)
      """;

  private final Path folder;

  /** Writes {@code thinking.py}, whose arguments are its traits. */
  public ThinkingEngine(Path folder) throws IOException {
    this.folder = folder;
    Files.writeString(folder.resolve("thinking.py"), SCRIPT);
    forget();
  }

  /** Has the search that is under way, or else the next, "deepen", "finish" or "crash". */
  public void tell(String word) throws IOException {
    Files.createFile(folder.resolve(word));
  }

  /** Returns the commands that it has read, as far as they match a pattern. */
  public List<String> heard(String pattern) throws IOException {
    return Files.readAllLines(folder.resolve("heard")).stream()
        .filter(line -> line.matches(pattern))
        .toList();
  }

  public void awaitHeard(String pattern, int times) {
    Browser.eventually().until(() -> heard(pattern).size() >= times);
  }

  void forget() throws IOException {
    Files.writeString(folder.resolve("heard"), "");
  }
}
