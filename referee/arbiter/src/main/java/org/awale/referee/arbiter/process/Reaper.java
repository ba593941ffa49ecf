package org.awale.referee.arbiter.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Windows;
import org.jspecify.annotations.Nullable;

/**
 * Starts processes so that their whole trees can be killed, also after {@code kill -9} of the
 * referee. Java can neither signal a process group nor act after its own death, so a small shell
 * script does both. On Windows a {@link WindowsJob} does.
 *
 * <p>Each process gets a session of its own where {@code setsid} exists. That makes it a group, and
 * keeps the terminal's Ctrl-C from reaching it and looking like a crash.
 */
public final class Reaper implements AutoCloseable {
  private static final String SHELL = "/bin/sh";
  private static final Pattern PIPE = Pattern.compile("pipe:\\[([0-9]+)]");

  private final List<String> ownSession =
      Programs.onPath("setsid").map(path -> List.of(path.toString())).orElse(List.of());
  private final Set<WindowsJob> jobs = ConcurrentHashMap.newKeySet();
  private final String mark = ProcessHandle.current().pid() + "." + System.nanoTime();
  private final AtomicLong serials = new AtomicLong();
  private @Nullable Process script;
  private boolean closed;

  /** A process with all that it starts. */
  public static final class Tree {
    private final Process root;
    private final Runnable killRest;
    private boolean killed;

    private Tree(Process root, Runnable killRest) {
      this.root = root;
      this.killRest = killRest;
    }

    public Process root() {
      return root;
    }

    public synchronized void kill() {
      if (killed) {
        return;
      }
      killed = true;
      List<ProcessHandle> descendants = descendantsOf(root);
      // By its handle: Process.destroy would close stderr before its last lines were read.
      root.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      killRest.run();
    }
  }

  /** Starts the builder's command. When it exits, whatever it leaves behind is killed. */
  public Tree start(ProcessBuilder builder) throws IOException {
    if (Windows.isHost()) {
      return startInJob(builder);
    }
    long serial = serials.incrementAndGet();
    Process root = launch(builder, serial);
    return watch(root, "kill " + root.pid() + " " + serial + " " + stdoutInode(root.pid()));
  }

  /**
   * The same for a command that takes all that it starts with it when it is killed, such as an
   * engine's sandbox. Its end needs no search through all of the machine's processes.
   */
  public Tree startContained(ProcessBuilder builder) throws IOException {
    Process root = launch(builder, serials.incrementAndGet());
    return watch(root, "kill " + root.pid());
  }

  /** Kills all that is left, and waits until that is done. */
  @Override
  public synchronized void close() {
    closed = true;
    jobs.forEach(this::end);
    if (script == null) {
      return;
    }
    try {
      script.getOutputStream().close();
      script.waitFor(1, TimeUnit.SECONDS);
    } catch (IOException e) {
      // The script is gone, and each tree has been killed from here as well.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * The list holds only if the root outlived its making. Windows reuses ids and keeps a dead
   * parent's in its children, so the "descendants" of an ended process can be anybody's.
   */
  static List<ProcessHandle> descendantsOf(Process root) {
    try {
      List<ProcessHandle> found = root.isAlive() ? root.descendants().toList() : List.of();
      return root.isAlive() ? found : List.of();
    } catch (RuntimeException noDescriptorLeft) {
      // The script still kills the group.
      return List.of();
    }
  }

  private Process launch(ProcessBuilder builder, long serial) throws IOException {
    startScript();
    builder.environment().put("AWALE_PROCESS", mark + "-" + serial);
    return OpenFiles.start(builder.command(inOwnSession(builder.command())));
  }

  private Tree startInJob(ProcessBuilder builder) throws IOException {
    File dir = Objects.requireNonNullElse(builder.directory(), new File("."));
    builder.command(WindowsCommand.of(builder.command(), dir));
    WindowsJob job = newJob();
    try {
      Process root = OpenFiles.start(builder);
      job.adopt(root);
      return killedOnExit(new Tree(root, () -> end(job)));
    } catch (IOException e) {
      end(job);
      throw e;
    }
  }

  private synchronized WindowsJob newJob() throws IOException {
    requireOpen();
    WindowsJob job = WindowsJob.create();
    jobs.add(job);
    return job;
  }

  private void end(WindowsJob job) {
    job.kill();
    jobs.remove(job);
  }

  private Tree watch(Process root, String killCommand) {
    tell("watch " + root.pid());
    return killedOnExit(new Tree(root, () -> tell(killCommand)));
  }

  private static Tree killedOnExit(Tree tree) {
    var unused = tree.root.onExit().thenRun(tree::kill);
    return tree;
  }

  private synchronized void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("the referee is stopping");
    }
  }

  private synchronized void startScript() throws IOException {
    requireOpen();
    if ((script != null && script.isAlive()) || !new File(SHELL).canExecute()) {
      return;
    }
    try (InputStream in = Objects.requireNonNull(Reaper.class.getResourceAsStream("reaper.sh"))) {
      String source = new String(in.readAllBytes(), UTF_8);
      script =
          OpenFiles.start(
              new ProcessBuilder(inOwnSession(List.of(SHELL, "-c", source, "awale-reaper", mark)))
                  .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                  .redirectError(ProcessBuilder.Redirect.DISCARD));
    }
  }

  private synchronized void tell(String command) {
    if (script == null || closed) {
      return;
    }
    try {
      script.getOutputStream().write((command + "\n").getBytes(UTF_8));
      script.getOutputStream().flush();
    } catch (IOException e) {
      // Somebody killed the script. The next start replaces it.
    }
  }

  private List<String> inOwnSession(List<String> command) {
    return Stream.concat(ownSession.stream(), command.stream()).toList();
  }

  private static String stdoutInode(long pid) {
    try {
      Matcher pipe =
          PIPE.matcher(Files.readSymbolicLink(Path.of("/proc/" + pid + "/fd/1")).toString());
      return pipe.matches() ? pipe.group(1) : "none";
    } catch (IOException | UnsupportedOperationException e) {
      return "none";
    }
  }
}
