package org.awale.referee.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.awale.referee.rules.Side;
import org.awale.referee.standings.Standing;
import org.awale.referee.standings.Standings;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;
import org.awale.referee.tournament.StoredEntry;

/** Writes {@code feedback/NAME.txt} for each submission, to be handed to its author. */
final class Feedback implements Export {
  private final Path folder;
  private final Contest contest;
  private final Map<String, FeedbackSheet> sheets = new HashMap<>();

  Feedback(Path results, Contest contest) {
    this.folder = results.resolve("feedback");
    this.contest = contest;
    contest.manifest().entries().stream()
        .filter(Feedback::isFor)
        .forEach(entry -> sheets.put(entry.id(), new FeedbackSheet()));
  }

  static boolean isFor(StoredEntry entry) {
    return entry.kind() == StoredEntry.Kind.SUBMISSION;
  }

  static String fileName(String entry) {
    return Text.fileName(entry) + ".txt";
  }

  @Override
  public void add(RuledGame game) {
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
    removeFilesOfFormerNames();
    for (Standing row : standings.rows()) {
      FeedbackSheet sheet = sheets.get(row.id());
      if (sheet != null) {
        write(row.id(), sheet.text(row, standings));
      }
    }
    for (String id : sheets.keySet()) {
      if (contest.isWithdrawn(id)) {
        write(id, FeedbackSheet.ofWithdrawn(contest, id));
      }
    }
  }

  /** Such a file would be handed to the wrong student. */
  private void removeFilesOfFormerNames() throws IOException {
    for (String id : sheets.keySet()) {
      for (String name : contest.allNames(id)) {
        if (!name.equals(contest.name(id))) {
          Files.deleteIfExists(folder.resolve(fileName(name)));
        }
      }
    }
  }

  private void write(String id, String text) throws IOException {
    ExportFile.write(folder.resolve(fileName(contest.name(id))), text);
  }
}
