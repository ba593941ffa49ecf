package org.awale.engine.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * The bytes of a file of self-play games, big-endian: {@code AWSP}, the version, and the parameters
 * as a 16-bit length and text. Then each game has a 16-bit count and that many samples, the last
 * position first. A sample is its target in hundredths of a seed (16 bits), the mover's row and the
 * other row (a byte a pit, the last pit first).
 *
 * <p>From version 2, a checksum follows the header and each game. It is their CRC-32C, XOR the
 * game's number from 0, or -1 for the header.
 */
record SampleFormat(int version) {
  static final int MAGIC = 0x4157_5350;
  static final int SAMPLE_BYTES = 14;
  static final SampleFormat CURRENT = new SampleFormat(2);

  private static final long ROW = (1L << 48) - 1;

  boolean isKnown() {
    return version >= 1 && version <= CURRENT.version;
  }

  boolean hasChecksums() {
    return version >= 2;
  }

  int checksumBytes() {
    return hasChecksums() ? Integer.BYTES : 0;
  }

  byte[] header(String parameters) {
    byte[] text = parameters.getBytes(UTF_8);
    ByteBuffer bytes =
        ByteBuffer.allocate(2 * Integer.BYTES + Short.BYTES + text.length + checksumBytes());
    return finish(bytes.putInt(MAGIC).putInt(version).putShort((short) text.length).put(text), -1);
  }

  int gameBytes(int samples) {
    return Short.BYTES + samples * SAMPLE_BYTES + checksumBytes();
  }

  /** The bytes of the game that has a given number in its file, from 0. */
  byte[] game(Samples game, int number) {
    ByteBuffer bytes = ByteBuffer.allocate(gameBytes(game.size())).putShort((short) game.size());
    for (int i = 0; i < game.size(); i++) {
      bytes.putLong(((long) game.target(i) << 48) | game.own(i));
      bytes.putShort((short) (game.opp(i) >>> 32)).putInt((int) game.opp(i));
    }
    return finish(bytes, number);
  }

  /** Reads as many samples as the bytes hold whole. */
  static Samples samples(byte[] bytes, int length) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length);
    Samples samples = new Samples(length / SAMPLE_BYTES);
    while (buffer.remaining() >= SAMPLE_BYTES) {
      long first = buffer.getLong();
      long opp = ((buffer.getShort() & 0xFFFFL) << 32) | (buffer.getInt() & 0xFFFF_FFFFL);
      samples.add(first & ROW, opp, (int) (first >> 48));
    }
    return samples;
  }

  /** The number goes into the checksum, so that a game that is lost or doubled shows too. */
  private byte[] finish(ByteBuffer bytes, int number) {
    if (hasChecksums()) {
      CRC32C checksum = new CRC32C();
      checksum.update(bytes.duplicate().flip());
      bytes.putInt((int) checksum.getValue() ^ number);
    }
    byte[] whole = new byte[bytes.position()];
    bytes.get(0, whole);
    return whole;
  }
}
