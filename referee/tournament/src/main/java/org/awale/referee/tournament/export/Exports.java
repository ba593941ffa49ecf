package org.awale.referee.tournament.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.TournamentReader;

/** Derives all that people read from a folder's database, in one pass over its games. */
public final class Exports {
  private final List<Export.Factory> kinds =
      new ArrayList<>(
          List.of(
              (folder, contest, reader) ->
                  new ResultsJson(folder, contest, reader.runNotes().confinement()),
              (folder, contest, reader) -> new GamesOgn(folder, contest),
              ForfeitLogs::new));

  /** Takes the exports that are written beside those of every tournament. */
  public Exports(Export.Factory... added) {
    kinds.addAll(List.of(added));
  }

  /** Rewrites the exports of a folder, and returns its standings. */
  public Standings write(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.atOneInstant(() -> write(folder, reader));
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

  private Standings write(Path folder, TournamentReader reader) {
    Contest contest = reader.contest();
    Tally tally = new Tally(contest);
    try (OpenExports all = new OpenExports()) {
      ExportFile.removeAbandonedDrafts(folder);
      for (Export.Factory kind : kinds) {
        all.exports.add(kind.open(folder, contest, reader));
      }
      // The standings are finished first, so that they are there even if another export fails.
      all.exports.add(
          0,
          new StandingsCsv(
              folder, all.exports.stream().flatMap(export -> export.columns().stream()).toList()));
      reader.forEachGame(
          game -> {
            tally.add(game);
            all.add(contest.ruled(game));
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

  private static final class OpenExports implements Closeable {
    final List<Export> exports = new ArrayList<>();

    void add(RuledGame game) {
      if (!game.counts()) {
        return;
      }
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
      // On a full disk closing fails too, and the other drafts must still give their room back.
      IOException failure = null;
      for (Export export : exports) {
        try {
          export.close();
        } catch (IOException e) {
          failure = e;
        }
      }
      if (failure != null) {
        throw failure;
      }
    }
  }
}
