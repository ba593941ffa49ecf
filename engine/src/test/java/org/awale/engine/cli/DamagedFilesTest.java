package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.awale.engine.book.Book;
import org.awale.engine.cli.EngineJar.Result;
import org.awale.engine.eval.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFilesTest {
  @TempDir Path folder;

  @Test
  void trainRefusesADamagedCheckpointOfTheFirstRelease() throws Exception {
    Path checkpoint = Fixtures.unpack("version1.checkpoint", folder);
    byte[] bytes = Files.readAllBytes(checkpoint);
    Arrays.fill(bytes, 4096, 8192, (byte) -1);
    Files.write(checkpoint, bytes);
    Path network = folder.resolve("version1");

    Result result =
        Tools.run(
            "train",
            Fixtures.unpack("version1.samples", folder).toString(),
            "--from=" + Fixtures.unpack("version1.net", folder),
            "--epochs=2",
            "--rate=0.02",
            "--out=" + network);

    assertThat(result.output()).contains(checkpoint + " is damaged; delete it");
    assertThat(result.status()).isEqualTo(2);
    assertThat(network).doesNotExist();
  }

  @Test
  void selfplayTakesNoZerosForGames() throws Exception {
    Path games = folder.resolve("games");
    selfplay(games, 3);
    Files.write(games, new byte[8192], StandardOpenOption.APPEND);

    assertThat(selfplay(games, 6)).contains("8192 bytes", "dropped", "holds 6 games");

    selfplay(folder.resolve("clean"), 6);
    assertThat(games).hasSameBinaryContentAs(folder.resolve("clean"));
  }

  @Test
  void aPrintedBookEndsWithItsChecksum() {
    String book = Tools.run("book", "--positions=3", "--nodes=500", "--hash=1").output();
    String text = book.substring(book.indexOf(Book.HEADER));
    assertThat(text.lines()).last().asString().startsWith("end ");
    assertThat(Book.parse(text).size()).isEqualTo(3);
  }

  private String selfplay(Path file, int games) {
    Result result = Tools.run("selfplay", "--depth=1", "--games=" + games, "--out=" + file);
    assertThat(result.status()).as(result.output()).isZero();
    return result.output();
  }
}
