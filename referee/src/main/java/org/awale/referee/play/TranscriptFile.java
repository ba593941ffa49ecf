package org.awale.referee.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.awale.referee.match.GameKey;
import org.awale.referee.player.Transcript;
import org.awale.referee.rules.Side;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.RunFailure;
import org.jspecify.annotations.Nullable;

/** Writes every protocol line of one game to a file, for {@code --debug}. */
final class TranscriptFile implements AutoCloseable {
  private final @Nullable PrintWriter out;
  private final long origin = System.nanoTime();

  /** Writes nothing if there is no folder. */
  TranscriptFile(@Nullable Path folder, GameKey key) {
    try {
      out =
          folder == null
              ? null
              : new PrintWriter(
                  Files.newBufferedWriter(
                      Files.createDirectories(folder).resolve(key.id() + ".transcript")));
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write a transcript in " + folder + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  Consumer<Transcript.Line> on(Side side) {
    PrintWriter file = out;
    if (file == null) {
      return line -> {};
    }
    return line ->
        file.println(
            side.title()
                + new Transcript.Line(System.nanoTime() - origin, line.sent(), line.text())
                    .display());
  }

  @Override
  public void close() {
    if (out != null) {
      out.close();
      if (out.checkError()) {
        throw new RunFailure(
            "cannot write a transcript. Free some disk space, or run without --debug.");
      }
    }
  }
}
