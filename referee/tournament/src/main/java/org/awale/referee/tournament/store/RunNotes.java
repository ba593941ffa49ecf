package org.awale.referee.tournament.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * What runs have noted of how they played: their confinement, and the builds that were not as their
 * authors wrote them. Each note has a key of its own among the settings, so a resume or a merge
 * only adds to them.
 */
public final class RunNotes {
  private static final String CONFINEMENT = "confinement ";
  private static final String BUILD = "build ";

  private final DatabaseReader reader;

  RunNotes(DatabaseReader reader) {
    this.reader = reader;
  }

  /** Returns the confinement of each run that played, the earliest first. */
  public List<RunConfinement> confinement() {
    return reader.read(RunNotes::readConfinement);
  }

  /**
   * Returns the sentences on how each entry's current version was built otherwise than as written,
   * by the ids of the entries that have any.
   */
  public Map<String, List<String>> builds(Contest contest) {
    return reader.read(
        database -> {
          Map<String, List<String>> builds = new HashMap<>();
          for (StoredEntry entry : contest.manifest().entries()) {
            new Settings(database)
                .get(buildKey(entry), String[].class)
                .ifPresent(sentences -> builds.put(entry.id(), List.of(sentences)));
          }
          return builds;
        });
  }

  static List<RunConfinement> readConfinement(Database database) {
    return database.list(
        "SELECT value FROM settings WHERE key GLOB ? || '*' ORDER BY key",
        row -> StoredJson.parse(row.getString(1), RunConfinement.class, "memory", "processes"),
        CONFINEMENT);
  }

  static void writeConfinement(Database database, List<RunConfinement> runs) {
    for (RunConfinement run : runs) {
      new Settings(database)
          .put(CONFINEMENT + run.started() + " " + run.host(), StoredJson.format(run));
    }
  }

  static void writeBuild(Database database, StoredEntry entry, List<String> sentences) {
    if (!sentences.isEmpty()) {
      new Settings(database).put(buildKey(entry), StoredJson.format(sentences));
    }
  }

  private static String buildKey(StoredEntry entry) {
    return BUILD + entry.current().digest() + " " + entry.id();
  }
}
