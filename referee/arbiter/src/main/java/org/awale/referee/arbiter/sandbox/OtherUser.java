package org.awale.referee.arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.awale.referee.arbiter.process.Environment;

/**
 * Runs a program as a user of its own, where there are no namespaces. Only permissions keep it from
 * the machine's files, and it shares /tmp, so this suits a container that holds one submission.
 *
 * @param launcher the Python that changes the user and loads the filter, which Java cannot do
 */
record OtherUser(String launcher, Cores cores, Environment environment) implements Jail {
  /** No quota binds its disk, so each file at least is no larger than a build may be. */
  private static final int LARGEST_FILE_MIB = 128;

  /** Throws unless we are root, and other users can enter none of some folders. */
  static OtherUser keptFrom(List<Path> hidden, Host host) throws IOException {
    if (!host.root()) {
      throw new IOException("only root can start a program as another user");
    }
    for (Path folder : hidden) {
      if (isOpenToOthers(VisibleFiles.real(folder))) {
        throw new IOException(
            "other users can enter "
                + VisibleFiles.real(folder)
                + ". Close it, or a folder above it, with chmod 700");
      }
    }
    try (InputStream in = OtherUser.class.getResourceAsStream("as_other_user.py")) {
      return new OtherUser(
          new String(Objects.requireNonNull(in).readAllBytes(), UTF_8),
          host.cores(),
          Environment.NONE);
    }
  }

  @Override
  public ProcessBuilder playInCopy(
      List<String> command, Path folder, long folderBytes, Limits limits, int slot) {
    return play("copy", folder, limits, slot, command);
  }

  @Override
  public ProcessBuilder playInPlace(List<String> command, Path dir, Limits limits, int slot) {
    return play("enter", dir, limits, slot, command);
  }

  @Override
  public ProcessBuilder build(List<String> command, Path folder, Limits limits, OptionalInt slot) {
    List<String> program = Scripts.shell(Scripts.build(environment), command);
    ProcessBuilder builder =
        launch(
            SyscallFilter.withoutNamespaces(/* inPlay= */ false), "copy", folder, limits, program);
    return slot.isPresent()
        ? builder.command(cores.pinned(slot.getAsInt(), builder.command()))
        : builder;
  }

  /** The launcher leads the group, which the filter lets nobody leave. */
  @Override
  public SandboxProcesses processesOf(Process root) {
    return new SandboxProcesses() {
      @Override
      public long awaitInit() {
        return root.pid();
      }

      @Override
      public List<Path> measured() {
        return SandboxProcesses.treeOf(root.pid()).stream()
            .skip(1)
            .map(pid -> Path.of("/proc/" + pid))
            .toList();
      }
    };
  }

  @Override
  public Jail in(Environment other) {
    return new OtherUser(launcher, cores, other);
  }

  @Override
  public Protection protection() {
    return Protection.OTHER_USER;
  }

  private ProcessBuilder play(
      String how, Path folder, Limits limits, int slot, List<String> command) {
    ProcessBuilder builder =
        launch(
            SyscallFilter.withoutNamespaces(/* inPlay= */ true),
            how,
            folder,
            limits,
            Scripts.shell(Scripts.play(environment), command));
    return builder.command(cores.pinned(slot, builder.command()));
  }

  private ProcessBuilder launch(
      String filter, String how, Path folder, Limits limits, List<String> program) {
    List<String> line =
        new ArrayList<>(List.of("python3", "-ISc", launcher, filter, how, folder.toString()));
    line.addAll(Scripts.prlimit(limits));
    line.add(Scripts.processLimit(limits));
    line.add("--fsize=" + Scripts.bytes(LARGEST_FILE_MIB));
    line.addAll(program);
    ProcessBuilder builder = Scripts.bare(line);
    builder.environment().putAll(Scripts.environment(limits));
    return builder;
  }

  private static boolean isOpenToOthers(Path folder) throws IOException {
    for (Path each = folder; each != null; each = each.getParent()) {
      if (Files.exists(each)
          && !Files.getPosixFilePermissions(each).contains(PosixFilePermission.OTHERS_EXECUTE)) {
        return false;
      }
    }
    return true;
  }
}
