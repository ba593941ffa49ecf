package org.awale.referee.tournament.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ExportFileTest {
  private static final String NO_PROCESS = "4999999";

  @TempDir Path dir;

  @Test
  void linksStayAndTheFileAtTheirEndIsWritten() throws IOException {
    Path near = Files.createSymbolicLink(dir.resolve("near"), Path.of("-"));
    Path far = Files.createSymbolicLink(dir.resolve("far"), near);
    for (String text : new String[] {"made", "replaced"}) {
      ExportFile.write(far, text);
      assertThat(dir.resolve("-")).hasContent(text);
    }
    assertThat(far).isSymbolicLink();
    assertThat(near).isSymbolicLink();
  }

  @Test
  void aLoopOfLinksIsAFailure() throws IOException {
    Path loop = Files.createSymbolicLink(dir.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> ExportFile.write(loop, "text")).isInstanceOf(IOException.class);
    assertThat(loop).isSymbolicLink();
  }

  @Test
  void aFileKeepsItsOtherNames() throws IOException {
    Path file = Files.writeString(dir.resolve("file"), "the old text");
    ExportFile.write(Files.createLink(dir.resolve("other"), file), "new");

    assertThat(file).hasContent("new");
  }

  @Test
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(dir.resolve("grades.csv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    ExportFile.write(file, "new");

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aDeviceStaysADevice() throws Exception {
    Path sink = dir.resolve("sink");
    Process mknod = new ProcessBuilder("mknod", sink.toString(), "c", "1", "3").start();
    assumeTrue(mknod.waitFor() == 0 && Files.isWritable(sink), "needs the right to make devices");
    ExportFile.write(sink, "text");

    assertThat(Files.readAttributes(sink, BasicFileAttributes.class).isOther()).isTrue();
  }

  @Test
  void anUnfinishedFileLeavesTheOldOneWholeBehindALink() throws IOException {
    Path file = Files.writeString(dir.resolve("file"), "old");
    try (ExportFile export = new ExportFile(Files.createSymbolicLink(dir.resolve("link"), file))) {
      export.writer().write("half");
    }
    assertThat(file).hasContent("old");
    assertThat(dir).isDirectoryNotContaining("glob:**.draft");
  }

  @Test
  void aProcessIdJudgesOnlyThisMachinesDrafts() throws IOException {
    Path running = Files.createFile(Drafts.beside(dir.resolve("games.ogn")));
    String ofKilled = running.getFileName().toString().replaceFirst("\\d+(?=\\.draft)", NO_PROCESS);
    Path killed = Files.createFile(dir.resolve(ofKilled));
    Path elsewhere = Files.createFile(dir.resolve(".games.ogn." + NO_PROCESS + ".draft"));
    Path forgotten = Files.createFile(dir.resolve(".results.json." + NO_PROCESS + ".draft"));
    Files.setLastModifiedTime(forgotten, FileTime.from(Instant.now().minus(Duration.ofDays(2))));
    ExportFile.removeAbandonedDrafts(dir);

    assertThat(running).exists();
    assertThat(elsewhere).exists();
    assertThat(killed).doesNotExist();
    assertThat(forgotten).doesNotExist();
  }
}
