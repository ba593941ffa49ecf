package org.awale.referee.arbiter.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.awale.referee.arbiter.process.Environment;

/** Writes the command lines that keep a program from the machine, in one of the ways to do so. */
interface Jail {
  /** Runs an engine in a private copy of its folder, so that it can write beside its code. */
  ProcessBuilder playInCopy(
      List<String> command, Path folder, long folderBytes, Limits limits, int slot);

  /** Runs an engine in its own folder, which it cannot change. */
  ProcessBuilder playInPlace(List<String> command, Path dir, Limits limits, int slot);

  /**
   * Runs a build in a private copy of a folder. What it prints goes to stderr, and the folder as it
   * left it goes to stdout as a tar archive without symbolic links.
   */
  ProcessBuilder build(List<String> command, Path folder, Limits limits, OptionalInt slot);

  /** Returns the confined processes, given the one that a command line of this jail started. */
  SandboxProcesses processesOf(Process root);

  /** Returns the same jail, whose programs have an environment. */
  Jail in(Environment environment);

  Cores cores();

  Protection protection();
}
