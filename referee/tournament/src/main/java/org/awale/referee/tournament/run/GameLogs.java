package org.awale.referee.tournament.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.tournament.export.GameOgn;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Destination;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Adds each game of a run to the files that the user has named. One that is new or emptied gets the
 * stored games first.
 */
final class GameLogs implements AutoCloseable {
  private final Map<GameLog, Writer> writers = new LinkedHashMap<>();
  private final Contest contest;
  private final GameOgn ogn;

  GameLogs(RunRequest request, Contest contest) {
    this.contest = contest;
    this.ogn = new GameOgn(contest);
    request.logs().files().forEach(log -> open(log, request.folder()));
  }

  synchronized void add(RuledGame game) {
    writers.keySet().forEach(log -> write(log, game));
  }

  @Override
  public synchronized void close() {
    writers.forEach(
        (log, writer) -> {
          try {
            writer.close();
          } catch (IOException e) {
            throw OutputFiles.failure(log.file(), e);
          }
        });
  }

  private void open(GameLog log, Path folder) {
    Path file = log.file();
    OutputFiles.requireHarmless(
        "the output file", file, List.of(folder.resolve(Database.FILE_NAME)));
    Destination destination = Destination.of(file);
    boolean goesOn = log.append() && !destination.isStdout() && file.toFile().length() > 0;
    try {
      if (!destination.isStream()) {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      }
      writers.put(log, new BufferedWriter(new OutputStreamWriter(destination.open(goesOn), UTF_8)));
    } catch (IOException e) {
      throw OutputFiles.failure(file, e);
    }
    if (!goesOn) {
      try (TournamentReader reader = TournamentReader.open(folder)) {
        reader.forEachGameSince(
            0,
            game ->
                Optional.of(contest.ruled(game))
                    .filter(RuledGame::counts)
                    .ifPresent(counted -> write(log, counted)));
      }
    }
  }

  private void write(GameLog log, RuledGame game) {
    try {
      Writer writer = Objects.requireNonNull(writers.get(log));
      writer.write(
          log.content() == GameLog.Content.LAST_FEN
              ? game.played().replay(contest.manifest().rules()).position() + "\n"
              : ogn.of(game, log.content() == GameLog.Content.OGN, log.site()));
      writer.flush();
    } catch (IOException e) {
      throw OutputFiles.failure(log.file(), e);
    }
  }
}
