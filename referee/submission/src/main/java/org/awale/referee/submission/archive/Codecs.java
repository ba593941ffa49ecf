package org.awale.referee.submission.archive;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.XZInputStream;

/** Decompresses streams, with no more memory than the strongest setting of a usual tool needs. */
final class Codecs {
  /** The most memory for one stream. {@code xz -9} needs 65 MiB. */
  static final int MEMORY_KIB = 80 << 10;

  private static final int SIGNATURE_BYTES = 12;

  static {
    // Or else each of a file's blocks, however small, could cost a new dictionary.
    ArrayCache.setDefaultCache(BasicArrayCache.getInstance());
  }

  private Codecs() {}

  /** Returns a file's content without the compression that its first bytes name, if any. */
  static Optional<InputStream> decompressed(Content file) throws IOException {
    byte[] head = file.open().readNBytes(SIGNATURE_BYTES);
    if (GzipCompressorInputStream.matches(head, head.length)) {
      return Optional.of(
          GzipCompressorInputStream.builder()
              .setInputStream(file.open())
              .setDecompressConcatenated(true)
              .get());
    }
    if (BZip2CompressorInputStream.matches(head, head.length)) {
      return Optional.of(new BZip2CompressorInputStream(file.open(), true));
    }
    if (XZUtils.matches(head, head.length)) {
      return Optional.of(xz(file.open()));
    }
    return ZstdUtils.matches(head, head.length) ? Optional.of(zstd(file.open())) : Optional.empty();
  }

  static InputStream xz(InputStream in) throws IOException {
    return new XZInputStream(in, MEMORY_KIB);
  }

  /** In a zip, a version and a length come before LZMA's own five bytes of properties. */
  static InputStream lzmaInZip(InputStream raw, long size) throws IOException {
    DataInputStream in = new DataInputStream(new BufferedInputStream(raw));
    in.skipNBytes(4);
    byte properties = in.readByte();
    int dictionary = Math.min(Integer.reverseBytes(in.readInt()), MEMORY_KIB << 10);
    LZMAInputStream lzma = new LZMAInputStream(in, size, properties, dictionary);
    lzma.enableRelaxedEndCondition();
    return lzma;
  }

  static InputStream zstd(InputStream in) throws IOException {
    try {
      return new ZstdCompressorInputStream(in);
    } catch (LinkageError noLibrary) {
      // As where the temporary folder is mounted noexec. Any other format still opens there.
      throw new IOException("no library for Zstandard", noLibrary);
    }
  }
}
