package org.awale.referee.submission.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.process.OutputTail;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.process.StoppableTree;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Sandbox;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.Quota;
import org.awale.referee.submission.archive.TreePaths;

/** One run of a submission's build command. */
final class Build {
  private static final int MAX_MIB = 128;
  private static final int MAX_FILES = 10_000;
  private static final long TIMER_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final Confinement confinement;
  private final Duration timeLimit;
  private final OptionalInt slot;
  private final AtomicBoolean timedOut = new AtomicBoolean();

  Build(Confinement confinement, Duration timeLimit, OptionalInt slot) {
    this.slot = slot;
    this.confinement = confinement;
    this.timeLimit = timeLimit;
  }

  /** Builds in a copy of a submission, and returns the folder that holds the outcome. */
  Path run(List<String> command, Path copy) throws EngineFailure, IOException {
    Optional<Sandbox> sandbox = confinement.sandbox();
    return sandbox.isPresent()
        ? runConfined(sandbox.get(), command, copy)
        : runUnconfined(command, copy);
  }

  private Path runUnconfined(List<String> command, Path copy) throws EngineFailure, IOException {
    ProcessBuilder builder = confinement.environment().process(command);
    Reaper.Tree tree =
        ProcessLink.startTree(
            builder.directory(copy.toFile()).redirectErrorStream(true), confinement.reaper());
    tree.root().getOutputStream().close();
    OutputTail output = new OutputTail(tree.root().getInputStream());
    killOnTimeout(tree);
    requireSuccess(await(tree), output.finish(), "");
    return copy;
  }

  private Path runConfined(Sandbox sandbox, List<String> command, Path copy)
      throws EngineFailure, IOException {
    Path made = Folders.create(copy.resolveSibling("made"));
    Sandbox.Build build = sandbox.build(command, copy, slot);
    Process process = build.tree().root();
    OutputTail output = new OutputTail(process.getErrorStream());
    killOnTimeout(build.tree());
    String refusal = "";
    try {
      unpack(process.getInputStream(), made);
    } catch (InputException e) {
      refusal = "awale: the folder was refused after the build: " + e.getMessage() + "\n";
      build.tree().kill();
    } catch (IOException e) {
      build.tree().kill();
      throw e;
    }
    int status = await(build.tree());
    String notes = build.verdict().get().orElse(refusal);
    requireSuccess(notes.isEmpty() ? status : 1, Sandbox.programOutput(output.finish()), notes);
    return made;
  }

  /** A bad archive is the build's fault, and a failed write the machine's. */
  private static void unpack(InputStream archive, Path folder) throws IOException {
    Quota quota = new Quota(MAX_MIB, MAX_FILES);
    TarArchiveInputStream tar = new TarArchiveInputStream(archive, "UTF-8");
    while (true) {
      TarArchiveEntry entry;
      byte[] content;
      try {
        entry = tar.getNextEntry();
        if (entry == null) {
          return;
        }
        // tar stores a file once, and its other names as links.
        try (InputStream linked =
            entry.isLink()
                ? Files.newInputStream(Folders.resolve(folder, TreePaths.safe(entry.getLinkName())))
                : null) {
          content = quota.read(linked == null ? tar : linked);
        }
      } catch (IOException e) {
        throw new InputException("it could not be copied out.", e);
      }
      String path = TreePaths.safe(entry.getName());
      if (entry.isDirectory()) {
        Folders.create(Folders.resolve(folder, path));
      } else {
        Folders.write(folder, path, content);
      }
    }
  }

  /** Time is counted in steps, so that a suspended job or machine costs the build only one. */
  private void killOnTimeout(Reaper.Tree tree) {
    PausableJob.adopt(new StoppableTree(tree.root()));
    LongSupplier clock = PausableJob.clock();
    Daemons.start(
        "build-timer",
        () -> {
          try {
            for (long left = timeLimit.toNanos(); left > 0; ) {
              long before = clock.getAsLong();
              if (tree.root().waitFor(Math.min(left, TIMER_STEP_NANOS), TimeUnit.NANOSECONDS)) {
                return;
              }
              left -= Math.min(TIMER_STEP_NANOS, clock.getAsLong() - before);
            }
            timedOut.set(tree.root().isAlive());
            tree.kill();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }

  private static int await(Reaper.Tree tree) throws InterruptedIOException {
    try {
      return tree.root().waitFor();
    } catch (InterruptedException e) {
      tree.kill();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    }
  }

  private void requireSuccess(int status, String output, String notes) throws EngineFailure {
    if (timedOut.get()) {
      throw new EngineFailure(
          Cause.of(CauseKind.BUILD_TIMED_OUT).with(Argument.ALLOWED_SECONDS, timeLimit.toSeconds()),
          new ExitReport(null, output, notes, false));
    }
    if (status != 0) {
      throw new EngineFailure(
          Cause.of(CauseKind.BUILD_FAILED), new ExitReport(status, output, notes, false));
    }
  }
}
