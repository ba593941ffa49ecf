package org.awale.referee.submission.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** Opens zips and their entries, the same for a student's archive and for a site's download. */
public final class Zips {
  private static final int EARLY_ZSTD_METHOD = 20;

  private Zips() {}

  /** Windows writes names in this code page, unless it flags them as UTF-8. */
  public static ZipFile.Builder builder() {
    return ZipFile.builder().setCharset("IBM437");
  }

  public static ZipFile open(Content zip) throws IOException {
    return builder().setSeekableByteChannel(zip.channel()).get();
  }

  /**
   * Returns an entry's name. macOS writes UTF-8 and does not flag it. Stored fingerprints are
   * hashes of names that were read in this way.
   */
  public static String nameOf(ZipArchiveEntry entry) {
    String utf8 = new String(entry.getRawName(), UTF_8);
    return utf8.contains("\uFFFD") ? entry.getName() : utf8;
  }

  /** Returns an entry's content. The library lacks LZMA, and would give xz any memory. */
  public static InputStream read(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    int method = entry.getMethod();
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("encrypted");
    }
    if (method == ZipMethod.XZ.getCode()) {
      return Codecs.xz(zip.getRawInputStream(entry));
    }
    if (method == ZipMethod.ZSTD.getCode() || method == EARLY_ZSTD_METHOD) {
      return Codecs.zstd(zip.getRawInputStream(entry));
    }
    return method == ZipMethod.LZMA.getCode()
        ? Codecs.lzmaInZip(zip.getRawInputStream(entry), entry.getSize())
        : zip.getInputStream(entry);
  }
}
