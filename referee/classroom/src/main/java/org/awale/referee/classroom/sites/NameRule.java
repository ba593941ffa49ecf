package org.awale.referee.classroom.sites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.classroom.people.RosterKeys.Found;
import org.awale.referee.classroom.people.RosterRow;

/** Says whose each of some files and folders is: the student's whose key its name holds. */
final class NameRule {
  /** A file or folder with its student. */
  record Owned(ItemName name, RosterRow owner, NamePattern.Reading reading) {}

  private static final Pattern PART_OF_NAME = Pattern.compile("(?s).*\\p{L}[-.@'’]");
  private static final Pattern NAME_GOES_ON = Pattern.compile("[-.@'’]\\p{L}");

  private final Optional<NamePattern> pattern;

  /** The keys that are in most students' names, such as the assignment's number. */
  private final Set<String> sitesWords;

  NameRule(List<ItemName> names) {
    pattern = NamePattern.sharedBy(names);
    Map<String, ItemName> bySitesPart = new HashMap<>();
    names.forEach(name -> name.sitesPart().ifPresent(part -> bySitesPart.put(part, name)));
    sitesWords =
        bySitesPart.values().stream()
            .flatMap(
                name ->
                    name.keys().stream().filter(key -> !key.isName()).map(Found::key).distinct())
            .collect(Collectors.groupingBy(key -> key, Collectors.counting()))
            .entrySet()
            .stream()
            .filter(uses -> uses.getValue() > 1 && 2 * uses.getValue() > bySitesPart.size())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
  }

  /** Tells whether a name is a student's, or is made as the students' names are. */
  boolean isLikeStudents(ItemName name) {
    return pattern.filter(shared -> shared.fits(name)).isPresent() || owned(name).isPresent();
  }

  Optional<Owned> owned(ItemName name) {
    return pattern
        .flatMap(shared -> shared.read(name))
        .or(() -> alone(name))
        .flatMap(read -> owner(name, read).map(row -> new Owned(name, row, read)));
  }

  /** Returns those whose work a name may be, although it is not certain. */
  List<RosterRow> candidates(ItemName name) {
    return pattern
        .flatMap(shared -> shared.read(name))
        .map(NamePattern.Reading::keys)
        .orElseGet(() -> standingAlone(name))
        .stream()
        .flatMap(key -> key.rows().stream())
        .distinct()
        .toList();
  }

  /** An id anywhere in the site's part tells namesakes apart. */
  private static Optional<RosterRow> owner(ItemName name, NamePattern.Reading read) {
    List<RosterRow> named = read.keys().get(0).rows();
    Stream<Found> more =
        name.keys().stream()
            .filter(key -> key.end() <= read.end() && named.containsAll(key.rows()));
    return RosterKeys.owner(Stream.concat(read.keys().stream(), more).toList());
  }

  private Optional<NamePattern.Reading> alone(ItemName name) {
    List<Found> keys = standingAlone(name);
    // Where the site has put somebody who is not on the roster, no other word can say whose it is.
    boolean isStrangers = pattern.filter(shared -> shared.fits(name)).isPresent();
    return keys.isEmpty() || (isStrangers && !name.isKey())
        ? Optional.empty()
        : Optional.of(NamePattern.alone(name, keys));
  }

  /** Returns the keys that count without a pattern to show their place. */
  private List<Found> standingAlone(ItemName name) {
    if (name.isKey() && (name.item().isFolder() || !ItemName.isWeak(name.keys().get(0)))) {
      return name.keys();
    }
    int ownNameStart = name.clock().map(NameTime::start).orElse(name.text().length());
    return name.keys().stream()
        .filter(key -> key.start() < ownNameStart && !sitesWords.contains(key.key()))
        .filter(key -> !ItemName.isWeak(key) || isLeadingNumber(key))
        .filter(key -> !isPartOfName(name.text(), key))
        .toList();
  }

  private static boolean isLeadingNumber(Found key) {
    return key.start() == 0 && Character.isDigit(key.key().charAt(0));
  }

  /** "ann" may be a part of mary-ann or of ann.lee, but a key with a digit is no part of a name. */
  private static boolean isPartOfName(String text, Found key) {
    return key.key().chars().noneMatch(Character::isDigit)
        && (PART_OF_NAME.matcher(text).region(0, key.start()).matches()
            || NAME_GOES_ON.matcher(text).region(key.end(), text.length()).lookingAt());
  }
}
