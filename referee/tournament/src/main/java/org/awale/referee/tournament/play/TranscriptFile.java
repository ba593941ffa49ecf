package org.awale.referee.tournament.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumMap;
import java.util.Map;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.RunFailure;

/**
 * Writes every protocol line of one game to a file, with the engines' stderr, for {@code --debug}.
 */
final class TranscriptFile implements AutoCloseable {
  private static final int MOST_STDERR_CHARS = 4 << 20;

  private final Path file;
  private final PrintWriter out;
  private final long origin = System.nanoTime();
  private final Map<Side, Integer> stderrChars = new EnumMap<>(Side.class);
  private boolean closed;

  TranscriptFile(Path folder, GameKey key) {
    file = folder.resolve(key.id() + ".transcript");
    try {
      Files.createDirectories(folder);
      out = new PrintWriter(Files.newBufferedWriter(file));
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write a transcript in " + folder + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  synchronized void addProtocol(Side side, Transcript.Line line) {
    add(side, line.sent() ? '>' : '<', line.text());
  }

  synchronized void addStderr(Side side, String line) {
    if (stderrChars.getOrDefault(side, 0) <= MOST_STDERR_CHARS) {
      boolean fits = stderrChars.merge(side, line.length() + 1, Integer::sum) <= MOST_STDERR_CHARS;
      add(
          side,
          '!',
          fits ? line : "(the rest of its stderr in this game is left out: the limit is 4 MiB)");
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    out.close();
    if (out.checkError()) {
      throw new RunFailure(
          "cannot write a transcript. Free some disk space, or run without --debug.");
    }
  }

  private void add(Side side, char mark, String text) {
    String line = side.title() + Transcript.display(System.nanoTime() - origin, mark, text) + "\n";
    if (!closed) {
      out.print(line);
      return;
    }
    try {
      // Stderr is read by another thread, so its last lines can come after the game has ended.
      Files.writeString(file, line, StandardOpenOption.APPEND);
    } catch (IOException e) {
      // Whatever is wrong with the folder stops the run at the next transcript, or at the exports.
    }
  }
}
