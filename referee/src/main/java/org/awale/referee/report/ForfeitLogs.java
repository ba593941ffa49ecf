package org.awale.referee.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.match.GameRecord;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Manifest;

/** Writes the evidence of each forfeit to {@code logs/ID.log}. */
final class ForfeitLogs implements Export {
  private final Path logs;

  ForfeitLogs(Path folder, Manifest manifest, TournamentReader archive) throws IOException {
    logs = Files.createDirectories(folder.resolve("logs"));
    List<String> outdated = new ArrayList<>();
    archive.forEachReplacedForfeit(outdated::add);
    for (String id : outdated) {
      Files.deleteIfExists(file(id));
    }
  }

  @Override
  public void add(GameRecord game) throws IOException {
    if (!game.evidence().isEmpty()) {
      Files.write(
          file(game.key().id()), (GameText.heading(game) + GameText.verdict(game)).getBytes(UTF_8));
    }
  }

  private Path file(String id) {
    return logs.resolve(Path.of(id + ".log").getFileName());
  }
}
