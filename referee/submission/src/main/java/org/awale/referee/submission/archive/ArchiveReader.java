package org.awale.referee.submission.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads the archives of one submission, and bounds the work that all of them cause together. It
 * knows a format by its content, since browsers and students rename files.
 */
public final class ArchiveReader {
  /** What is kept stays in memory. What is skipped, such as a venv, only costs time. */
  private static final int MOST_KEPT_MIB = 2 * FileTreeReader.MAX_MIB;

  private static final int MOST_SKIPPED_MIB = 256;
  private static final int MOST_ENTRIES = 200_000;
  private static final int MOST_TAR_HEADER_BYTES = 128 << 10;
  private static final int TAR_BLOCK = 512;
  private static final String UNREADABLE = "is packed in a way that cannot be read here";
  private static final Pattern UNKNOWN_CODER =
      Pattern.compile("Multi input/output stream coders|Unsupported compression method");

  private long kept;
  private long skipped;
  private int entries;
  private long headerBytesLeft;

  /** Returns what takes the limits back to this point, for reading an archive again. */
  Runnable mark() {
    long keptBefore = kept;
    long skippedBefore = skipped;
    int entriesBefore = entries;
    return () -> {
      kept = keptBefore;
      skipped = skippedBefore;
      entries = entriesBefore;
    };
  }

  /** Passes on each file, or throws a {@link Refusal} that names the archive. */
  void read(String path, Content content, Upload.Visitor visitor) {

    if (content.startsWith("Rar!")) {
      throw Refusal.ofArchive(
          path, "is a rar archive, which cannot be opened here", "Pack it as a zip or a tar.gz.");
    }
    try {
      readAny(path, content, visitor);
    } catch (InputException e) {
      throw e.at(Text.quoted(path));
    } catch (IOException | RuntimeException e) {
      throw Refusal.ofArchive(
          path, "is damaged, encrypted or packed in an unknown way", "Pack it again, as a zip.");
    }
  }

  private void readAny(String path, Content content, Upload.Visitor visitor) throws IOException {
    byte[] signature = content.open().readNBytes(TAR_BLOCK);
    if (SevenZFile.matches(signature, signature.length)) {
      readSevenZip(content, visitor);
      return;
    }
    Optional<InputStream> decompressed = Codecs.decompressed(content);
    try (InputStream in = new BufferedInputStream(decompressed.orElseGet(content::open))) {
      in.mark(TAR_BLOCK);
      byte[] head = in.readNBytes(TAR_BLOCK);
      in.reset();
      if (TarArchiveInputStream.matches(head, head.length)
          || (decompressed.isPresent() && FileKinds.isTar(path))) {
        readTar(in, visitor);
      } else if (decompressed.isPresent()) {
        pass(TreePaths.nameOf(path).replaceFirst("\\.\\w+$", ""), in, visitor);
      } else {
        readZip(content, visitor);
      }
    }
  }

