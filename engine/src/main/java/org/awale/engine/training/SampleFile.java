package org.awale.engine.training;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/**
 * Self-play games on disk, big-endian: {@code AWSP}, the version, and the parameters as text; then
 * for each game a 16-bit count and that many samples of 14 bytes (the target and the two rows). A
 * last game that a kill cut short is ignored, and overwritten on resuming.
 */
public final class SampleFile implements Closeable {
  private static final int MAGIC = 0x4157_5350;
  private static final int VERSION = 1;
  private static final int SAMPLE_BYTES = 14;
  private static final int HEADER_BYTES = 10;
  private static final long ROW = (1L << 48) - 1;

  private record Contents(String parameters, int games, long bytes) {}

  private final DataOutputStream out;
  private int games;

  private SampleFile(FileChannel channel, int games) {
    this.out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
    this.games = games;
  }

  /** Creates a file, or opens one that a run with the same parameters began, to add games to it. */
  public static SampleFile resume(Path file, String parameters) throws IOException {
    boolean fresh = !Files.exists(file) || Files.size(file) == 0;
    Contents contents = fresh ? new Contents(parameters, 0, 0) : scan(file, game -> {});
    if (!contents.parameters().equals(parameters)) {
      throw new RefusedFileException(
          file
              + " was begun with `"
              + contents.parameters()
              + "`; repeat that, or name a new file");
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    channel.truncate(contents.bytes()).position(contents.bytes());
    SampleFile opened = new SampleFile(channel, contents.games());
    if (fresh) {
      opened.out.writeInt(MAGIC);
      opened.out.writeInt(VERSION);
      opened.out.writeUTF(parameters);
      opened.out.flush();
    }
    return opened;
  }

  /** Reads the samples of several files, in order. */
  public static Samples read(List<Path> files) throws IOException {
    long room = 0;
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new RefusedFileException(
            file + " is not a file; name one that `engine selfplay` made");
      }
      room += Files.size(file) / SAMPLE_BYTES;
    }
    long limit = Math.min(Samples.MAX_SIZE, Runtime.getRuntime().maxMemory() / 28);
    if (room > limit) {
      throw new RefusedFileException(
          room + " samples are more than the " + limit + " that fit; give fewer, or raise -Xmx");
    }
    Samples samples = new Samples((int) room);
    for (Path file : files) {
      try {
        scan(file, game -> decode(game, samples));
      } catch (IllegalArgumentException e) {
        throw new RefusedFileException(
            file + " is damaged; make it again with `engine selfplay`", e);
      }
    }
    return samples;
  }

  /** The games in the file. */
  public int games() {
    return games;
  }

  void append(Samples game) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES + game.size() * SAMPLE_BYTES);
    bytes.putShort((short) game.size());
    for (int i = 0; i < game.size(); i++) {
      bytes.putLong(((long) game.target(i) << 48) | game.own(i));
      bytes.putShort((short) (game.opp(i) >>> 32)).putInt((int) game.opp(i));
    }
    out.write(bytes.array());
    games++;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private static void decode(ByteBuffer game, Samples samples) {
    while (game.hasRemaining()) {
      long first = game.getLong();
      long own = first & ROW;
      long opp = ((game.getShort() & 0xFFFFL) << 32) | (game.getInt() & 0xFFFF_FFFFL);
      if (((own | opp) & (0xC0 * Row.ONES)) != 0 || Row.sum(own + opp) > Board.SEEDS) {
        throw new IllegalArgumentException("not a board");
      }
      samples.add(own, opp, (int) (first >> 48));
    }
  }

  private static Contents scan(Path file, Consumer<ByteBuffer> reader) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      long size = Files.size(file);
      if (size < HEADER_BYTES || in.readInt() != MAGIC) {
        throw new RefusedFileException(
            file + " is not a file that `engine selfplay` made; name another");
      }
      int version = in.readInt();
      if (version != VERSION) {
        throw new RefusedFileException(
            file + " has format version " + version + "; use a newer release");
      }
      byte[] parameters = in.readNBytes(in.readUnsignedShort());
      long bytes = HEADER_BYTES + (long) parameters.length;
      int games = 0;
      while (bytes + Short.BYTES <= size) {
        int length = in.readUnsignedShort() * SAMPLE_BYTES;
        if (bytes + Short.BYTES + length > size) {
          break;
        }
        reader.accept(ByteBuffer.wrap(in.readNBytes(length)));
        bytes += Short.BYTES + length;
        games++;
      }
      return new Contents(new String(parameters, StandardCharsets.UTF_8), games, bytes);
    }
  }
}
