package org.awale.referee.tournament.store;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  private final Database database;
  private final Settings settings;

  RunNotes(Database database) {
    this.database = database;
    this.settings = new Settings(database);
  }

  /** Returns the confinement of each run that played, the earliest first. */
  public List<RunConfinement> confinement() {
    List<RunConfinement> noted =
        database.decode(
            () ->
                new TreeMap<>(settings.all())
                    .entrySet().stream()
                        .filter(setting -> setting.getKey().startsWith(CONFINEMENT))
                        .map(Map.Entry::getValue)
                        .map(
                            json ->
                                StoredJson.parse(json, RunConfinement.class, "memory", "processes"))
                        .toList());
    return noted.isEmpty() && database.number("SELECT max(seq) FROM played_games") > 0
        ? List.of(RunConfinement.UNKNOWN)
        : noted;
  }

  /**
   * Returns the sentences on how an entry's current version was built otherwise than as written.
   */
  public List<String> build(StoredEntry entry) {
    return database.decode(
        () ->
            settings
                .get(buildKey(entry))
                .map(json -> List.of(StoredJson.parse(json, String[].class)))
                .orElse(List.of()));
  }

  /** The same for all entries that have any, by their ids. */
  public Map<String, List<String>> builds(Contest contest) {
    Set<String> keys = settings.all().keySet();
    return contest.manifest().entries().stream()
        .filter(entry -> keys.contains(buildKey(entry)))
        .collect(Collectors.toMap(StoredEntry::id, this::build));
  }

  /** Call it before the games of these runs are stored. */
  void add(List<RunConfinement> runs) {
    for (RunConfinement run : Stream.concat(confinement().stream(), runs.stream()).toList()) {
      settings.put(CONFINEMENT + run.started() + " " + run.host(), StoredJson.format(run));
    }
  }

  void addBuild(StoredEntry entry, List<String> sentences) {
    if (!sentences.isEmpty()) {
      settings.put(buildKey(entry), StoredJson.format(sentences));
    }
  }

  private static String buildKey(StoredEntry entry) {
    return BUILD + entry.current().digest() + " " + entry.id();
  }
}
