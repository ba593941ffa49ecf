package org.awale.referee.service;

import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.report.Exports;
import org.awale.referee.standings.Standings;
import org.awale.referee.standings.Tally;
import org.awale.referee.store.TournamentReader;

/** The standings of a results folder. */
public final class Reports {
  private Reports() {}

  /** Returns the standings, and rewrites the exports unless the folder is read-only. */
  public static Standings write(Path folder, Notices notices) {
    if (!Files.isDirectory(folder) || Files.isWritable(folder)) {
      return Exports.write(folder);
    }
    Standings standings = standings(folder);
    notices.say(folder + " is read-only, so its exports were not rewritten.");
    return standings;
  }

  /** Returns the standings, and writes nothing. */
  static Standings standings(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.atOneInstant(
          () -> {
            Tally tally = new Tally(reader.contest());
            reader.forEachGameSince(0, tally::add);
            return tally.standings();
          });
    }
  }
}
