package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.engine.TestClient;
import org.awale.engine.cli.EngineJar.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineIT {
  @RegisterExtension final EngineJar jar = new EngineJar();

  @Test
  void answersAPipeWithoutLoadingNettyOrPicocli() throws Exception {
    Process engine = jar.start(List.of("-verbose:class"), "--player", "awale", "--rules", "abapa");
    Result result = EngineJar.feed(engine, "uci\nisready\ngo depth 9\n");
    assertThat(result.status()).isZero();
    assertThat(result.output())
        .containsPattern("id name Awale \\d+\\.\\d+\\.\\d+")
        .contains("Rules type combo default abapa", "bestmove ", "uci.Session")
        .doesNotContain("io.netty", "picocli");
  }

  @ParameterizedTest
  @ValueSource(strings = {"awale", "classic", "greedy", "random"})
  void loadsItsClassesBeforeTheFirstClockRuns(String player) throws Exception {
    Process engine = jar.start(List.of("-verbose:class"), "--player", player);
    String input = "uci\nisready\nposition startpos moves FaEeAbD\ngo wtime 900 btime 900\n";
    String output = EngineJar.feed(engine, input).output();
    String onTheClock = output.substring(output.indexOf("readyok"), output.indexOf("bestmove"));
    assertThat(onTheClock.lines().filter(line -> line.contains("org.awale"))).hasSizeLessThan(4);
  }

  @Test
  void movesItsTableToTheOldGenerationBeforeTheFirstClockRuns() throws Exception {
    List<String> flags = List.of("-Xms400m", "-Xmn200m", "-Xlog:gc+heap+exit");
    String output = EngineJar.feed(jar.start(flags), "uci\nisready\n").output();
    Matcher old = Pattern.compile("(?i)tenured .* used (\\d+)K").matcher(output);
    assertThat(old.find()).as(output).isTrue();
    assertThat(Integer.parseInt(old.group(1))).isGreaterThan(32 << 10);
  }

  @Test
  void exitsWhenItsClientHasDied() throws Exception {
    Process engine = jar.start(List.of(), "--player=classic");
    engine.getInputStream().close();
    engine.outputWriter().append("go depth 199\n").close();
    assertThat(engine.waitFor()).isZero();
  }

  @Test
  void listensWithATokenFromAFileAsPeopleSaveIt(@TempDir Path folder) throws Exception {
    Path token = Files.writeString(folder.resolve("token"), "\uFEFFsesame \r\n\r\n");
    Process server = jar.start(List.of(), "--listen", "0", "--token-file", token.toString());
    String banner = server.inputReader().readLine();
    assertThat(banner).matches("listening on 127.0.0.1:\\d+");
    String port = banner.substring(banner.lastIndexOf(':') + 1);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port))) {
      TestClient client = TestClient.over(socket.getInputStream(), socket.getOutputStream());
      assertThat(client.send("auth sesame", "go depth 3").through("bestmove")).startsWith("authok");
    }
    assertRefused(jar.run("--listen", port), "cannot listen on " + port);
    String pem = token.toString();
    assertRefused(jar.run("--listen", "0", "--tls-cert", pem, "--tls-key", pem), "PKCS#8");
  }

  @Test
  void buildsTablesAndRefusesADamagedOne(@TempDir Path folder) throws Exception {
    Result built = jar.run("tablebase", "--seeds", "5", "--out", folder.toString(), "--verify");
    assertThat(built.output()).contains("6,188 boards", "; 0 disagree");
    Files.writeString(folder.resolve("awale-04.tb"), "");
    assertRefused(jar.run("--tablebase-path", folder.toString()), "awale-04.tb");
    Process small = jar.start(List.of("-Xmx64m"), "tablebase", "--out", folder.toString());
    assertRefused(EngineJar.feed(small, ""), "-Xmx");
  }

  @Test
  void explainsAPositionOfARecordedGame(@TempDir Path folder) throws Exception {
    String games =
        Files.writeString(
                folder.resolve("games.ogn"), "1. A * [Variant \"Oware Abapa\"] 1. F f 2. B *")
            .toString();
    assertThat(jar.run("explain", games, "--game", "2", "--ply", "2", "--depth", "1").output())
        .contains("Fen: 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
    assertRefused(jar.run("explain", "--ogn", games, "--ply", "2"), "--ply");
    assertRefused(jar.run("explain", "Ff", "--game", "2"), "need a file of games");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1. F f 2. F *                                 | games, game 1: move 3, 'F', is not legal",
        "[FEN \"4-4\"] *                               | games, game 1: ",
        "[Round \"1\"] [Round \"2\"] 1. F *            | the tag Round twice",
        "[FEN \"0-0-0-0-0-1-1-0-0-0-4-0-23-19-S\"] F * | add --ply N, with N below 1."
      })
  void saysWhatKeepsItFromExplainingAFile(String text, String message, @TempDir Path folder)
      throws Exception {
    Path file = Files.writeString(folder.resolve("games"), text);
    assertThat(jar.run("explain", file.toString()).output()).contains(message);
  }

  @Test
  void goesOnFromEitherShippedNetworkWithNoFileOfIt(@TempDir Path folder) throws Exception {
    String games = folder.resolve("1.games").toString();
    jar.run(
        "selfplay", "--network", "builtin:levels", "--depth", "2", "--games", "5", "--out", games);
    assertThat(jar.run("selfplay", "--depth", "2", "--games", "9", "--out", games).output())
        .contains("holds 9 games");
    String network = folder.resolve("1.net").toString();
    assertThat(
            jar.run("train", games, "--from", "builtin:awale", "--epochs", "1", "--out", network)
                .output())
        .contains("mean error");
    assertRefused(
        jar.run("train", games, "--from", "builtin:levels", "--patterns", "--out", network),
        "network of pairs");
  }

  @Test
  void benchSearchesAlikeEachTime() throws Exception {
    List<String> first = jar.run("bench", "--nodes", "5000").output().lines().toList();
    assertThat(first.get(3)).matches("Nodes/second: \\d+");
    assertThat(jar.run("bench", "--nodes", "5000").output().lines())
        .startsWith(first.get(0), first.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "perft 4 --no-bulk, Nodes searched: 1014",
    "explain 2-0-0-0-0-1-1-0-3-0-0-0-23-18-S --moves Fc, decided at ply 1 (F)",
    "explain Ff --depth 2, Fen: 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S"
  })
  void runsATool(String arguments, String expected) throws Exception {
    Result result = jar.run(arguments.split(" ", -1));
    assertThat(result.status()).isZero();
    assertThat(result.output()).contains(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "--rules kalah, --rules",
    "--token sesame, --listen",
    "--listen 70000, 65535",
    "--rules abapa perft 1, after the word perft",
    "perft 3 --fen 4-4, 15 fields"
  })
  void refusesBadUsage(String arguments, String cause) throws Exception {
    assertRefused(jar.run(arguments.split(" ", -1)), cause);
  }

  private static void assertRefused(Result result, String cause) {
    assertThat(result.output()).contains(cause).doesNotContain("Exception", "\tat ");
    assertThat(result.status()).isEqualTo(2);
  }
}
