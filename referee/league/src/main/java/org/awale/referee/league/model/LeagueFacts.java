package org.awale.referee.league.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that is stored of a league but its games and files, in memory. For one thread at a time. */
public final class LeagueFacts {
  private final Map<String, LeagueEntry> entries = new LinkedHashMap<>();
  private final List<LeagueVersion> versions = new ArrayList<>();
  private final Map<String, List<LeagueVersion>> versionsByEntry = new HashMap<>();
  private final Map<Integer, VersionTotals> totals = new HashMap<>();
  private final Map<String, List<Challenge>> challengesByEntry = new HashMap<>();
  private final LeagueRatings ratings = new LeagueRatings();

  /** Adds an entry, or replaces the one with its id. */
  public void put(LeagueEntry entry) {
    entries.put(entry.id(), entry);
  }

  /** Adds the next version, or replaces the one with its number. */
  public void put(LeagueVersion version) {
    List<LeagueVersion> own =
        versionsByEntry.computeIfAbsent(version.entry(), id -> new ArrayList<>());
    if (version.player() == versions.size()) {
      versions.add(version);
      own.add(version);
    }
    versions.set(version.player(), version);
    own.set(version.number() - 1, version);
    ratings.admit(version, entry(version.entry()).rung());
  }

  public void put(int player, VersionTotals sums) {
    totals.put(player, sums);
  }

  public void add(Challenge challenge) {
    challengesByEntry
        .computeIfAbsent(version(challenge.player()).entry(), id -> new ArrayList<>())
        .add(challenge);
  }

  /** Returns all entries that were ever listed, in the order of entry. */
  public Collection<LeagueEntry> entries() {
    return Collections.unmodifiableCollection(entries.values());
  }

  /** Returns the students and teams on today's roster. */
  public List<LeagueEntry> students() {
    return entries.values().stream().filter(entry -> !entry.rung() && entry.listed()).toList();
  }

  public Optional<LeagueEntry> find(String id) {
    return Optional.ofNullable(entries.get(id));
  }

  public LeagueEntry entry(String id) {
    return find(id).orElseThrow();
  }

  public int players() {
    return versions.size();
  }

  public LeagueVersion version(int player) {
    return versions.get(player);
  }

  public LeagueVersion version(String entry, int number) {
    return versionsOf(entry).get(number - 1);
  }

  /** Returns an entry's versions, the oldest first. */
  public List<LeagueVersion> versionsOf(String entry) {
    return Collections.unmodifiableList(versionsByEntry.getOrDefault(entry, List.of()));
  }

  public LeagueVersion chosen(LeagueEntry entry) {
    return version(entry.id(), entry.chosen());
  }

  /** Returns the version that plays for each entry that has one. */
  public List<LeagueVersion> playing() {
    return entries.values().stream().filter(LeagueEntry::plays).map(this::chosen).toList();
  }

  /** Returns what an entry hands in: the version that plays or, if none has passed, its latest. */
  public Optional<LeagueVersion> handIn(LeagueEntry entry) {
    if (entry.withdrawn()) {
      return Optional.empty();
    }
    return entry.chosen() > 0 ? Optional.of(chosen(entry)) : latest(entry);
  }

  public Optional<LeagueVersion> latest(LeagueEntry entry) {
    List<LeagueVersion> own = versionsOf(entry.id());
    return own.isEmpty() ? Optional.empty() : Optional.of(own.get(own.size() - 1));
  }

  /**
   * Returns the version that played before this one. Where that is not stored, it is the last
   * earlier one that passed its checks.
   */
  public Optional<LeagueVersion> before(LeagueVersion version) {
    List<LeagueVersion> own = versionsOf(version.entry());
    Integer replaced = version.replaced();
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

  public VersionTotals totals(int player) {
    return totals.getOrDefault(player, VersionTotals.NONE);
  }

  /** Returns all that an entry has asked for, the oldest first. */
  public List<Challenge> challengesOf(String entry) {
    return Collections.unmodifiableList(challengesByEntry.getOrDefault(entry, List.of()));
  }

  /**
   * Returns the games that a challenge still has to get. It lapses when either side can no longer
   * play.
   */
  public int gamesLeft(Challenge challenge) {
    boolean open =
        Stream.of(challenge.player(), challenge.opponent())
            .map(versions::get)
            .allMatch(
                version ->
                    version.canPlay()
                        && entry(version.entry()).plays()
                        && (!isRung(version)
                            || entry(version.entry()).chosen() == version.number()));
    return open
        ? Math.max(
            0, challenge.untilGames() - ratings.games(challenge.player(), challenge.opponent()))
        : 0;
  }

  public LeagueRatings ratings() {
    return ratings;
  }
}
