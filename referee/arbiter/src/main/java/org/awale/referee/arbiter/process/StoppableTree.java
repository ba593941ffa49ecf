package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.text.Windows;

/**
 * Stops a process and all below it, one by one, since a build may make groups of its own. Windows
 * has no such signal, and keeps no program to a core either.
 */
public record StoppableTree(Process root) implements PausableJob.Program {
  /** A process may fork between the listing and the signal. */
  private static final int MOST_LISTINGS = 10;

  @Override
  public Runnable stop() {
    List<ProcessHandle> stopped = new ArrayList<>();
    for (int listing = 0; listing < MOST_LISTINGS && !Windows.isHost(); listing++) {
      List<ProcessHandle> running =
          Stream.concat(Stream.of(root.toHandle()), Reaper.descendantsOf(root).stream())
              .filter(process -> !stopped.contains(process))
              .toList();
      if (running.isEmpty()) {
        break;
      }
      signal("STOP", running);
      stopped.addAll(running);
    }
    return () -> signal("CONT", stopped);
  }

  @Override
  public boolean isAlive() {
    return root.isAlive();
  }

  private static void signal(String name, List<ProcessHandle> processes) {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s $0 \"$@\"", name));
    // The id of a process that has ended may come to name another.
    List<String> ids =
        processes.stream().filter(ProcessHandle::isAlive).map(each -> "" + each.pid()).toList();
    if (!command.addAll(ids)) {
      return;
    }
    try {
      OpenFiles.start(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD))
          .waitFor();
    } catch (IOException e) {
      throw MachineFailure.cannotStart(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
