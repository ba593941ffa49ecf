package org.awale.referee.tournament.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * Finds the stored entry that each entry of a file, or of another folder, stands for. After a
 * renaming a file may give either name, so an entry is known by any name that it has had.
 */
public final class EntryMatcher {
  private final Contest stored;
  private final Contest wanted;
  private final Map<String, List<StoredEntry>> storedByName = new HashMap<>();
  private final Map<String, String> matches = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  private EntryMatcher(Contest stored, Contest wanted) {
    this.stored = stored;
    this.wanted = wanted;
    for (StoredEntry entry : stored.manifest().entries()) {
      stored
          .allNames(entry.id())
          .forEach(name -> storedByName.computeIfAbsent(name, key -> new ArrayList<>()).add(entry));
    }
  }

  /**
   * Returns the stored id for the id of each entry of a file. A new entry gets one that is free.
   */
  public static Map<String, String> ofFile(Contest stored, Contest wanted, Phases phases) {
    return new EntryMatcher(stored, wanted).byNames(phases);
  }

  /** The same for another folder, where entries that were entered alike have the same id. */
  public static Map<String, String> ofFolder(Contest stored, Contest other, Phases phases) {
    EntryMatcher matcher = new EntryMatcher(stored, other);
    matcher.match((own, candidate) -> own.id().equals(candidate.id()));
    return matcher.byNames(phases);
  }

  /**
   * The surest signs come first: where two names were swapped, only the versions tell who is who.
   */
  private Map<String, String> byNames(Phases phases) {
    matchIds(StoredEntry::hasOwnId);
    takeOver(phases, this::hasName);
    takeOver(
        phases,
        (own, candidate) -> !stored.isWithdrawn(candidate.id()) && hasVersion(own, candidate));
    match((own, candidate) -> hasName(own, candidate) && hasVersion(own, candidate));
    match(EntryMatcher::hasVersion);
    match(
        (own, candidate) ->
            hasName(own, candidate) && own.current().hasEngineOf(candidate.current()));
    match((own, candidate) -> own.current().hasEngineOf(candidate.current()));
    match(this::hasName);
    match((own, candidate) -> true);
    // A submission whose source no longer knows its name is called by its id again.
    matchIds(own -> own.kind() == StoredEntry.Kind.SUBMISSION);
    Set<String> ids = new HashSet<>(stored.manifest().ids());
    for (String id : wanted.manifest().ids()) {
      if (!matches.containsKey(id)) {
        String free = id;
        for (int n = 2; !ids.add(free); n++) {
          free = id + "_" + n;
        }
        matches.put(id, free);
      }
    }
    return matches;
  }

  /** Matches entries whose ids are new with stored submissions whose ids are no longer entered. */
  private void takeOver(Phases phases, BiPredicate<StoredEntry, StoredEntry> test) {
    for (StoredEntry own : wanted.manifest().entries()) {
      if (own.hasOwnId() && phases.mayTakeOver(own) && !matches.containsKey(own.id())) {
        stored.manifest().entries().stream()
            .filter(
                candidate ->
                    candidate.kind() == StoredEntry.Kind.SUBMISSION
                        && !taken.contains(candidate.id())
                        && !wanted.manifest().ids().contains(candidate.id())
                        && test.test(own, candidate))
            .findFirst()
            .ifPresent(found -> note(own, found));
      }
    }
  }

  private void note(StoredEntry own, StoredEntry found) {
    matches.put(own.id(), found.id());
    taken.add(found.id());
  }

  private void matchIds(Predicate<StoredEntry> test) {
    Set<String> ids = Set.copyOf(stored.manifest().ids());
    for (StoredEntry own : wanted.manifest().entries()) {
      if (test.test(own)
          && !matches.containsKey(own.id())
          && ids.contains(own.id())
          && taken.add(own.id())) {
        matches.put(own.id(), own.id());
      }
    }
  }

  /** Matches the entries that are left with those that share a name with them and pass a test. */
  private void match(BiPredicate<StoredEntry, StoredEntry> test) {
    for (StoredEntry own : wanted.manifest().entries()) {
      if (!matches.containsKey(own.id()) && !own.hasOwnId()) {
        wanted.allNames(own.id()).stream()
            .flatMap(name -> storedByName.getOrDefault(name, List.of()).stream())
            .filter(candidate -> !taken.contains(candidate.id()) && test.test(own, candidate))
            .findFirst()
            .ifPresent(found -> note(own, found));
      }
    }
  }

  private boolean hasName(StoredEntry own, StoredEntry candidate) {
    return wanted.name(own.id()).equals(stored.name(candidate.id()));
  }

  private static boolean hasVersion(StoredEntry own, StoredEntry candidate) {
    return own.current().differenceFrom(candidate.current()).isEmpty();
  }
}
