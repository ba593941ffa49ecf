package org.awale.engine.eval;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.awale.engine.io.AtomicFile;

/**
 * A network on disk, big-endian: {@code AWNN}, the version, the width and the CRC-32 of the weights
 * as 32-bit numbers, then a row of weights for each input. Version 1 is a {@link PairNetwork}, with
 * weights of 16 bits in which 1,024 stands for 1. Version 2 is a {@link PatternNetwork}, with
 * weights of 8 bits in which 64 does.
 */
public final class NetworkFile {
  public static final int MAX_WIDTH = 2048;

  private static final int MAGIC = 0x4157_4E4E;
  private static final int PAIRS_VERSION = 1;
  private static final int PATTERNS_VERSION = 2;
  private static final int HEADER_BYTES = 16;
  private static final int BUFFER_BYTES = 1 << 16;

  // Java reads each network when its class is first used.
  private static final class BuiltIn {
    private static final Network NETWORK = readResource("awale.net");
  }

  private static final class OfLevels {
    private static final Network NETWORK = readResource("levels.net");
  }

  private NetworkFile() {}

  /** The network of full strength, of which the process has one copy. */
  public static Network builtIn() {
    return BuiltIn.NETWORK;
  }

  /** The network of levels 1 to 9, which never changes. */
  public static Network ofLevels() {
    return OfLevels.NETWORK;
  }

  /** Reads a network, and refuses a damaged one by name. */
  public static Network read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + " is not a file; name a network that `engine train` made");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, Files.size(file), file.toString());
    }
  }

  public static void write(Network network, Path file) throws IOException {
    byte[] body = body(network);
    ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + body.length).putInt(MAGIC);
    bytes.putInt(network instanceof PairNetwork ? PAIRS_VERSION : PATTERNS_VERSION);
    bytes.putInt(network.width()).putInt(checksum(body)).put(body);
    AtomicFile.write(file, channel -> Channels.newOutputStream(channel).write(bytes.array()));
  }

  /** A short name for a network's weights. */
  public static String fingerprint(Network network) {
    return Integer.toHexString(checksum(body(network)));
  }

  private static Network readResource(String name) {
    try (InputStream in = Objects.requireNonNull(NetworkFile.class.getResourceAsStream(name))) {
      return read(in, in.available(), name); // a jar's stream knows its entry's size
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Network read(InputStream in, long size, String name) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
    if (header.limit() < HEADER_BYTES || header.getInt() != MAGIC) {
      throw new IOException(
          name + " is not a network, or is damaged; make one with `engine train`");
    }
    int version = header.getInt();
    if (version != PAIRS_VERSION && version != PATTERNS_VERSION) {
      throw new IOException(
          name
              + " has format version "
              + version
              + "; use a newer release, or if it is damaged, copy it again");
    }
    int width = header.getInt();
    long neuronBytes =
        version == PAIRS_VERSION ? Short.BYTES * PairFeatures.COUNT : PatternFeatures.COUNT;
    if (width > 0
        && width <= MAX_WIDTH
        && width % Network.LANES == 0
        && size == HEADER_BYTES + width * neuronBytes) {
      CRC32 checksum = new CRC32();
      DataInputStream body =
          new DataInputStream(
              new BufferedInputStream(new CheckedInputStream(in, checksum), BUFFER_BYTES));
      Network network =
          version == PAIRS_VERSION
              ? readPairs(body, width)
              : new PatternNetwork(width, (input, row) -> body.readFully(row));
      if ((int) checksum.getValue() == header.getInt()) {
        return network;
      }
    }
    throw new IOException(name + " is damaged; copy or train it again");
  }

  private static Network readPairs(DataInputStream body, int width) throws IOException {
    short[][] weights = new short[PairFeatures.COUNT][width];
    byte[] bytes = new byte[Short.BYTES * width];
    for (short[] row : weights) {
      body.readFully(bytes);
      ByteBuffer.wrap(bytes).asShortBuffer().get(row);
    }
    return new PairNetwork(weights);
  }

  private static byte[] body(Network network) {
    return network instanceof PairNetwork pairs
        ? pairs.toBytes()
        : ((PatternNetwork) network).toBytes();
  }

  private static int checksum(byte[] body) {
    CRC32 crc = new CRC32();
    crc.update(body);
    return (int) crc.getValue();
  }
}
