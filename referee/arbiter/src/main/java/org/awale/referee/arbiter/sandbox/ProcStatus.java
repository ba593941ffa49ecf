package org.awale.referee.arbiter.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The status file of a process or a thread in /proc. */
record ProcStatus(String text) {
  static ProcStatus of(Path process) throws IOException {
    return read(process.resolve("status"));
  }

  static boolean isBusy(Path process) {
    try {
      return of(process).word("State").matches("[RD]");
    } catch (IOException ended) {
      return false;
    }
  }

  private static ProcStatus read(Path file) throws IOException {
    return new ProcStatus(new String(Files.readAllBytes(file), US_ASCII));
  }

  /** Returns the first word of a field, or "" if there is no such field. */
  String word(String field) {
    int at = text.indexOf("\n" + field + ":");
    if (at < 0) {
      return "";
    }
    String value = text.substring(at + field.length() + 2, text.indexOf('\n', at + 1)).strip();
    return value.replace('\t', ' ').split(" ", 2)[0];
  }

  long number(String field) {
    String word = word(field);
    return word.isEmpty() ? 0 : Long.parseLong(word);
  }

  /**
   * Returns its memory, of which each page that it shares counts in part. The kernel has to walk
   * through all its pages for this.
   */
  long proportionalMemoryKib(Path process) {
    try {
      ProcStatus pages = read(process.resolve("smaps_rollup"));
      // Before Linux 5.3 the files that it maps cannot be told from the rest.
      long resident =
          pages.word("Pss_Anon").isEmpty()
              ? pages.number("Pss")
              : pages.number("Pss_Anon") + pages.number("Pss_Shmem");
      return resident == 0 ? memoryKib() : resident + pages.number("SwapPss") + number("VmPTE");
    } catch (IOException hiddenOrEnded) {
      return memoryKib();
    }
  }

  /** Returns its memory, without the libraries and other files that the kernel can drop. */
  long memoryKib() {
    return number("RssAnon") + number("RssShmem") + number("VmSwap") + number("VmPTE");
  }
}
