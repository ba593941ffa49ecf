package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.engine.cli.EngineJar.Result;
import org.awale.engine.eval.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("full")
class LostOutputIT {
  private static final List<String> FULL_STDOUT =
      List.of("sh", "-c", "exec \"$@\" > /dev/full", "sh");

  /** No file may pass 32 KiB, which fails a write part of the way as a full disk does. */
  private static final List<String> SMALL_FILES =
      List.of("sh", "-c", "ulimit -f 64; exec \"$@\"", "sh");

  @RegisterExtension final EngineJar jar = new EngineJar();
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--version",
        "perft 2",
        "explain --depth 1",
        "bench --nodes 100",
        "openings --count 1 --nodes 100",
        "book --positions 1000000 --hash 1",
        "tablebase --seeds 1 --out DIR",
        "selfplay --games 1 --depth 1 --out DIR/games"
      })
  void aToolFailsOnAFullStdout(String arguments) throws Exception {
    String[] words = arguments.replace("DIR", folder.toString()).split(" ", -1);
    assertFailed(jar.runUnder(FULL_STDOUT, "", words), "stdout");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--player random", "--player=random"})
  void aSessionFailsOnAFullStdout(String arguments) throws Exception {
    assertFailed(jar.runUnder(FULL_STDOUT, "uci\n", arguments.split(" ", -1)), "stdout");
  }

  @Test
  void selfplayResumesAfterAFullDiskToTheSameFile() throws Exception {
    Path games = folder.resolve("games");
    Result full = jar.runUnder(SMALL_FILES, "", selfplay(games));
    assertFailed(full, games.toString());
    assertThat(full.output()).doesNotContain("holds");

    assertThat(Tools.run(selfplay(games)).status()).isZero();
    Tools.run(selfplay(folder.resolve("clean")));
    assertThat(games).hasSameBinaryContentAs(folder.resolve("clean"));
  }

  @Test
  void trainKeepsTheOldNetworkOnAFullDisk() throws Exception {
    Path network = Fixtures.unpack("version1.net", folder);
    byte[] before = Files.readAllBytes(network);
    String samples = Fixtures.unpack("version1.samples", folder).toString();
    String[] train = {"train", samples, "--from=" + network, "--epochs=1", "--out=" + network};
    assertFailed(jar.runUnder(SMALL_FILES, "", train), network + ".checkpoint");

    // With a folder in the way, the fit ends and leaves its checkpoint. Only the network is left.
    Path obstacle = Files.createDirectory(Path.of(network + ".part"));
    assertThat(Tools.run(train).status()).isNotZero();
    Files.delete(obstacle);
    assertFailed(jar.runUnder(SMALL_FILES, "", train), network.toString());

    assertThat(network).hasBinaryContent(before);
    assertThat(folder).isDirectoryNotContaining("glob:**.part");
    assertThat(Tools.run(train).status()).isZero();
  }

  @Test
  void tablebaseLeavesNoHalfFileOnAFullDisk() throws Exception {
    String[] build = {"tablebase", "--seeds=6", "--verify", "--out=" + folder};
    assertFailed(jar.runUnder(SMALL_FILES, "", build), folder.resolve("awale-06.tb").toString());
    assertThat(folder).isDirectoryNotContaining("glob:**.part");
    assertThat(Tools.run(build).output()).contains("; 0 disagree");
  }

  @Test
  void selfplayAndTrainWriteThroughStdoutAPipeAndALink() throws Exception {
    Path games = folder.resolve("plain.games");
    Path network = folder.resolve("plain.net");
    assertThat(Tools.run(selfplay(games)).status()).isZero();
    assertThat(Tools.run(train(games, network)).status()).isZero();
    String inFolder = "cd '" + folder + "'; ";
    List<String> stdout = List.of("sh", "-c", inFolder + "exec \"$@\" > got", "sh");
    String reader = "rm -f pipe; mkfifo pipe; cat pipe > got & \"$@\" && test -p pipe && wait";
    List<String> pipe = List.of("sh", "-c", inFolder + reader, "sh");
    Path got = folder.resolve("got");

    assertThat(jar.runUnder(stdout, "", selfplay(Path.of("-"))).status()).isZero();
    assertThat(got).hasSameBinaryContentAs(games);
    assertThat(jar.runUnder(stdout, "", train(games, Path.of("-"))).status()).isZero();
    assertThat(got).hasSameBinaryContentAs(network);
    assertThat(jar.runUnder(pipe, "", selfplay(Path.of("pipe"))).status()).isZero();
    assertThat(got).hasSameBinaryContentAs(games);

    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new.net"));
    assertThat(Tools.run(train(games, link)).status()).isZero();
    assertThat(link).isSymbolicLink().hasSameBinaryContentAs(network);
    assertThat(folder).isDirectoryNotContaining("glob:**.checkpoint");
  }

  private static String[] train(Path games, Path out) {
    return new String[] {"train", games.toString(), "--epochs=1", "--width=32", "--out=" + out};
  }

  private static String[] selfplay(Path file) {
    return new String[] {"selfplay", "--depth=1", "--games=80", "--out=" + file};
  }

  private static void assertFailed(Result result, String output) {
    assertThat(result.output())
        .containsOnlyOnce("awale engine: cannot write ")
        .contains(output + ": ")
        .doesNotContain("Exception", "\tat ");
    assertThat(result.status()).isEqualTo(1);
  }
}
