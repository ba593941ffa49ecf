package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.engine.cli.Tools.assertRefused;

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
    Process engine =
        jar.startAsShipped(
            List.of("-verbose:class"), "--player", "awale", "--rules", "abapa", "--level", "2");
    Result result = EngineJar.feed(engine, "uci\nisready\ngo depth 9\n");
    assertThat(result.status()).isZero();
    assertThat(result.output())
        .containsPattern("id name Awale \\d+\\.\\d+\\.\\d+")
        .contains(
            "Rules type combo default abapa",
            "Level type spin default 2 ",
            "bestmove ",
            "uci.Session")
        .doesNotContain("io.netty", "picocli");
  }

  @Test
  void startsWithTheOptionsOfItsCommandLine() throws Exception {
    Process engine =
        jar.start(
            List.of(), "--option", "multipv = 2", "--option", "SeedsPerPit=3", "--level", "1");
    assertThat(EngineJar.feed(engine, "uci\nstate\ngo depth 30\n").output())
        .contains("MultiPV type spin default 2 ", "SeedsPerPit type spin default 3 ")
        .contains("state fen 3-3-3-", "info depth 1 multipv 2 ")
        .doesNotContain("info depth 2 ");
  }

  @ParameterizedTest
  @CsvSource({
    "--level 11, from 1 to 10",
    "--option Hash, NAME=VALUE",
    "--option Hash=0, takes a number from 1",
    "--option Rules=chess, takes one of",
    "--option Levle=2, the options are Rules",
    "--player classic --level 2, unknown option 'Level'",
    "--listen 0 --option Ponder=yes, takes one of"
  })
  void refusesABadOptionAtItsStart(String arguments, String cause) throws Exception {
    assertRefused(jar.run(arguments.split(" ", -1)), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--limit-modules=java.se | --add-modules=jdk.incubator.vector",
        "-XX:TieredStopAtLevel=1 | without -XX:TieredStopAtLevel"
      })
  void saysOnceWhyItHasNoVectorCode(String flag, String advice) throws Exception {
    Process engine = jar.startAsShipped(List.of(flag));
    assertThat(EngineJar.feed(engine, "isready\nisready\n").output()).containsOnlyOnce(advice);
  }

  @Test
  void loadsItsVectorCodeForAnAnalysisThatNobodyPrepared() throws Exception {
    Process process = jar.startAsShipped(List.of("-verbose:class"), "--level", "2");
    TestClient engine = TestClient.over(process.getInputStream(), process.getOutputStream());
    engine.send("isready", "setoption name UCI_AnalyseMode value true", "go movetime 60000");
    String line = engine.next();
    while (!line.contains("VectorPatternKernel")) {
      assertThat(line).doesNotStartWith("bestmove");
      line = engine.next();
    }
  }

  @Test
  void aRatingOnTheCommandLineLimitsTheStrength() throws Exception {
    Process engine = jar.start(List.of(), "--option", "UCI_Elo=-900");
    assertThat(EngineJar.feed(engine, "go depth 30\n").output())
        .contains("bestmove")
        .doesNotContain("info depth 4 ");
  }

  @Test
  void theFlagThatItAdvisesIsEnough() throws Exception {
    List<String> flags = List.of("--limit-modules=java.se", "--add-modules=jdk.incubator.vector");
    assertThat(EngineJar.feed(jar.startAsShipped(flags), "isready\n").output())
        .contains("readyok")
        .doesNotContain("info string");
  }

  @ParameterizedTest
  @ValueSource(strings = {"awale", "classic", "greedy", "random"})
  void loadsItsClassesBeforeTheFirstClockRuns(String player) throws Exception {
    Process engine = jar.startAsShipped(List.of("-verbose:class"), "--player", player);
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
    Result built = Tools.run("tablebase", "--seeds", "5", "--out", folder.toString(), "--verify");
    assertThat(built.output()).contains("6,188 boards", "; 0 disagree");
    Files.writeString(folder.resolve("awale-04.tb"), "");
    assertRefused(jar.run("--tablebase-path", folder.toString()), "awale-04.tb");
    Process small = jar.start(List.of("-Xmx64m"), "tablebase", "--out", folder.toString());
    assertRefused(EngineJar.feed(small, ""), "-Xmx");
  }
}
