package org.awale.referee.tournament.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.awale.referee.app.report.HtmlReport;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.copies.CopyLeads;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.people.Aliases;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.TournamentReader;

/** Derives all that people read from a folder's database, in one pass over its games. */
public final class Exports implements Closeable {
  private static final List<Export.Factory> KINDS =
      List.of(
          (folder, contest, reader) ->
              new ResultsJson(folder, contest, reader.runNotes().confinement()),
          (folder, contest, reader) ->
              new StandingsCsv(folder, new Aliases(contest, reader.course())),
          (folder, contest, reader) -> new GamesOgn(folder, contest),
          (folder, contest, reader) ->
              new HtmlReport(
                  folder.resolve("report.html"), contest, reader.runNotes().confinement()),
          ForfeitLogs::new,
          CopyLeads::new,
          Feedback::new);

  private final List<Export> exports = new ArrayList<>();

  private Exports() {}

  /** Rewrites the exports of a folder, and returns its standings. */
  public static Standings write(Path folder) {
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

  private static Standings write(Path folder, TournamentReader reader) {
    Contest contest = reader.contest();
    Tally tally = new Tally(contest);
    try (Exports all = new Exports()) {
      ExportFile.removeAbandonedDrafts(folder);
      for (Export.Factory kind : KINDS) {
        all.exports.add(kind.open(folder, contest, reader));
      }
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

  private void add(RuledGame game) {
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
