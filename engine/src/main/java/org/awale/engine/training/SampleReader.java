package org.awale.engine.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Side;
import org.awale.engine.eval.Evaluator;

/**
 * Reads the sound games of a file. A crash leaves a tail: the start of a game, or zeros where the
 * disk had not got to, or both. Anything else that is no game is damage.
 */
final class SampleReader {
  /** What a file holds: its sound games end at {@code bytes}, and {@code tailBytes} follow. */
  record Contents(SampleFormat format, String parameters, int games, long bytes, long tailBytes) {}

  private final Path file;
  private final DataInputStream in;
  private final long size;
  private final long endOfData;
  private int games;
  private long bytes;

  private SampleReader(Path file, DataInputStream in) throws IOException {
    this.file = file;
    this.in = in;
    this.size = Files.size(file);
    this.endOfData = sizeWithoutFinalZeros();
  }

  static Contents read(Path file, Consumer<Samples> taker) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return new SampleReader(file, in).readAll(taker);
    } catch (EOFException e) {
      throw damagedHeader(file);
    }
  }

  private Contents readAll(Consumer<Samples> taker) throws IOException {
    SampleFormat format = readFormat();
    String parameters = readParameters(format);
    boolean more = true;
    while (more && bytes + Short.BYTES <= size) {
      more = readGame(format, taker);
    }
    return new Contents(format, parameters, games, bytes, size - bytes);
  }

  private SampleFormat readFormat() throws IOException {
    if (size < Integer.BYTES || in.readInt() != SampleFormat.MAGIC) {
      throw new RefusedFileException(
          file + " is not a file that `engine selfplay` made, or is damaged; name another");
    }
    SampleFormat format = new SampleFormat(in.readInt());
    if (!format.isKnown()) {
      throw new RefusedFileException(
          file
              + " has format version "
              + format.version()
              + "; use a newer release, or if it is damaged, make it again");
    }
    return format;
  }

  private String readParameters(SampleFormat format) throws IOException {
    byte[] text = new byte[in.readUnsignedShort()];
    in.readFully(text);
    String parameters = new String(text, UTF_8);
    byte[] header = format.header(parameters);
    if (!parameters.matches("\\p{Print}+")
        || !endsWith(header, in.readNBytes(format.checksumBytes()), format)) {
      throw damagedHeader(file);
    }
    bytes = header.length;
    return parameters;
  }

  /** Passes on the next game, or returns false at a tail. */
  private boolean readGame(SampleFormat format, Consumer<Samples> taker) throws IOException {
    int count = in.readUnsignedShort();
    byte[] body = in.readNBytes(count * SampleFormat.SAMPLE_BYTES);
    byte[] checksum = in.readNBytes(format.checksumBytes());
    Samples game = SampleFormat.samples(body, body.length);
    // No game is empty: none can end within the plies of its random opening.
    if (count > 0
        && game.size() == count
        && (format.hasChecksums()
            ? endsWith(format.game(game, games), checksum, format)
            : isPlayable(game))) {
      taker.accept(game);
      bytes += format.gameBytes(count);
      games++;
      return true;
    }
    // A count that has grown also runs past the end, but over other games, which are no moves.
    long written = Math.max(0, endOfData - bytes - Short.BYTES);
    if (bytes + format.gameBytes(count) > endOfData
        && isPlayable(SampleFormat.samples(body, (int) Math.min(body.length, written)))) {
      return false;
    }
    throw new RefusedFileException(
        ("%s is damaged in game %s. Delete it, or cut it to the %s bytes that are sound;"
                + " the same `engine selfplay` then plays the missing games")
            .formatted(file, games + 1, bytes));
  }

  private static boolean endsWith(byte[] whole, byte[] checksum, SampleFormat format) {
    int start = whole.length - format.checksumBytes();
    return Arrays.equals(whole, start, whole.length, checksum, 0, checksum.length);
  }

  /** Whether each sample is a board that has its label's seeds, and a move to the one before it. */
  private static boolean isPlayable(Samples game) {
    for (int i = 0; i < game.size(); i++) {
      long own = game.own(i);
      long opp = game.opp(i);
      if (((own | opp) & (0xC0 * Row.ONES)) != 0
          || Row.sum(own + opp) > Board.SEEDS
          || Math.abs(game.target(i)) > Row.sum(own + opp) * Evaluator.SEED
          || Board.legalMoves(own, opp) == 0
          || (i > 0 && !leadsTo(own, opp, game.own(i - 1), game.opp(i - 1)))) {
        return false;
      }
    }
    return true;
  }

  private static boolean leadsTo(long own, long opp, long nextOwn, long nextOpp) {
    Position from = new Position(own, opp, 0, 0, Side.SOUTH);
    for (int pit = 0; pit < Row.PITS; pit++) {
      if (from.isLegal(pit) && Board.sowOwn(own, pit) == nextOpp) {
        return from.play(pit).own() == nextOwn;
      }
    }
    return false;
  }

  private long sizeWithoutFinalZeros() throws IOException {
    try (RandomAccessFile data = new RandomAccessFile(file.toFile(), "r")) {
      byte[] block = new byte[1 << 16];
      for (long end = size; end > 0; end -= block.length) {
        int length = (int) Math.min(end, block.length);
        data.seek(end - length);
        data.readFully(block, 0, length);
        for (int i = length - 1; i >= 0; i--) {
          if (block[i] != 0) {
            return end - length + i + 1;
          }
        }
      }
      return 0;
    }
  }

  private static RefusedFileException damagedHeader(Path file) {
    return new RefusedFileException(
        file + " is damaged in its header; delete it, and make it again with `engine selfplay`");
  }
}