  private void readZip(Content content, Upload.Visitor visitor) throws IOException {
    try (ZipFile zip = Zips.open(content)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        countEntry();
        String name = Zips.nameOf(entry);
        if (entry.isUnixSymlink()) {
          visitor.leaveOut(name, LeftOut.LINK);
        } else if (!visitor.skips(name) && !name.endsWith("/") && !name.endsWith("\\")) {
          try (InputStream in = Zips.read(zip, entry)) {
            pass(name, in, visitor);
          } catch (UnsupportedZipFeatureException e) {
            leaveOutUnreadable(name, visitor);
          }
        }
      }
    }
  }

  private void readTar(InputStream in, Upload.Visitor visitor) throws IOException {
    TarArchiveInputStream tar =
        new TarArchiveInputStream(new MeteredStream(in, this::countHeader), "UTF-8");
    for (TarArchiveEntry entry = nextIn(tar); entry != null; entry = nextIn(tar)) {
      countEntry();
      if (entry.isSymbolicLink() || entry.isLink()) {
        visitor.leaveOut(entry.getName(), LeftOut.LINK);
      } else if (!entry.isDirectory()) {
        pass(entry.getName(), tar, visitor);
      }
      skipRest(tar);
    }
  }

  /** The library holds a header in memory, however long it says that its name is. */
  private @Nullable TarArchiveEntry nextIn(TarArchiveInputStream tar) throws IOException {
    headerBytesLeft = MOST_TAR_HEADER_BYTES;
    TarArchiveEntry entry = tar.getNextEntry();
    countSkipped((int) (MOST_TAR_HEADER_BYTES - headerBytesLeft));
    headerBytesLeft = Long.MAX_VALUE;
    return entry;
  }

  private void readSevenZip(Content content, Upload.Visitor visitor) throws IOException {
    try (SevenZFile archive = openSevenZip(content)) {
      InputStream in = currentEntryOf(archive);
      boolean hasUnreadableBlock = false;
      for (SevenZArchiveEntry entry : archive.getEntries()) {
        countEntry();
        String name = Objects.requireNonNullElse(entry.getName(), "unnamed");
        if (!advanceTo(entry, archive, hasUnreadableBlock)) {
          hasUnreadableBlock = true;
          leaveOutUnreadable(name, visitor);
          continue;
        }
        // A 7z from Unix has each file's mode in the upper half of its attributes.
        int type = (entry.getWindowsAttributes() >>> 16) & UnixStat.FILE_TYPE_FLAG;
        if (type == UnixStat.LINK_FLAG) {
          visitor.leaveOut(name, LeftOut.LINK);
        } else if (!entry.isDirectory()) {
          pass(name, in, visitor);
        }
        skipRest(in);
      }
    }
  }

  /**
   * Tells whether the next entry can be read. 7-Zip packs executables in a block of their own, with
   * filters such as BCJ2 and ARM64 that the library lacks.
   */
  private static boolean advanceTo(
      SevenZArchiveEntry next, SevenZFile archive, boolean hasUnreadableBlock) throws IOException {
    try {
      archive.getNextEntry();
      return true;
    } catch (IOException e) {
      if (!UNKNOWN_CODER.matcher(String.valueOf(e.getMessage())).lookingAt()) {
        throw e;
      }
    } catch (RuntimeException e) {
      // The library names the cause for a block's first entry, and stumbles over the others.
      if (!hasUnreadableBlock || next.getContentMethods() != null) {
        throw e;
      }
    }
    return false;
  }

  /** Without a file of code, something else might play in the place of the student's work. */
  private static void leaveOutUnreadable(String name, Upload.Visitor visitor) {
    if (visitor.skips(name)) {
      return;
    }
    if (FileKinds.isCode(name)
        || FileKinds.isArchive(name)
        || FileKinds.isJar(name)
        || FileKinds.isMakefile(name)
        || FileKinds.isEngineJson(name)) {
      throw Refusal.of(Text.quoted(name) + " " + UNREADABLE, "Pack it again, as a zip.");
    }
    visitor.leaveOut(name, UNREADABLE + ". If the engine needs it, hand in a plain zip");
  }

  private static SevenZFile openSevenZip(Content content) throws IOException {
    SevenZFile.Builder builder = SevenZFile.builder().setSeekableByteChannel(content.channel());
    try {
      return builder.setMaxMemoryLimitKiB(Codecs.MEMORY_KIB).get();
    } catch (OutOfMemoryError e) {
      // The library unpacks the list of files whole, before it applies its limit.
      throw new IOException("its list of files is too large", e);
    }
  }

  /** Reading in order spares a solid archive from being unpacked again for each file. */
  private static InputStream currentEntryOf(SevenZFile archive) {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        return archive.read();
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        return archive.read(buffer, offset, length);
      }
    };
  }

  private void pass(String name, InputStream in, Upload.Visitor visitor) throws IOException {
    visitor.file(name, new MeteredStream(in, this::countKept));
  }

  private void skipRest(InputStream in) throws IOException {
    new MeteredStream(in, this::countSkipped).transferTo(OutputStream.nullOutputStream());
  }

  private void countKept(int bytes) {
    kept += bytes;
    if (kept > (long) MOST_KEPT_MIB << 20) {
      throw Quota.refusal(MOST_KEPT_MIB + " MiB for all archives together");
    }
  }

  private void countSkipped(int bytes) {
    skipped += bytes;
    if (skipped > (long) MOST_SKIPPED_MIB << 20) {
      throw Quota.refusal(MOST_SKIPPED_MIB + " MiB of clutter");
    }
  }

  private void countHeader(int bytes) {
    headerBytesLeft -= bytes;
    if (headerBytesLeft < 0) {
      throw Refusal.of("it holds a name that is too long", "Pack it again.");
    }
  }

  private void countEntry() {
    if (++entries > MOST_ENTRIES) {
      throw Quota.refusal(Text.count(MOST_ENTRIES, "name"));
    }
  }
}
