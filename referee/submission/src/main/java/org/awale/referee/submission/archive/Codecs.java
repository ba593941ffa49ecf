package org.awale.referee.submission.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.XZInputStream;

/** Decompresses streams, with no more memory than the strongest setting of a usual tool needs. */
public final class Codecs {
  /** {@code xz -9} needs 65 MiB. */
  static final int MEMORY_KIB = 80 << 10;

  private static final int EARLY_ZSTD_METHOD = 20;

  static {
    // Or else each of a file's blocks, however small, could cost a new dictionary.
    ArrayCache.setDefaultCache(BasicArrayCache.getInstance());
  }

  private Codecs() {}

  /** Returns a file's content without the compression that its first bytes name, if any. */
  static Optional<InputStream> decompressed(String content) throws IOException {
    if (content.startsWith("\u001f\u008b")) {
      return Optional.of(
          GzipCompressorInputStream.builder()
              .setInputStream(bytes(content))
              .setDecompressConcatenated(true)
              .get());
    }
    if (content.startsWith("BZh")) {
      return Optional.of(new BZip2CompressorInputStream(bytes(content), true));
    }
    if (content.startsWith("\u00fd7zXZ")) {
      return Optional.of(new XZInputStream(bytes(content), MEMORY_KIB));
    }
    return content.startsWith("(\u00b5/\u00fd")
        ? Optional.of(zstd(bytes(content)))
        : Optional.empty();
  }

  /** Returns the content of a zip's entry. */
  static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    int method = entry.getMethod();
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("encrypted");
    }
    if (method == ZipMethod.XZ.getCode()) {
      return new XZInputStream(zip.getRawInputStream(entry), MEMORY_KIB);
    }
    if (method == ZipMethod.ZSTD.getCode() || method == EARLY_ZSTD_METHOD) {
      return zstd(zip.getRawInputStream(entry));
    }
    return method == ZipMethod.LZMA.getCode()
        ? lzma(zip.getRawInputStream(entry), entry.getSize())
        : zip.getInputStream(entry);
  }

  public static InputStream bytes(String content) {
    return new ByteArrayInputStream(content.getBytes(ISO_8859_1));
  }

  /** In a zip, a version and a length come before LZMA's own five bytes of properties. */
  private static InputStream lzma(InputStream raw, long size) throws IOException {
    DataInputStream in = new DataInputStream(new BufferedInputStream(raw));
    in.skipNBytes(4);
    byte properties = in.readByte();
    int dictionary = Math.min(Integer.reverseBytes(in.readInt()), MEMORY_KIB << 10);
    LZMAInputStream lzma = new LZMAInputStream(in, size, properties, dictionary);
    lzma.enableRelaxedEndCondition();
    return lzma;
  }

  private static InputStream zstd(InputStream in) throws IOException {
    try {
      return new ZstdCompressorInputStream(in);
    } catch (LinkageError noLibrary) {
      // As where the temporary folder is mounted noexec. Any other format still opens there.
      throw new IOException("no library for Zstandard", noLibrary);
    }
  }
}
