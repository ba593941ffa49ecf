package org.awale.referee.tournament.plan;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.results.EntryNames;

/**
 * Decides which entries of a stored tournament play their games again, as a new version.
 *
 * @param described the tournament as it would be stored if it were new
 * @param ids the stored id for each id in that
 */
record Replacements(Contest stored, Contest described, Map<String, String> ids, Notices notices) {
  static final String FLAG = "--replace";

  /** Returns the entries that are not withdrawn, as they are now, under their stored ids. */
  List<StoredEntry> wanted() {
    return described.manifest().entries().stream()
        .map(entry -> entry.withId(Objects.requireNonNull(ids.get(entry.id()))))
        .filter(entry -> !stored.isWithdrawn(entry.id()))
        .toList();
  }

  /**
   * Returns the ids of the entries whose replacement begins.
   *
   * @param underWay the ids of those whose replacement an earlier run began and did not finish
   * @param followsRegister whether a changed submission is replaced without being asked for
   */
  Set<String> of(RunRequest.Replays asked, Set<String> underWay, boolean followsRegister) {
    Set<String> replaced =
        asked.replace().stream().map(this::idOf).collect(Collectors.toCollection(HashSet::new));
    Set<String> known = Set.copyOf(stored.manifest().ids());
    List<StoredEntry> played =
        wanted().stream().filter(entry -> known.contains(entry.id())).toList();
    for (StoredEntry entry : played) {
      if (replaced.contains(entry.id()) && keepsItsGames(entry, underWay)) {
        replaced.remove(entry.id());
      }
    }
    if (asked.replaceChanged()) {
      replaced.addAll(changedAmong(played));
    } else if (followsRegister) {
      replaced.addAll(
          changedAmong(
              played.stream()
                  .filter(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)
                  .toList()));
    }
    return replaced;
  }

  /** Messages give an entry's stored name, so that comes before the one in the file. */
  private String idOf(String name) {
    String id =
        EntryNames.find(stored, name)
            .filter(
                found ->
                    stored.name(found).equals(name) || EntryNames.find(described, name).isEmpty())
            .orElseGet(() -> ids.get(EntryNames.require(described, FLAG, name)));
    if (stored.isWithdrawn(id)) {
      throw new InputException(
          Text.quoted(name)
              + " is withdrawn, so it cannot be replaced. Reinstate it first with `awale amend`.");
    }
    return id;
  }

  /**
   * Playing the same engine again would only roll the dice again. A remote engine may have changed
   * unseen, so it is replaced, unless the same command is resuming that.
   */
  private boolean keepsItsGames(StoredEntry entry, Set<String> underWay) {
    Version before = stored.entry(entry.id()).current();
    String name = Text.quoted(stored.name(entry.id()));
    if (underWay.contains(entry.id()) && isAsStored(entry)) {
      notices.say("Going on with the replacement of " + name + ".");
      return true;
    }
    if (entry.kind() != StoredEntry.Kind.REMOTE
        && before.fingerprint().equals(entry.current().fingerprint())) {
      notices.say(
          name
              + " has not changed, so its games stand. To have a game played again, use `awale amend` with --replay.");
      return true;
    }
    return false;
  }

  private List<String> changedAmong(List<StoredEntry> played) {
    List<String> changed =
        played.stream().filter(entry -> !isAsStored(entry)).map(StoredEntry::id).toList();
    notices.say(
        changed.isEmpty()
            ? "No entry has changed."
            : "Changed, and so played again: "
                + changed.stream().map(stored::name).collect(Collectors.joining(", "))
                + ".");
    return changed;
  }

  private boolean isAsStored(StoredEntry entry) {
    Version before = stored.entry(entry.id()).current();
    return entry.current().differenceFrom(before).isEmpty()
        && !entry.current().isOfAnotherRelease(before);
  }
}
