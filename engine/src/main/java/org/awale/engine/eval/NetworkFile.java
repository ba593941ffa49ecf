package org.awale.engine.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.CRC32;
import org.awale.engine.io.AtomicFile;

/**
 * A network on disk, big-endian: {@code AWNN}, the version, the width and the CRC-32 of the weights
 * as 32-bit numbers, then a row of 16-bit weights for each feature.
 */
public final class NetworkFile {
  public static final int MAX_WIDTH = 2048;

  private static final int MAGIC = 0x4157_4E4E;
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 16;

  /** Java reads the network when this class is first used. */
  private static final class BuiltIn {
    private static final Network NETWORK = readBuiltIn();
  }

  private NetworkFile() {}

  /** Returns the network that ships in the jar, of which the process has one copy. */
  public static Network builtIn() {
    return BuiltIn.NETWORK;
  }

  private static Network readBuiltIn() {
    String name = "awale.net";
    try (InputStream in = Objects.requireNonNull(NetworkFile.class.getResourceAsStream(name))) {
      return read(in, name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a network, and refuses a damaged one by name. */
  public static Network read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + " is not a file; name a network that `engine train` made");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  private static Network read(InputStream in, String name) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
    if (header.limit() < HEADER_BYTES || header.getInt() != MAGIC) {
      throw new IOException(
          name + " is not a network, or is damaged; make one with `engine train`");
    }
    int version = header.getInt();
    if (version != VERSION) {
      throw new IOException(
          name
              + " has format version "
              + version
              + "; use a newer release, or if it is damaged, copy it again");
    }
    int width = header.getInt();
    boolean validWidth = width > 0 && width <= MAX_WIDTH && width % Network.LANES == 0;
    byte[] body = in.readNBytes(validWidth ? bodyBytes(width) : 0);
    if (!validWidth
        || body.length < bodyBytes(width)
        || in.read() >= 0
        || checksum(body) != header.getInt()) {
      throw new IOException(name + " is damaged; copy or train it again");
    }
    ShortBuffer numbers = ByteBuffer.wrap(body).asShortBuffer();
    short[][] weights = new short[Features.COUNT][width];
    for (short[] row : weights) {
      numbers.get(row);
    }
    return new Network(weights);
  }

  public static void write(Network network, Path file) throws IOException {
    byte[] body = body(network);
    ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + body.length);
    bytes.putInt(MAGIC).putInt(VERSION).putInt(network.width()).putInt(checksum(body)).put(body);
    AtomicFile.write(file, channel -> Channels.newOutputStream(channel).write(bytes.array()));
  }

  /** A short name for a network's weights. */
  public static String fingerprint(Network network) {
    return Integer.toHexString(checksum(body(network)));
  }

  private static byte[] body(Network network) {
    ByteBuffer body = ByteBuffer.allocate(bodyBytes(network.width()));
    for (int feature = 0; feature < Features.COUNT; feature++) {
      for (int neuron = 0; neuron < network.width(); neuron++) {
        body.putShort((short) network.weight(feature, neuron));
      }
    }
    return body.array();
  }

  private static int bodyBytes(int width) {
    return Features.COUNT * width * Short.BYTES;
  }

  private static int checksum(byte[] body) {
    CRC32 crc = new CRC32();
    crc.update(body);
    return (int) crc.getValue();
  }
}
