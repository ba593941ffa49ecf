package org.awale.referee.submission.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.ByteOrderMark;
import org.awale.referee.arbiter.text.Hashes;
import org.jspecify.annotations.Nullable;

/** The bytes of one file of a submission. They never change. */
public final class Content {
  private final byte[] bytes;
  private volatile @Nullable String hash;

  /** Takes an array that nobody else changes. */
  public Content(byte[] bytes) {
    this.bytes = bytes;
  }

  public static Content of(String text) {
    return new Content(text.getBytes(UTF_8));
  }

  public int size() {
    return bytes.length;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public InputStream open() {
    return new ByteArrayInputStream(bytes);
  }

  SeekableByteChannel channel() {
    return new SeekableInMemoryByteChannel(bytes);
  }

  /** Returns the text to search in. A byte that is not UTF-8 becomes U+FFFD. */
  public String text() {
    return new String(bytes, UTF_8);
  }

  public boolean startsWith(byte[] mark) {
    return hasAt(0, mark);
  }

  public boolean startsWith(String mark) {
    return hasAt(0, mark);
  }

  public boolean contains(String text) {
    return indexOf(text, 0) >= 0;
  }

  /** Returns where a text in UTF-8 next begins, or -1. */
  public int indexOf(String text, int from) {
    byte[] wanted = text.getBytes(UTF_8);
    for (int at = from; at + wanted.length <= bytes.length; at++) {
      if (hasAt(at, wanted)) {
        return at;
      }
    }
    return -1;
  }

  public int byteAt(int index) {
    return Byte.toUnsignedInt(bytes[index]);
  }

  public boolean hasAt(int start, String text) {
    return hasAt(start, text.getBytes(UTF_8));
  }

  private boolean hasAt(int start, byte[] wanted) {
    for (int i = 0; i < wanted.length; i++) {
      if (start + i >= bytes.length || bytes[start + i] != wanted[i]) {
        return false;
      }
    }
    return true;
  }

  /** Drops UTF-8's byte order mark, which stops javac, and the CR of CRLF, which stops a script. */
  Content asUnixSavesIt() {
    byte[] mark = ByteOrderMark.UTF_8.getBytes();
    byte[] kept = new byte[bytes.length];
    int size = 0;
    for (int at = startsWith(mark) ? mark.length : 0; at < bytes.length; at++) {
      if (bytes[at] != '\r' || at + 1 == bytes.length || bytes[at + 1] != '\n') {
        kept[size++] = bytes[at];
      }
    }
    return new Content(Arrays.copyOf(kept, size));
  }

  /** Returns the hash that stored fingerprints are made of, which takes a character for a byte. */
  public String hash() {
    String known = hash;
    if (known == null) {
      known = Hashes.ofText(new String(bytes, ISO_8859_1));
      hash = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Content content && Arrays.equals(bytes, content.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }
}
