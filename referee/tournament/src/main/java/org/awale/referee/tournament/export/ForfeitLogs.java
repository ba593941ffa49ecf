package org.awale.referee.tournament.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.text.GameText;

/** Writes the evidence of each forfeit that counts to {@code logs/ID.log}. */
final class ForfeitLogs implements Export {
  private final Path logs;
  private final Contest contest;

  ForfeitLogs(Path folder, Contest contest, TournamentReader reader) throws IOException {
    this.contest = contest;
    logs = Files.createDirectories(folder.resolve("logs"));
    List<String> outdated = new ArrayList<>();
    reader.forEachUncountedForfeit(outdated::add);
    for (String id : outdated) {
      Files.deleteIfExists(file(id));
    }
  }

  @Override
  public void add(RuledGame game) throws IOException {
    if (!game.played().evidence().isEmpty()) {
      Files.write(
          file(game.key().id()),
          (GameText.heading(contest, game) + GameText.verdict(contest, game)).getBytes(UTF_8));
    }
  }

  private Path file(String id) {
    return logs.resolve(Path.of(id + ".log").getFileName());
  }
}
