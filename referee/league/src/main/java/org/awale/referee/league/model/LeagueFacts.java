package org.awale.referee.league.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;

/**
 * Who is in a league, and what they have uploaded and asked for. It is immutable, and no game
 * changes it.
 */
public final class LeagueFacts {
  private final Map<String, LeagueEntry> entries = new LinkedHashMap<>();
  private final List<LeagueVersion> versions;
  private final List<Challenge> challenges;
  private final Map<String, List<LeagueVersion>> versionsByEntry;
  private final Map<String, List<Challenge>> challengesByEntry;
  private final List<LeagueVersion> playing;
  private final List<LeagueVersion> unchecked;

  /**
   * Takes the versions in the order of their players. Of two entries with one id, the later counts.
   */
  public LeagueFacts(
      List<LeagueEntry> entries, List<LeagueVersion> versions, List<Challenge> challenges) {
    entries.forEach(entry -> this.entries.put(entry.id(), entry));
    this.versions = List.copyOf(versions);
    this.challenges = List.copyOf(challenges);
    versionsByEntry =
        versions.stream()
            .collect(Collectors.groupingBy(LeagueVersion::entry, Collectors.toUnmodifiableList()));
    challengesByEntry =
        challenges.stream()
            .collect(
                Collectors.groupingBy(
                    each -> versions.get(each.player()).entry(), Collectors.toUnmodifiableList()));
    playing = entries().stream().filter(LeagueEntry::plays).map(this::chosen).toList();
    unchecked =
        versions.stream().filter(each -> each.status() == LeagueVersion.Status.QUEUED).toList();
  }

  /** Adds entries and versions, or replaces those with the same id or player. */
  public LeagueFacts with(List<LeagueEntry> changedEntries, List<LeagueVersion> changedVersions) {
    List<LeagueVersion> all = new ArrayList<>(versions);
    for (LeagueVersion version : changedVersions) {
      if (version.player() == all.size()) {
        all.add(version);
      } else {
        all.set(version.player(), version);
      }
    }
    return new LeagueFacts(
        Stream.concat(entries().stream(), changedEntries.stream()).toList(), all, challenges);
  }

  public LeagueFacts with(Challenge challenge) {
    return new LeagueFacts(
        List.copyOf(entries()),
        versions,
        Stream.concat(challenges.stream(), Stream.of(challenge)).toList());
  }

  /** Makes the version that an entry gets next, which waits for its checks. */
  public LeagueVersion nextVersion(String entry, LeagueVersion.Origin origin) {
    return new LeagueVersion(
        versions.size(),
        entry,
        versionsOf(entry).size() + 1,
        origin,
        LeagueVersion.Status.QUEUED,
        true,
        LeagueVersion.Succession.NOT_YET,
        null);
  }

  /** Returns all entries that were ever listed, in the order of entry. */
  public Collection<LeagueEntry> entries() {
    return Collections.unmodifiableCollection(entries.values());
  }

  /** Returns the students and teams on today's roster. */
  public List<LeagueEntry> students() {
    return entries.values().stream().filter(entry -> !entry.rung() && entry.listed()).toList();
  }

  /** Returns the students and teams that any roster has had. */
  public List<LeagueEntry> studentsEver() {
    return entries.values().stream().filter(entry -> !entry.rung()).toList();
  }

  public Optional<LeagueEntry> find(String id) {
    return Optional.ofNullable(entries.get(id));
  }

  public LeagueEntry entry(String id) {
    return find(id).orElseThrow();
  }

  /** Returns all versions, in the order of their players. */
  public List<LeagueVersion> versions() {
    return versions;
  }

  public LeagueVersion version(int player) {
    return versions.get(player);
  }

  public LeagueVersion version(String entry, int number) {
    return versionsOf(entry).get(number - 1);
  }

  /** Returns the version that played one side of a game. */
  public LeagueVersion version(GameRecord game, Side side) {
    return version(game.key().name(side), game.attempt().version(side));
  }

  /** Returns an entry's versions, the oldest first. */
  public List<LeagueVersion> versionsOf(String entry) {
    return versionsByEntry.getOrDefault(entry, List.of());
  }

  public LeagueVersion chosen(LeagueEntry entry) {
    return version(entry.id(), entry.chosen());
  }

  /** Returns the version that plays for each entry that has one. */
  public List<LeagueVersion> playing() {
    return playing;
  }

  /** Returns the uploads that wait for their checks or are being checked, the oldest first. */
  public List<LeagueVersion> unchecked() {
    return unchecked;
  }

  /** Returns what an entry hands in: the version that plays or, if none has passed, its latest. */
  public Optional<LeagueVersion> handIn(LeagueEntry entry) {
    return entry.chosen() > 0 ? Optional.of(chosen(entry)) : latest(entry);
  }

  /** Returns the newest version of an entry's last upload. */
  public Optional<LeagueVersion> latest(LeagueEntry entry) {
    return versionsOf(entry.id()).stream()
        .max(
            Comparator.comparingInt(LeagueVersion::upload).thenComparingInt(LeagueVersion::number));
  }

  /** Returns the number under which the files that play were uploaded, or 0. */
  public int chosenUpload(LeagueEntry entry) {
    return entry.chosen() == 0 ? 0 : chosen(entry).upload();
  }

  /**
   * Returns the version that played before this one. Where that is not stored, it is the last
   * earlier one that passed its checks.
   */
  public Optional<LeagueVersion> before(LeagueVersion version) {
    List<LeagueVersion> own = versionsOf(version.entry());
    Integer replaced = version.succession().replaced();
    if (replaced != null) {
      return replaced == 0 ? Optional.empty() : Optional.of(own.get(replaced - 1));
    }
    return IntStream.iterate(version.number() - 2, at -> at >= 0, at -> at - 1)
        .mapToObj(own::get)
        .filter(earlier -> earlier.status() == LeagueVersion.Status.PASSED)
        .findFirst();
  }

  public boolean isRung(LeagueVersion version) {
    return entry(version.entry()).rung();
  }

  /** Returns all that an entry has asked for, the oldest first. */
  public List<Challenge> challengesOf(String entry) {
    return challengesByEntry.getOrDefault(entry, List.of());
  }
}
