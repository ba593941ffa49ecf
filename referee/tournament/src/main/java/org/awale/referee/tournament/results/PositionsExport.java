package org.awale.referee.tournament.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.export.PositionsCsv;
import org.awale.referee.tournament.model.PooledRules;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.store.Database;

/** Streams the positions of some folders' games as CSV. */
public record PositionsExport(List<Path> folders, GameSelection selection, Notices notices) {
  public void write(Path file) {
    OutputFiles.requireHarmless(
        "--positions",
        file,
        folders.stream().map(folder -> folder.resolve(Database.FILE_NAME)).toList());
    try (ExportFile export = new ExportFile(file)) {
      write(export.writer());
      export.publish();
    } catch (IOException e) {
      throw OutputFiles.failure(file, e);
    }
  }

  /** A forfeit's result says nothing of its positions, so it is left out. */
  private void write(Writer out) throws IOException {
    LongSummaryStatistics written = new LongSummaryStatistics();
    LongSummaryStatistics forfeited = new LongSummaryStatistics();
    PooledRules pooled = new PooledRules("A row does not name its rules, so export them apart.");
    out.write(PositionsCsv.HEADING);
    try {
      for (Path folder : folders) {
        selection.forEach(
            folder,
            contest -> {
              Rules rules = contest.manifest().rules();
              pooled.add(rules, folder.toString());
              return game -> {
                boolean isForfeit = game.played().outcome().termination().isForfeit();
                (isForfeit ? forfeited : written).accept(game.played().notes().size());
                if (!isForfeit) {
                  write(game, rules, out);
                }
              };
            });
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    out.flush();
    notices.say(
        Text.count(written.getSum(), "position")
            + " from "
            + Text.count(written.getCount(), "game")
            + "."
            + (forfeited.getCount() == 0
                ? ""
                : " Left out: " + Text.count(forfeited.getCount(), "forfeited game") + "."));
  }

  private static void write(RuledGame game, Rules rules, Writer out) {
    try {
      PositionsCsv.write(game, rules, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
