package org.awale.referee.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.awale.referee.config.EngineSource;
import org.awale.referee.match.GameRecord;
import org.awale.referee.rules.Side;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.StoredEntry;

/** Writes {@code feedback/NAME.txt} for each submission, to be handed to its author. */
final class Feedback implements Export {
  private final Path folder;
  private final Map<String, FeedbackSheet> sheets = new HashMap<>();

  Feedback(Path results, Manifest manifest) {
    folder = results.resolve("feedback");
    for (StoredEntry entrant : manifest.entrants()) {
      if (isFor(entrant)) {
        sheets.put(entrant.name(), new FeedbackSheet());
      }
    }
  }

  static boolean isFor(StoredEntry entrant) {
    return entrant.fingerprint().containsKey(EngineSource.SUBMISSION);
  }

  static String fileName(String entry) {
    return Text.fileName(entry) + ".txt";
  }

  @Override
  public void add(GameRecord game) {
    for (Side side : Side.values()) {
      FeedbackSheet sheet = sheets.get(game.key().name(side));
      if (sheet != null) {
        sheet.add(game, side);
      }
    }
  }

  @Override
  public void finish(Standings standings) throws IOException {
    if (sheets.isEmpty()) {
      return;
    }
    ExportFile.removeAbandonedDrafts(Files.createDirectories(folder));
    for (Standing row : standings.rows()) {
      FeedbackSheet sheet = sheets.get(row.name());
      if (sheet != null) {
        ExportFile.write(folder.resolve(fileName(row.name())), sheet.text(row, standings));
      }
    }
  }
}
