package org.awale.referee.tournament.results;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;

/** Finds the entry that a user names. */
public final class EntryNames {
  private EntryNames() {}

  /** Returns the id of the entry that has a name, or else of one that had it. */
  public static Optional<String> find(Contest contest, String typed) {
    String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    List<String> ids = contest.manifest().ids();
    return ids.stream()
        .filter(id -> List.of(typed, name).contains(contest.name(id)))
        .findFirst()
        // A Mac stores a file's accents apart from their letters, and a keyboard does not.
        .or(
            () ->
                ids.stream()
                    .filter(
                        id ->
                            contest.allNames(id).stream()
                                .anyMatch(
                                    had ->
                                        Normalizer.normalize(had, Normalizer.Form.NFC)
                                            .equals(name)))
                    .findFirst());
  }

  /** The same, or refuses the flag that gave the name. */
  public static String require(Contest contest, String flag, String name) {
    return find(contest, name)
        .orElseThrow(
            () ->
                new InputException(
                    flag
                        + " names no entry: "
                        + Text.quoted(name)
                        + ". "
                        + Spelling.suggestion(
                            name, contest.manifest().ids().stream().map(contest::name).toList())));
  }
}
