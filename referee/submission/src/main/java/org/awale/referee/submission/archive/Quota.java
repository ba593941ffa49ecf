package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.awale.referee.arbiter.text.Text;

/** Counts the files and bytes that are really read, whatever an archive claims. */
public final class Quota {
  private final int maxMib;
  private final int maxFiles;
  private int bytesLeft;
  private int files;

  public Quota(int maxMib, int maxFiles) {
    this.maxMib = maxMib;
    this.maxFiles = maxFiles;
    this.bytesLeft = maxMib << 20;
  }

  void countFile() {
    if (++files > maxFiles) {
      throw refusal(String.format(Locale.ROOT, "%,d files", maxFiles));
    }
  }

  public byte[] read(InputStream in) throws IOException {
    countFile();
    byte[] content = in.readNBytes(bytesLeft + 1);
    bytesLeft -= content.length;
    if (bytesLeft < 0) {
      throw refusal(maxMib + " MiB");
    }
    return content;
  }

  /** Refuses files that were put together from several archives, if they are too much. */
  public static void require(FileTree tree) {
    if (tree.files().size() > FileTreeReader.MAX_FILES) {
      throw refusal(Text.count(FileTreeReader.MAX_FILES, "file"));
    }
    long bytes = tree.files().values().stream().mapToLong(Content::size).sum();
    if (bytes > (long) FileTreeReader.MAX_MIB << 20) {
      throw refusal(FileTreeReader.MAX_MIB + " MiB");
    }
  }

  static Refusal refusal(String limit) {
    return Refusal.of(
        "it holds more than the limit of " + limit, "Leave out what the engine does not need.");
  }
}
