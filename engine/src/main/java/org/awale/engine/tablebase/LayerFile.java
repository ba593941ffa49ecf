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

/**
 * The file of one {@link Layer}, with the boards in the order of their {@link Ranking}. Its numbers
 * are big-endian.
 *
 * <pre>
 * 8 bytes           AWALE-TB
 * 4                 the version
 * 2, 2              the seeds at which the rule set ends a game, and the seeds on these boards
 * 2 for each board  from the lowest bit: the seeds that the mover secures (5 bits), those that
 *                   the opponent secures (5), and the estimate plus 32 (6)
 * 1 for each board  the move towards the lower bound (3 bits), and that towards the low end of
 *                   the range (3); 7 is none
 * 1 for each board  only up to 10 seeds: how far the range reaches below the estimate (the low
 *                   4 bits) and above it
 * 4                 a CRC-32C of all before it
 * </pre>
 */
final class LayerFile {
  static final int VERSION = 2;

  /** It has no ranges, and splits every cycle's seeds evenly. */
  static final int VERSION_WITH_EVEN_CYCLES = 1;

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

  void write(SolvedLayer solved, int version) throws IOException {
    AtomicFile.write(path, channel -> writeContent(solved, version, channel));
  }

  /** Checks the whole file and maps it. */
  Layer open() throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      int version = check(channel);
      long bytes = Layer.bytes(seeds, version);
      ByteBuffer[] chunks = new ByteBuffer[(int) ((bytes - 1) / Layer.CHUNK_BYTES) + 1];
      for (int chunk = 0; chunk < chunks.length; chunk++) {
        long start = (long) chunk * Layer.CHUNK_BYTES;
        long length = Math.min(Layer.CHUNK_BYTES, bytes - start);
        chunks[chunk] = channel.map(FileChannel.MapMode.READ_ONLY, HEADER_BYTES + start, length);
      }
      return new Layer(seeds, version, chunks);
    }
  }

  private ByteBuffer header(int version) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(MAGIC).putInt(version);
    return header.putShort((short) rules.fewSeeds()).putShort((short) seeds).flip();
  }

  private void writeContent(SolvedLayer solved, int version, FileChannel channel)
      throws IOException {
    CRC32C checksum = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).put(header(version));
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
    for (long rank = 0; rank < boards && Layer.scoresCycles(seeds, version); rank++) {
      if (!buffer.put(solved.range(rank)).hasRemaining()) {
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
  private int check(FileChannel channel) throws IOException {
    int version = checkHeader(read(channel, 0, ByteBuffer.allocate(HEADER_BYTES)));
    long end = HEADER_BYTES + Layer.bytes(seeds, version);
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
    return version;
  }

  private int checkHeader(ByteBuffer found) throws DamagedTableException {
    if (!found.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
      throw refusal("it is not an endgame table");
    }
    int version = found.getInt(MAGIC.length);
    if (version != VERSION && version != VERSION_WITH_EVEN_CYCLES) {
      throw refusal(
          "its format is version " + version + ", and this engine reads up to " + VERSION);
    }
    if (!found.equals(header(version))) {
      throw refusal("it is not the " + rules + " table of " + seeds + " seeds");
    }
    return version;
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
