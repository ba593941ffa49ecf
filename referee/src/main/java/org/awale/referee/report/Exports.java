package org.awale.referee.report;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.awale.referee.match.GameRecord;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.RunFailure;

/** Derives all that people read from a folder's database, in one pass over its games. */
public final class Exports implements Closeable {
  private static final List<Export.Factory> KINDS =
      List.of(
          (folder, manifest, archive) -> new ResultsJson(folder, manifest),
          (folder, manifest, archive) -> new StandingsCsv(folder),
          (folder, manifest, archive) -> new GamesOgn(folder, manifest),
          (folder, manifest, archive) -> new HtmlReport(folder),
          ForfeitLogs::new,
          (folder, manifest, archive) -> new Feedback(folder, manifest));

  private final List<Export> exports = new ArrayList<>();

  private Exports() {}

  /** Rewrites the exports of a folder, and returns its standings. */
  public static Standings write(Path folder) {
    try (TournamentReader archive = TournamentReader.open(folder)) {
      return archive.atOneInstant(() -> write(folder, archive));
    } catch (UncheckedIOException e) {
      throw new RunFailure(
          "cannot write the exports in "
              + folder
              + ": "
              + TextFiles.reason(Objects.requireNonNull(e.getCause()))
              + ". The stored games are whole; when that is mended, `awale report` writes the exports.",
          e);
    }
  }

  private static Standings write(Path folder, TournamentReader archive) {
    Manifest manifest = archive.manifest();
    Tally tally = new Tally(manifest);
    try (Exports all = new Exports()) {
      ExportFile.removeAbandonedDrafts(folder);
      for (Export.Factory kind : KINDS) {
        all.exports.add(kind.open(folder, manifest, archive));
      }
      archive.forEachGame(
          game -> {
            tally.add(game);
            all.add(game);
          });
      Standings standings = tally.standings();
      for (Export export : all.exports) {
        export.finish(standings);
      }
      return standings;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(GameRecord game) {
    try {
      for (Export export : exports) {
        export.add(game);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    for (Export export : exports) {
      export.close();
    }
  }
}
