package org.awale.engine.tablebase;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.awale.engine.board.RuleSet;
import org.awale.engine.io.AtomicFile;

/** The file of one {@link Layer}: a header, the layer's bytes, and a CRC-32C of both. */
final class LayerFile {
  static final int VERSION = 1;
  static final int HEADER_BYTES = 16;

  private static final byte[] MAGIC = "AWALE-TB".getBytes(US_ASCII);
  private static final int BUFFER_BYTES = 1 << 18;

  private final Path path;
  private final RuleSet rules;
  private final int seeds;

  LayerFile(Path folder, RuleSet rules, int seeds) {
    this.path = folder.resolve(rules + "-" + (seeds < 10 ? "0" : "") + seeds + ".tb");
    this.rules = rules;
    this.seeds = seeds;
  }

  Path path() {
    return path;
  }

  boolean exists() {
    return Files.exists(path);
  }

  void write(LayerSolver solved) throws IOException {
    AtomicFile.write(path, channel -> writeContent(solved, channel));
  }

  /** Checks the whole file and maps it. */
  Layer open() throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      check(channel);
      long bytes = Layer.bytes(seeds);
      ByteBuffer[] chunks = new ByteBuffer[(int) ((bytes - 1) / Layer.CHUNK_BYTES) + 1];
      for (int chunk = 0; chunk < chunks.length; chunk++) {
        long start = (long) chunk * Layer.CHUNK_BYTES;
        long length = Math.min(Layer.CHUNK_BYTES, bytes - start);
        chunks[chunk] = channel.map(FileChannel.MapMode.READ_ONLY, HEADER_BYTES + start, length);
      }
      return new Layer(seeds, chunks);
    }
  }

  private ByteBuffer header() {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(MAGIC).putInt(VERSION);
    return header.putShort((short) rules.fewSeeds()).putShort((short) seeds).flip();
  }

  private void writeContent(LayerSolver solved, FileChannel channel) throws IOException {
    CRC32C checksum = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).put(header());
    long boards = Ranking.boards(seeds);
    for (long rank = 0; rank < boards; rank++) {
      if (!buffer.putChar(solved.value(rank)).hasRemaining()) {
        drain(buffer, checksum, channel);
      }
    }
    for (long rank = 0; rank < boards; rank++) {
      if (!buffer.put(solved.moves(rank)).hasRemaining()) {
        drain(buffer, checksum, channel);
      }
    }
    drain(buffer, checksum, channel);
    drain(buffer.putInt((int) checksum.getValue()), checksum, channel);
  }

  private static void drain(ByteBuffer buffer, CRC32C checksum, FileChannel channel)
      throws IOException {
    checksum.update(buffer.flip().duplicate());
    while (buffer.hasRemaining()) {
      channel.write(buffer);
    }
    buffer.clear();
  }

  // Reading through the mapping instead would count every page against the process's memory.
  private void check(FileChannel channel) throws IOException {
    checkHeader(read(channel, 0, ByteBuffer.allocate(HEADER_BYTES)));
    long end = HEADER_BYTES + Layer.bytes(seeds);
    if (channel.size() != end + Integer.BYTES) {
      throw refusal("it has " + channel.size() + " bytes, not " + (end + Integer.BYTES));
    }
    CRC32C checksum = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    for (long at = 0; at < end; at += BUFFER_BYTES) {
      checksum.update(
          read(channel, at, buffer.clear().limit((int) Math.min(BUFFER_BYTES, end - at))));
    }
    if (read(channel, end, buffer.clear().limit(Integer.BYTES)).getInt()
        != (int) checksum.getValue()) {
      throw refusal("its checksum is wrong");
    }
  }

  private void checkHeader(ByteBuffer found) throws DamagedTableException {
    if (!found.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
      throw refusal("it is not an endgame table");
    }
    int version = found.getInt(MAGIC.length);
    if (version != VERSION) {
      throw refusal("its format is version " + version + ", and this engine reads " + VERSION);
    }
    if (!found.equals(header())) {
      throw refusal("it is not the " + rules + " table of " + seeds + " seeds");
    }
  }

  private ByteBuffer read(FileChannel channel, long at, ByteBuffer buffer) throws IOException {
    while (buffer.hasRemaining()) {
      if (channel.read(buffer, at + buffer.position()) < 0) {
        throw refusal("it is cut short");
      }
    }
    return buffer.flip();
  }

  DamagedTableException refusal(String cause) {
    return new DamagedTableException(
        path + " is refused: " + cause + ". Delete it, and run awale engine tablebase again");
  }
}
