package org.awale.referee.arbiter.process;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;

/** Makes a Windows console show what the referee writes: UTF-8, and the progress bar's escapes. */
public final class WindowsConsole {
  private static final int UTF_8 = 65_001;
  private static final int STDERR = -12;
  private static final int VIRTUAL_TERMINAL_PROCESSING = 0x4;

  private WindowsConsole() {}

  /** Both calls fail, and do no harm, where there is no console. */
  public static void prepare() {
    // The shell shares the console, so it gets its code page back.
    int codePage = Kernel32.API.GetConsoleOutputCP();
    if (Kernel32.API.SetConsoleOutputCP(UTF_8)) {
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> Kernel32.API.SetConsoleOutputCP(codePage)));
    }
    Pointer stderr = Kernel32.API.GetStdHandle(STDERR);
    IntByReference mode = new IntByReference();
    if (Kernel32.API.GetConsoleMode(stderr, mode)) {
      Kernel32.API.SetConsoleMode(stderr, mode.getValue() | VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}
