package org.awale.engine.training;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.awale.engine.io.Destination;
import org.awale.engine.io.WriteFailedException;
import org.awale.engine.training.SampleReader.Contents;

/**
 * Self-play games on disk, in a {@link SampleFormat}. A tail that a crash left is ignored with a
 * notice, and overwritten on resuming.
 */
public final class SampleFile implements Closeable {
  private final Path file;
  private final boolean isStream;
  private final FileChannel channel;
  private final SampleFormat format;
  private int games;
  private long bytes;

  private SampleFile(Path file, Contents contents) throws IOException {
    this.file = file;
    this.format = contents.format();
    this.games = contents.games();
    this.bytes = contents.bytes();
    this.isStream = Destination.isStream(file);
    this.channel =
        isStream
            ? Destination.openStream(file)
            : FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /**
   * Creates a file, or opens one that a run with the same parameters began, to add games to it. A
   * file keeps the version that it was begun in.
   */
  public static SampleFile resume(Path file, String parameters, Consumer<String> notices)
      throws IOException {
    boolean fresh = !isBegun(file);
    Contents contents =
        fresh
            ? new Contents(SampleFormat.CURRENT, parameters, 0, 0, 0)
            : SampleReader.read(file, game -> {});
    if (!contents.parameters().equals(parameters)) {
      throw new RefusedFileException(
          file
              + " was begun with `"
              + contents.parameters()
              + "`; repeat that, or name a new file");
    }
    noteTail(file, contents, "dropped", notices);
    SampleFile opened = new SampleFile(file, contents);
    try {
      opened.dropUnfinishedGame();
      if (fresh) {
        opened.write(contents.format().header(parameters));
      }
    } catch (IOException e) {
      opened.channel.close();
      throw e;
    }
    return opened;
  }

  /** Whether there is such a file, and a run with these parameters began it. */
  public static boolean wasBegunWith(Path file, String parameters) throws IOException {
    return isBegun(file) && SampleReader.read(file, game -> {}).parameters().equals(parameters);
  }

  private static boolean isBegun(Path file) throws IOException {
    return !Destination.isStream(file) && Files.exists(file) && Files.size(file) > 0;
  }

  /** Reads the samples of several files, in order. */
  public static Samples read(List<Path> files, Consumer<String> notices) throws IOException {
    long room = 0;
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new RefusedFileException(
            file + " is not a file; name one that `engine selfplay` made");
      }
      room += Files.size(file) / SampleFormat.SAMPLE_BYTES;
    }
    long limit = Math.min(Samples.MAX_SIZE, Runtime.getRuntime().maxMemory() / 28);
    if (room > limit) {
      throw new RefusedFileException(
          room + " samples are more than the " + limit + " that fit; give fewer, or raise -Xmx");
    }
    Samples samples = new Samples((int) room);
    for (Path file : files) {
      noteTail(file, SampleReader.read(file, samples::addAll), "ignored", notices);
    }
    return samples;
  }

  /** The games in the file. */
  public int games() {
    return games;
  }

  void append(Samples game) throws IOException {
    write(format.game(game, games));
    games++;
  }

  /** Returns only when the games are on the disk, and under the file's name. */
  @Override
  public void close() throws IOException {
    if (isStream) {
      channel.close();
      return;
    }
    try (channel) {
      channel.force(false);
    } catch (IOException e) {
      throw new WriteFailedException(file, e);
    }
    if (!Files.exists(file) || Files.size(file) != bytes) {
      throw new IOException(
          file + " was moved or changed by another program meanwhile; run the command again");
    }
  }

  private void write(byte[] record) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(record);
    try {
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
    } catch (IOException e) {
      dropUnfinishedGame();
      throw new WriteFailedException(file, e);
    }
    bytes += record.length;
  }

  private void dropUnfinishedGame() throws IOException {
    if (!isStream) {
      channel.truncate(bytes).position(bytes);
    }
  }

  private static void noteTail(
      Path file, Contents contents, String fate, Consumer<String> notices) {
    if (contents.tailBytes() > 0) {
      notices.accept(
          "%s has %s whole games. The %s bytes after them are cut short or zero, as after a crash, and are %s"
              .formatted(file, contents.games(), contents.tailBytes(), fate));
    }
  }
}
