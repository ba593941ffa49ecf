package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.text.Normalizer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Where one file lies in a zip. It is read from there, because opening the zip anew for each
 * student would read the whole class's directory each time.
 */
record ZipMember(String path, long time, long offset, long packedSize, int method, long crc) {
  private static final int HEADER_BYTES = 30;
  private static final int HEADER_SIGNATURE = 0x04034b50;
  private static final int NAME_LENGTH_AT = 26;
  private static final int EXTRA_LENGTH_AT = 28;
  private static final int ENCRYPTED = -1;

  static ZipMember of(ZipArchiveEntry entry) {
    // Windows flags its UTF-8 names or uses its code page; macOS writes UTF-8 unflagged.
    String utf8 = new String(entry.getRawName(), UTF_8);
    String written = utf8.contains("\uFFFD") ? entry.getName() : utf8;
    return new ZipMember(
        Normalizer.normalize(written, Normalizer.Form.NFC)
            .replace('\\', '/')
            .replaceFirst("^(?:\\.?/)++", ""),
        entry.getTime(),
        entry.getLocalHeaderOffset(),
        entry.getCompressedSize(),
        entry.getGeneralPurposeBit().usesEncryption() ? ENCRYPTED : entry.getMethod(),
        entry.getCrc());
  }

  boolean isFile() {
    return !path.isEmpty() && !path.endsWith("/");
  }

  /** Returns its content, which throws an {@link InputException} where it is damaged. */
  InputStream open(FileChannel zip) throws IOException {
    InputStream in = new BufferedInputStream(Channels.newInputStream(zip.position(offset)));
    ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
    if (header.limit() < HEADER_BYTES || header.getInt(0) != HEADER_SIGNATURE) {
      throw damaged();
    }
    in.readNBytes(header.getChar(NAME_LENGTH_AT) + header.getChar(EXTRA_LENGTH_AT));
    InputStream packed =
        BoundedInputStream.builder().setInputStream(in).setMaxCount(packedSize).get();
    CRC32 sum = new CRC32();
    return new ProxyInputStream(new CheckedInputStream(unpacked(packed), sum)) {
      @Override
      protected void afterRead(int count) {
        if (count < 0 && sum.getValue() != crc) {
          throw damaged();
        }
      }

      @Override
      protected void handleIOException(IOException e) throws IOException {
        if (e instanceof ZipException || e instanceof EOFException || isDeflate64()) {
          throw damaged();
        }
        throw e;
      }
    };
  }

  private InputStream unpacked(InputStream packed) {
    if (method == ZipEntry.STORED) {
      return packed;
    }
    if (isDeflate64()) {
      return new Deflate64CompressorInputStream(packed);
    }
    if (method != ZipEntry.DEFLATED) {
      throw damaged();
    }
    DeflateParameters raw = new DeflateParameters();
    raw.setWithZlibHeader(false);
    return new DeflateCompressorInputStream(packed, raw);
  }

  private boolean isDeflate64() {
    return method == ZipMethod.ENHANCED_DEFLATED.getCode();
  }

  private InputException damaged() {
    return new InputException(
        Text.quoted(path.substring(path.lastIndexOf('/') + 1))
            + " is damaged, encrypted or packed in an unknown way in the site's archive."
            + " Download the submissions again.");
  }
}
