package org.awale.referee.arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WithheldFilesTest {
  @TempDir Path dir;

  @Test
  void bothOfOurJarsAreWithheldAndNotTheirNeighbours() throws IOException {
    Path lib = dir.toRealPath();
    Path referee = Files.createFile(lib.resolve("awale-referee.jar"));
    Path engine = Files.createFile(lib.resolve("awale-engine.jar"));
    Files.createFile(lib.resolve("other.jar"));
    assertThat(WithheldFiles.jars(referee.toString())).containsExactly(referee, engine);
  }

  @Test
  void whatOnlyItsOwnerMayReadIsWithheld() throws IOException {
    Path course = withRights(Files.createDirectory(dir.resolve("course")), "rwxr-xr-x");
    Path solutions = withRights(Files.createDirectory(course.resolve("solutions")), "rwx------");
    Path key = withRights(Files.createFile(dir.resolve("key")), "rw-------");
    withRights(Files.createFile(course.resolve("compiler")), "rwxr-x---");
    assertThat(WithheldFiles.privateToUser(List.of(dir))).containsExactlyInAnyOrder(solutions, key);
  }

  private static Path withRights(Path path, String rights) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(rights));
  }
}
