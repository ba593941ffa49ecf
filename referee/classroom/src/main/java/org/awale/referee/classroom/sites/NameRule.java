package org.awale.referee.classroom.sites;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.classroom.people.RosterKeys.Found;
import org.awale.referee.classroom.people.RosterRow;

/**
 * Says whose each of some files and folders is: the student's whose key its name holds. If several
 * students' keys stand between the same words, that is where the site puts the student, and a key
 * elsewhere in such a name does not count.
 */
final class NameRule {
  /** A file or folder with its student, and the last of the keys that say so. */
  record Owned(ItemName name, RosterRow owner, Found key) {}

  /** The words around a key, in which any number stands for all numbers, and so does a date. */
  private record Frame(String before, String after) {
    private static final String END = "\0";
    private static final Pattern NUMBER = Pattern.compile("\\d+|" + ItemName.DATE + "+");

    static Frame around(ItemName name, Found key) {
      String text = name.text() + END;
      int own = name.ownNameStart(key);
      int end = text.length();
      // The frame stops at the student's own name for a file, where it is plain that one begins.
      if (own > key.end() && (name.timeAfter(key).isPresent() || !name.item().isPacked())) {
        end = own;
      } else if (key.start() > 0 && text.startsWith("_", own) && !name.item().isPacked()) {
        end = own + 1;
      }
      return new Frame(
          shape(text.substring(0, key.start())), shape(text.substring(key.end(), end)));
    }

    /** Tells whether a name has this frame around somebody, who need not be on the roster. */
    boolean fits(ItemName name) {
      String text = shape(name.text() + END);
      return text.startsWith(before) && text.indexOf(after, before.length() + 1) >= 0;
    }

    private static String shape(String text) {
      return NUMBER.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("0");
    }
  }

  /** These are in many names by chance, so they count only in the site's frame. */
  private static final Pattern COMMON =
      Pattern.compile("20\\d\\d|attempt|awale|bot|engine|final|handin|late|main|oware|player");

  private static final Pattern JOINED_BEFORE = Pattern.compile("(?s).*\\p{L}[-.@'’]");
  private static final Pattern JOINED_AFTER = Pattern.compile("[-.@'’]\\p{L}");

  private final Optional<Frame> frame;

  NameRule(List<ItemName> names) {
    Map<Frame, Set<String>> keysByFrame = new LinkedHashMap<>();
    for (ItemName name : names) {
      for (Found key : name.keys()) {
        if (!key.isName() || name.sitesPart().isPresent()) {
          keysByFrame
              .computeIfAbsent(Frame.around(name, key), it -> new HashSet<>())
              .add(key.key());
        }
      }
    }
    keysByFrame.remove(new Frame("", Frame.END));
    frame =
        keysByFrame.entrySet().stream()
            .max(Comparator.comparingInt(shared -> shared.getValue().size()))
            .filter(shared -> shared.getValue().size() > 1 || isPrefixOfAll(shared.getKey(), names))
            .map(Map.Entry::getKey);
  }

  /** Tells whether a name is a student's, or is made as the students' names are. */
  boolean isLikeStudents(ItemName name) {
    return isFramed(name) || owned(name).isPresent();
  }

  Optional<Owned> owned(ItemName name) {
    List<Found> keys =
        isFramed(name) && !name.isKey()
            ? inFrame(name)
            : name.keys().stream().filter(key -> standsAlone(name, key)).toList();
    return RosterKeys.owner(keys).map(row -> new Owned(name, row, keys.get(keys.size() - 1)));
  }

  /** Returns those whose work a name may be, although it is not certain. */
  static List<RosterRow> candidates(ItemName name) {
    return name.keys().stream()
        .filter(key -> !COMMON.matcher(key.key()).matches())
        .flatMap(key -> key.rows().stream())
        .distinct()
        .toList();
  }

  private boolean isFramed(ItemName name) {
    return frame.filter(it -> it.fits(name)).isPresent();
  }

  /** The folders cs-hw-ann and cs-hw-zed show their frame even if the roster has only Ann. */
  private static boolean isPrefixOfAll(Frame frame, List<ItemName> names) {
    List<ItemName> folders = names.stream().filter(name -> name.item().isFolder()).toList();
    return frame.after().equals(Frame.END)
        && folders.size() > 1
        && folders.stream().allMatch(frame::fits);
  }

  /** An id at the start of the name tells namesakes apart. */
  private List<Found> inFrame(ItemName name) {
    for (Found key : name.keys()) {
      if (Frame.around(name, key).equals(frame.orElseThrow())) {
        Found first = name.keys().get(0);
        boolean narrows = first.start() == 0 && key.rows().containsAll(first.rows());
        return narrows ? List.of(first, key) : List.of(key);
      }
    }
    return List.of();
  }

  /** Tells whether a key counts without a frame to show its place. */
  private static boolean standsAlone(ItemName name, Found key) {
    String text = name.sitesPart().orElse(name.text());
    if (COMMON.matcher(key.key()).matches()) {
      return name.isKey() && name.item().isFolder();
    }
    if (key.isName()) {
      // "Ann Bell" is also in "Mary Ann Bell", and the team Minimax in dunn_minimax.py.
      String rest = text.substring(0, key.start()) + text.substring(key.end());
      return rest.chars().noneMatch(Character::isLetter);
    }
    // "ann" may be a part of mary-ann or of ann.lee, but a key with a digit is no part of a name.
    return key.key().chars().anyMatch(Character::isDigit)
        || !(JOINED_BEFORE.matcher(text).region(0, key.start()).matches()
            || JOINED_AFTER.matcher(text).region(key.end(), text.length()).lookingAt());
  }
}
