package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.awale.engine.board.NotationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a position of a game in an OGN file. */
final class RecordedGameOptions {
  @Option(
      names = "--ogn",
      paramLabel = "FILE",
      description = "Take the position from a file of games.")
  private @Nullable Path file;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "The game in that file, if not the first.")
  private @Nullable Integer number;

  @Option(
      names = "--ply",
      paramLabel = "N",
      description =
          "Stop after N moves of that game, counting both sides'. By default, at its end.")
  private @Nullable Integer ply;

  /**
   * Starts a position from the game as far as {@code --ply}, and tells whether a file is named,
   * here or by the given name.
   */
  boolean applyTo(PositionOptions position, Optional<Path> otherFile) throws IOException {
    if (file != null && otherFile.isPresent()) {
      throw new UsageException("name one file of games, not two");
    }
    Optional<Path> named = otherFile.or(() -> Optional.ofNullable(file));
    if (named.isEmpty()) {
      if (number != null || ply != null) {
        throw new UsageException(
            "--game and --ply need a file of games, as in: explain games.ogn --ply 20");
      }
      return false;
    }
    int wanted = number == null ? 1 : number;
    UsageException.requireRange("--game", wanted, 1, Integer.MAX_VALUE);
    OgnFile.RecordedGame game = OgnFile.read(named.get(), wanted);
    int plies = ply == null ? game.moves().length() : ply;
    UsageException.requireRange("--ply", plies, 0, game.moves().length());
    try {
      position.startFrom(game, plies);
    } catch (NotationException e) {
      throw new UsageException(named.get() + ", game " + wanted + ": " + e.getMessage(), e);
    }
    return true;
  }
}
