package org.awale.referee.arbiter.process;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.win32.StdCallLibrary;
import org.jspecify.annotations.Nullable;

/** The functions of Windows for which Java has no API. It is loaded only there. */
interface Kernel32 extends StdCallLibrary {
  Kernel32 API = Native.load("kernel32", Kernel32.class);

  @Nullable Pointer CreateJobObjectW(@Nullable Pointer security, @Nullable Pointer name);

  boolean SetInformationJobObject(Pointer job, int kind, Pointer information, int bytes);

  boolean AssignProcessToJobObject(Pointer job, Pointer process);

  @Nullable Pointer OpenProcess(int rights, boolean inherited, int pid);

  boolean CloseHandle(Pointer handle);

  int GetConsoleOutputCP();

  boolean SetConsoleOutputCP(int codePage);

  Pointer GetStdHandle(int stream);

  boolean GetConsoleMode(Pointer console, IntByReference mode);

  boolean SetConsoleMode(Pointer console, int mode);
}
