package org.awale.referee.classroom.sites;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.RosterKeys.Found;
import org.awale.referee.classroom.sites.DownloadedUpload.NamedItem;

/** All that bears one student's key, sorted into attempts by the times or numbers in the names. */
final class StudentsFiles {
  private static final Pattern SEPARATOR = Pattern.compile("^( - |[-_ ])");

  /**
   * Where a file stands among a student's.
   *
   * @param scale what the number measures. Files of two scales cannot be ordered.
   */
  private record Rank(String scale, long number) {}

  /**
   * A file or a folder.
   *
   * @param download counts the downloads, from the oldest
   * @param ownName what follows the site's part of its name
   */
  private record Part(Item item, int download, Rank rank, Optional<NameTime> time, String ownName) {
    /** Blackboard describes each attempt in a text file that has no name of its own. */
    boolean isReceipt() {
      return !item.isFolder() && ownName.equalsIgnoreCase(".txt");
    }

    boolean mayBeWork() {
      try {
        return item.isFolder()
            ? item.children().stream().anyMatch(Item::mayBeWork)
            : item.mayBeWork();
      } catch (InputException e) {
        return true; // Reading the upload reports it.
      }
    }
  }

  private final List<Part> parts = new ArrayList<>();
  private boolean areOnlyKeys = true;

  void add(NameRule.Owned owned, int download) {
    ItemName name = owned.name();
    // A bare day before the key may be a part of the assignment's title, so it makes nobody late.
    Optional<NameTime> time =
        name.timeAfter(owned.key())
            .or(() -> name.times().stream().filter(NameTime::hasClock).findFirst());
    String rest = name.item().name().substring(name.ownNameStart(owned.key()));
    String ownName = SEPARATOR.matcher(rest).replaceFirst("");
    areOnlyKeys &= name.isKey();
    parts.add(new Part(name.item(), download, rank(name, owned.key(), time), time, ownName));
  }

  /** Tells whether each name is a key and no more, as in a plain folder. */
  boolean areOnlyKeys() {
    return areOnlyKeys;
  }

  List<Item> items() {
    return parts.stream().map(Part::item).toList();
  }

  /** Tells whether a time without a zone is among the names. */
  boolean hasLocalTime() {
    return parts.stream()
        .flatMap(part -> part.time().stream())
        .anyMatch(time -> time.local().isPresent() && time.zone().isEmpty());
  }

  /**
   * Returns the latest attempt that may hold a program, or nothing if the names do not tell which
   * that is.
   *
   * @param zone that of a time which names none
   */
  Optional<Attempt> latest(String id, Person person, Optional<ZoneId> zone) {
    List<Part> programs = parts.stream().filter(Part::mayBeWork).toList();
    List<Part> rivals = programs.isEmpty() ? parts : programs;
    Part last =
        rivals.stream()
            .max(
                Comparator.comparingLong((Part part) -> part.rank().number())
                    .thenComparingInt(Part::download))
            .orElseThrow();
    List<Part> attempt =
        parts.stream()
            .filter(part -> part.rank().equals(last.rank()) && part.download() == last.download())
            .toList();
    if (rivals.stream().anyMatch(part -> !part.rank().scale().equals(last.rank().scale()))
        || areRivals(attempt)) {
      return Optional.empty();
    }
    List<Part> own = attempt.stream().filter(part -> !part.isReceipt()).toList();
    List<Part> played = own.isEmpty() ? attempt : own;
    List<String> leftOut =
        parts.stream()
            .filter(part -> !attempt.contains(part) && !part.isReceipt())
            .map(part -> Text.printable(part.item().name()) + " is left out: " + reason(part, last))
            .toList();
    String at = last.time().flatMap(time -> time.instant(zone)).map(Instant::toString).orElse("");
    return Optional.of(
        new Attempt(
            new Author(id, person.name(), List.of(person), "", false, at, List.of()),
            new DownloadedUpload(played.stream().map(part -> named(part, played.size())).toList()),
            last.time().flatMap(StudentsFiles::seconds).orElse(0L),
            leftOut));
  }

  /** Tells whether files of one rank are several submissions, and not the parts of one. */
  private static boolean areRivals(List<Part> parts) {
    List<Part> programs = parts.stream().filter(part -> part.item().mayBeWork()).toList();
    boolean isOneUpload =
        programs.stream()
            .allMatch(
                it -> !it.item().isFolder() && it.time().filter(NameTime::hasClock).isPresent());
    return programs.stream().map(Part::ownName).distinct().count() < programs.size()
        || (programs.size() > 1
            && !isOneUpload
            && programs.stream().anyMatch(it -> it.item().isPacked()));
  }

  private static Rank rank(ItemName name, Found key, Optional<NameTime> time) {
    String text = name.item().name();
    Optional<MatchResult> number = name.numberAfter(key);
    if (time.isEmpty() && (number.isPresent() || name.times().isEmpty())) {
      // All but the number must be the same in each attempt.
      return new Rank(
          text.substring(0, number.map(it -> it.start(1)).orElse(key.start()))
              .toLowerCase(Locale.ROOT),
          number.map(it -> Long.parseLong(it.group(1))).orElse(0L));
    }
    NameTime date = time.orElseGet(() -> name.times().get(0));
    // One name under two of a site's numbers may be two people.
    String person = key.isName() ? text.substring(0, key.start()) : "";
    return seconds(date)
        .map(at -> new Rank(person + (date.zone().isPresent() ? " time" : " local"), at))
        .orElse(new Rank(text.substring(date.start(), date.end()), 0));
  }

  private static Optional<Long> seconds(NameTime time) {
    return time.instant(Optional.of(ZoneOffset.UTC)).map(Instant::getEpochSecond);
  }

  private static String reason(Part part, Part last) {
    if (part.rank().equals(last.rank()) && part.download() < last.download()) {
      return "a later download has this submission too.";
    }
    boolean isEarlier =
        part.rank().scale().equals(last.rank().scale())
            && part.rank().number() < last.rank().number();
    return isEarlier ? "it is an earlier attempt." : "it is not a program.";
  }

  /**
   * A lone file that no site has dated or numbered gets the name that it has in a plain folder, and
   * so the same fingerprint.
   */
  private static NamedItem named(Part part, int files) {
    boolean isNameless = part.ownName().startsWith(".") || part.ownName().isEmpty();
    boolean isPlain = files == 1 && part.time().isEmpty() && part.rank().number() == 0;
    return new NamedItem(
        part.item(), isNameless || isPlain ? PlainLayout.neutralName(part.item()) : part.ownName());
  }
}
