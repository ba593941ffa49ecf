package org.awale.referee.app.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An engine that holds each game open until the test lets it forfeit. */
final class GatedEngine {
  static final String COMMAND = "sh gated.sh";

  private static final String SCRIPT =
      """
      while read -r line; do case $line in
        uci) echo uciok ;;
        isready) echo readyok ;;
        go*) until rm go 2>/dev/null; do sleep 0.2; done; echo 'bestmove 0000' ;;
      esac; done
      """;

  private final Path folder;

  GatedEngine(Path folder) throws IOException {
    this.folder = folder;
    Files.writeString(folder.resolve("gated.sh"), SCRIPT);
  }

  /** Returns the words of a watched match against it. */
  static String[] match(int rounds, String port) {
    return new String[] {
      "match",
      "builtin:greedy",
      COMMAND,
      "--tc",
      "600+0",
      "--openings",
      "none",
      "--rounds",
      String.valueOf(rounds),
      "--concurrency",
      "1",
      "--out",
      "match",
      "--web",
      port
    };
  }

  void endGames(int games) throws IOException {
    for (int game = 0; game < games; game++) {
      Path gate = Files.createFile(folder.resolve("go"));
      Browser.eventually().until(() -> !Files.exists(gate));
    }
  }
}
