package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.Headroom;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.text.Text;

/** Starts engines and builds in sandboxes, on a machine where that has been seen to work. */
public final class Sandbox {
  private static final Pattern APPARMOR_REFUSAL =
      Pattern.compile("Failed RTM_NEWADDR|setting up uid map: Permission denied");

  /** Bubblewrap 0.6 stumbles over the --perms that comes before --size. */
  private static final Pattern NO_SIZE_OPTION = Pattern.compile("--perms|--size");

  private final Jail jail;
  private final Limits limits;
  private final Reaper reaper;
  private final Map<Integer, Slot> slots;

  /**
   * A build under way. Its stdout is a tar archive of what it made.
   *
   * @param verdict says which limit it was killed for, if any
   */
  public record Build(Reaper.Tree tree, Supplier<Optional<String>> verdict) {}

  private Sandbox(Jail jail, Limits limits, Reaper reaper, Map<Integer, Slot> slots) {
    this.slots = slots;
    this.jail = jail;
    this.limits = limits;
    this.reaper = reaper;
  }

  /** Tries a real sandbox, and throws with the reason if this machine cannot make one. */
  static Sandbox open(Limits limits, List<Path> hidden, Reaper reaper) throws IOException {
    Host host = Host.inspect();
    Path bwrap =
        Programs.onPath("bwrap")
            .orElseThrow(
                () -> new IOException("bwrap is not on the PATH; install the package bubblewrap"));
    List<Path> withheld =
        new ArrayList<>(WithheldFiles.jars(System.getProperty("java.class.path")));
    if (!host.root()) {
      withheld.addAll(WithheldFiles.privateToUser(WithheldFiles.PLACES));
    }
    for (boolean hasSizeOption = true; ; hasSizeOption = false) {
      try {
        return tried(
            new Bubblewrap(bwrap, host, hidden, withheld, hasSizeOption, Environment.NONE),
            limits,
            reaper);
      } catch (IOException e) {
        String complaint = String.valueOf(e.getMessage());
        if (!hasSizeOption || !NO_SIZE_OPTION.matcher(complaint).find()) {
          throw new IOException(remedy(bwrap, complaint), e);
        }
      }
    }
  }

  /** Makes a sandbox without namespaces, which only root can. */
  static Sandbox asOtherUser(Limits limits, List<Path> hidden, Reaper reaper) throws IOException {
    return tried(OtherUser.keptFrom(hidden, Host.inspect()), limits, reaper);
  }

  private static String remedy(Path bwrap, String complaint) {
    return APPARMOR_REFUSAL.matcher(complaint).find()
        ? "bubblewrap was refused its user namespace, as AppArmor does on Ubuntu 24.04. To allow it, run: echo 'abi <abi/4.0>, profile bwrap "
            + VisibleFiles.real(bwrap)
            + " flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap && sudo systemctl reload apparmor (and then run again)"
        : "bubblewrap 0.6 or later, util-linux and user namespaces are needed, and " + complaint;
  }

  private static Sandbox tried(Jail jail, Limits limits, Reaper reaper) throws IOException {
    Sandbox sandbox = new Sandbox(jail, limits, reaper, new ConcurrentHashMap<>());
    sandbox.probe(0);
    return sandbox;
  }

  Sandbox in(Environment environment) {
    return new Sandbox(jail.in(environment), limits, reaper, slots);
  }

  /** Returns a connector whose engines each get a private copy of a folder of some size. */
  public Connector inCopy(List<String> command, Path folder, long folderBytes) {
    Path source = folder.toAbsolutePath();
    return connector(slot -> jail.playInCopy(command, source, folderBytes, limits, slot));
  }

  Connector inPlace(List<String> command, Path dir) {
    return connector(slot -> jail.playInPlace(command, dir, limits, slot));
  }

  /** Returns a command of our own that runs unconfined, but only on a slot's core. */
  public List<String> pinned(int slot, List<String> command) {
    return jail.cores().pinned(slot, command);
  }

  /** Starts a build, on one slot's core or else on all. */
  public Build build(List<String> command, Path folder, OptionalInt slot) {
    Limits wider = limits.forBuild();
    try {
      Reaper.Tree tree = reaper.start(jail.build(command, folder.toAbsolutePath(), wider, slot));
      return new Build(tree, ResourceMonitor.start(tree.root(), jail, wider, tree::kill)::verdict);
    } catch (IOException e) {
      throw MachineFailure.cannotStart(e);
    }
  }

  /** Returns a confined program's stderr without a JVM's remark on the heap that it was given. */
  public static String programOutput(String stderr) {
    return stderr.replaceAll("(?m)^Picked up JAVA_TOOL_OPTIONS: .*\\n", "");
  }

  Protection protection() {
    return jail.protection();
  }

  String protections() {
    return String.format(
        Locale.ROOT,
        "%s, %,d MiB of memory, %,d processes and threads, and one core, on their own move only",
        protection() == Protection.OTHER_USER
            ? "a user of their own, no network, no sight of the tournament's files"
            : "no network, a read-only system, no sight of other entries, the results or your home, "
                + Bubblewrap.SCRATCH_MIB
                + " MiB of scratch space",
        limits.memoryMib(),
        limits.processes());
  }

  private Connector connector(IntFunction<ProcessBuilder> forSlot) {
    return (slot, limit) -> start(forSlot.apply(slot), slot);
  }

  private ConfinedLink start(ProcessBuilder sandbox, int slot) {
    return ConfinedLink.start(sandbox, jail, limits, reaper, this::slot, slot);
  }

  private Slot slot(int number) {
    return slots.computeIfAbsent(
        number, first -> new Slot(jail.cores().of(number), new ProcessSuspender(reaper)));
  }

  /** Makes a trial sandbox in a slot, and throws with the reason if that fails. */
  void probe(int slot) throws IOException {
    List<String> command = List.of("sh", "-c", "echo; read -r line");
    ConfinedLink link = start(jail.playInPlace(command, Path.of("/"), limits, slot), slot);
    boolean ran = link.read(new byte[1], 0, 1) > 0;
    boolean measured = ran && link.usage().memoryKib() > 0;
    String complaint = link.close(Duration.ofSeconds(1)).stderr().strip();
    if (!measured) {
      // A shortage is no reason to run unconfined.
      Headroom.require();
    }
    if (!ran) {
      throw new IOException(
          "a trial said " + Text.printable(Text.shortened(complaint.replace('\n', ' '), 200)));
    }
    if (!measured) {
      throw new IOException("/proc does not show what a sandbox uses");
    }
  }
}
