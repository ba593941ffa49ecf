package org.awale.referee.tournament.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * What is stored of an entry.
 *
 * @param id what games, pairings and rulings know it by, for good
 * @param enteredAs its name before any ruling
 * @param candidate whether it is one of those that a gauntlet tests
 * @param versions the oldest first. The last one plays.
 */
public record StoredEntry(
    String id, String enteredAs, Kind kind, boolean candidate, List<Version> versions) {
  public static final int LONGEST_NAME = 100;

  /** Where its engine comes from. A rung is a built-in engine that plays the same anywhere. */
  public enum Kind {
    SUBMISSION,
    RUNG,
    BUILTIN,
    COMMAND,
    REMOTE;

    public static Kind parse(String label) {
      return valueOf(label.toUpperCase(Locale.ROOT));
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Returns a name as it is stored, or refuses it. */
  public static String checkedName(String text) {
    // A Mac may save an accent as a character of its own, and the name must stay the same.
    String name = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
    if (name.isEmpty() || name.length() > LONGEST_NAME) {
      throw new InputException("a name has from 1 to " + LONGEST_NAME + " characters.");
    }
    if (!Text.printable(name).equals(name) || !UTF_8.newEncoder().canEncode(name)) {
      throw new InputException(
          "the name " + Text.quoted(name) + " has a control character. Remove it.");
    }
    if (Text.isInvisible(name)) {
      throw new InputException("a name needs a character that can be seen.");
    }
    return name;
  }

  /** Returns a new entry as it is entered under some rules. */
  public StoredEntry under(Rules rules) {
    return new StoredEntry(id, enteredAs, kind, candidate, List.of(current().under(rules)));
  }

  public Version current() {
    return versions.get(versions.size() - 1);
  }

  public Version version(int number) {
    return number == Version.UNKNOWN.number() ? Version.UNKNOWN : versions.get(number - 1);
  }

  /** Tells whether its id comes from its source, and so holds whatever it is called. */
  public boolean hasOwnId() {
    return kind == Kind.SUBMISSION
        && !id.equals(enteredAs)
        && !id.matches(Pattern.quote(enteredAs) + "_[0-9]+");
  }

  public StoredEntry named(String name) {
    return new StoredEntry(id, name, kind, candidate, versions);
  }

  public StoredEntry withId(String newId) {
    return new StoredEntry(newId, enteredAs, kind, candidate, versions);
  }

  /** Returns this entry with another's current version as its next one. */
  public StoredEntry replacedBy(StoredEntry successor) {
    List<Version> all = new ArrayList<>(versions);
    all.add(
        new Version(
            versions.size() + 1,
            successor.current().timeControl(),
            successor.current().fingerprint()));
    return new StoredEntry(id, enteredAs, successor.kind, candidate, List.copyOf(all));
  }
}
