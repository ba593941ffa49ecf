package org.awale.referee.league.model;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.classroom.settings.Deadlines;

/**
 * All extensions that were ever given, the oldest first, and the numbers of those that were undone.
 */
public record Extensions(List<Extension> given, Set<Integer> undone) {
  /** Makes the extension that would be given next. */
  public Extension next(String entry, long deadlineMs) {
    return new Extension(given.size() + 1, entry, deadlineMs);
  }

  public Extensions with(Extension extension) {
    return new Extensions(Stream.concat(given.stream(), Stream.of(extension)).toList(), undone);
  }

  public Extensions undoing(Extension extension) {
    return new Extensions(
        given,
        Stream.concat(undone.stream(), Stream.of(extension.number()))
            .collect(Collectors.toUnmodifiableSet()));
  }

  public List<Extension> inForce() {
    return given.stream().filter(each -> !undone.contains(each.number())).toList();
  }

  /** Returns the last extension in force that was given to just this entry, or to everybody. */
  public Optional<Extension> latestGivenTo(String entry) {
    return inForce().stream().filter(each -> each.entry().equals(entry)).reduce((a, b) -> b);
  }

  /**
   * Returns the deadline that the extensions give an entry or everybody, or 0. An entry's own
   * overrides all before it, since a migrated one may be earlier than the class's.
   */
  public long deadlineMsOf(String entry) {
    Instant deadline = Instant.EPOCH;
    for (Extension extension : inForce()) {
      Instant extended = Instant.ofEpochMilli(extension.deadlineMs());
      if (extension.isForEverybody()) {
        deadline = Deadlines.later(deadline, extended);
      } else if (extension.entry().equals(entry)) {
        deadline = extended;
      }
    }
    return deadline.toEpochMilli();
  }

  /** Returns a student or a team with the deadline that the extensions give them. */
  public LeagueEntry appliedTo(LeagueEntry entry) {
    return entry.with(new LeagueEntry.Rulings(entry.withdrawn(), deadlineMsOf(entry.id())));
  }
}
