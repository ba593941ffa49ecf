package org.awale.referee.tournament.results;

import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.TournamentReader;

/** The standings of a results folder. */
public final class Reports {
  private Reports() {}

  /** Returns the standings, and rewrites the exports unless the folder is read-only. */
  public static Standings write(Path folder, Exports exports, Notices notices) {
    if (!Files.isDirectory(folder) || Files.isWritable(folder)) {
      return exports.write(folder);
    }
    Standings standings = standings(folder);
    notices.say(folder + " is read-only, so its exports were not rewritten.");
    return standings;
  }

  /** Returns the standings, and writes nothing. */
  public static Standings standings(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return standings(reader);
    }
  }

  public static Standings standings(TournamentReader reader) {
    return reader.atOneInstant(
        () -> {
          Tally tally = new Tally(reader.contest());
          reader.forEachGameSince(0, tally::add);
          return tally.standings();
        });
  }
}
