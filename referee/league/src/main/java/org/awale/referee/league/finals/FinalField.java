package org.awale.referee.league.finals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.HandInTimes;
import org.awale.referee.tournament.store.Attachment;

/**
 * Who a final was played with. It is stored with the final, so the league can tell what has changed
 * since. The names are part of that database's schema.
 *
 * @param files the hash of the league's file and the final's
 */
public record FinalField(String files, List<Entered> entries) {
  static final Attachment<FinalField> STORED =
      new Attachment<>("league", FinalField.class, field -> "", List.of());

  /**
   * One student or team on the roster.
   *
   * @param students its people, each with the league's id
   * @param version the number of the version that is handed in, or 0 for none
   * @param failedSince the number of a later upload that has failed its checks, or 0
   */
  public record Entered(
      String id,
      String name,
      List<Student> students,
      int version,
      int failedSince,
      long secondsLate,
      boolean withdrawn) {
    static Entered of(LeagueEntry entry, LeagueFacts facts, LeagueConfig config) {
      Optional<LeagueVersion> handIn = facts.handIn(entry).filter(LeagueVersion::kept);
      return new Entered(
          entry.id(),
          entry.name(),
          entry.students(),
          handIn.map(LeagueVersion::number).orElse(0),
          facts
              .latest(entry)
              .filter(latest -> entry.plays() && latest.status() == LeagueVersion.Status.FAILED)
              .map(LeagueVersion::number)
              .orElse(0),
          handIn.map(new HandInTimes(config, facts, entry)::secondsLate).orElse(0L),
          entry.withdrawn());
    }

    /** Returns the id that the entry has in the final. */
    public String idInFinal() {
      return Author.ENROLLED + id;
    }

    boolean plays() {
      return version > 0 && !withdrawn;
    }
  }

  static FinalField of(LeagueConfig config, LeagueFacts facts, Path finalFile) {
    return new FinalField(
        Hashes.ofText(textOf(config.file()) + textOf(finalFile)),
        facts.students().stream().map(entry -> Entered.of(entry, facts, config)).toList());
  }

  /** Returns the names of those who would be entered otherwise in another field. */
  List<String> changedIn(FinalField other) {
    Set<Entered> before = Set.copyOf(entries);
    Set<Entered> after = Set.copyOf(other.entries);
    Map<String, String> names = new LinkedHashMap<>();
    Stream.concat(entries.stream(), other.entries.stream())
        .filter(entry -> !before.contains(entry) || !after.contains(entry))
        .forEach(entry -> names.put(entry.id, entry.name));
    return List.copyOf(names.values());
  }

  private static String textOf(Path file) {
    return Files.exists(file) ? TextFiles.read(file, 1) : "";
  }
}
