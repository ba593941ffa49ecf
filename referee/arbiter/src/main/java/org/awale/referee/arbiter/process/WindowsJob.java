package org.awale.referee.arbiter.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;

/**
 * A job object, which is Windows's process group. What a member starts is a member too, even after
 * its parent has gone. Windows kills them all when the job's handle closes, and it closes the
 * referee's handles however the referee dies.
 */
final class WindowsJob {
  // The size of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, and the place of its LimitFlags.
  private static final int LIMITS_BYTES = Native.POINTER_SIZE == 8 ? 144 : 112;
  private static final int FLAGS_OFFSET = 16;
  private static final int EXTENDED_LIMIT_INFORMATION = 9;
  private static final int KILL_ON_JOB_CLOSE = 0x2000;
  // Else a crashed engine would wait for somebody to close a dialog.
  private static final int DIE_ON_UNHANDLED_EXCEPTION = 0x400;
  private static final int SET_QUOTA_AND_TERMINATE = 0x100 | 0x1;

  private final Pointer handle;
  private boolean killed;

  private WindowsJob(Pointer handle) {
    this.handle = handle;
  }

  static WindowsJob create() throws IOException {
    Pointer handle = Kernel32.API.CreateJobObjectW(null, null);
    if (handle == null) {
      throw refusal();
    }
    try (Memory limits = new Memory(LIMITS_BYTES)) {
      limits.clear();
      limits.setInt(FLAGS_OFFSET, KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION);
      if (!Kernel32.API.SetInformationJobObject(
          handle, EXTENDED_LIMIT_INFORMATION, limits, LIMITS_BYTES)) {
        IOException refusal = refusal();
        Kernel32.API.CloseHandle(handle);
        throw refusal;
      }
    }
    return new WindowsJob(handle);
  }

  /** Java cannot start a process suspended, so what it has started by now is taken in as well. */
  void adopt(Process root) {
    add(root.toHandle());
    Reaper.descendantsOf(root).forEach(this::add);
  }

  synchronized void kill() {
    if (!killed) {
      killed = true;
      Kernel32.API.CloseHandle(handle);
    }
  }

  /** Windows refuses a process that has ended already, which needs no job. */
  private synchronized void add(ProcessHandle member) {
    Pointer process =
        killed
            ? null
            : Kernel32.API.OpenProcess(SET_QUOTA_AND_TERMINATE, false, (int) member.pid());
    if (process != null) {
      Kernel32.API.AssignProcessToJobObject(handle, process);
      Kernel32.API.CloseHandle(process);
    }
  }

  private static IOException refusal() {
    return new IOException("Windows refused a job object, with error " + Native.getLastError());
  }
}
