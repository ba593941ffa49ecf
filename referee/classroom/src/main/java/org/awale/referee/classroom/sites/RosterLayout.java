package org.awale.referee.classroom.sites;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.classroom.people.RosterRow;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sites.RosterSearch.Folder;

/**
 * Reads any site's download by one rule: a file or folder whose name holds a key of the roster is
 * that student's, and their latest attempt plays.
 */
final class RosterLayout {
  private static final int MAX_LISTED = 4;

  private final Roster roster;
  private final RosterKeys keys;
  private final ClassFiles files;
  private final List<String> remarks = new ArrayList<>();
  private final Set<Person> undecided = new HashSet<>();

  /** What is left to be an entry under its own name, as in any plain folder. */
  private final List<Item> plain = new ArrayList<>();

  RosterLayout(Roster roster, RosterKeys keys, ClassFiles files) {
    this.roster = roster;
    this.keys = keys;
    this.files = files;
  }

  /** Gives each clone the student whose id or user name is in its name. Its entry's id stays. */
  static List<Attempt> withOwners(List<Attempt> clones, RosterKeys keys) {
    List<ItemName> names =
        clones.stream().map(it -> ItemName.of(it.files().items().get(0).item(), keys)).toList();
    NameRule rule = new NameRule(names);
    List<Attempt> attempts = new ArrayList<>();
    for (int i = 0; i < clones.size(); i++) {
      Attempt clone = clones.get(i);
      Author author = clone.author();
      List<Person> people =
          rule.owned(names.get(i))
              .filter(owned -> !owned.key().isName())
              .map(owned -> List.of(owned.owner().person()))
              .orElse(author.members());
      attempts.add(
          clone.by(new Author(author.id(), author.name(), people, "", false, "", List.of())));
    }
    return attempts;
  }

  Downloads read(RosterSearch.Result found) {
    List<Folder> folders = new ArrayList<>(List.of(found.top()));
    folders.addAll(found.downloads());
    folders =
        Downloads.oldestFirst(
            folders, Folder::item, it -> it.names().stream().map(ItemName::item).toList());
    boolean isUnpacked = found.top().isMadeBySite();
    boolean isDownload = isUnpacked || !found.downloads().isEmpty();
    NameRule rule = new NameRule(folders.stream().flatMap(it -> it.names().stream()).toList());
    Map<RosterRow, StudentsFiles> students = new LinkedHashMap<>();
    List<ItemName> nobodys = new ArrayList<>();
    for (int download = 0; download < folders.size(); download++) {
      for (ItemName name : folders.get(download).names()) {
        Optional<NameRule.Owned> owned = rule.owned(name);
        if (owned.isPresent()) {
          students
              .computeIfAbsent(owned.get().owner(), row -> new StudentsFiles())
              .add(owned.get(), download);
        } else {
          nobodys.add(name);
        }
      }
    }
    DownloadFaults.requireWhole(
        nobodys.stream()
            .filter(name -> !isStrangers(name, rule, isUnpacked))
            .map(ItemName::item)
            .toList(),
        isDownload || found.top().work().size() == 1);
    // All files of one unknown student make one remark.
    nobodys.stream()
        .collect(
            Collectors.groupingBy(
                name -> name.sitesPart().orElse(name.item().place()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .forEach(names -> report(names, isDownload));
    List<Attempt> attempts = new ArrayList<>();
    students.forEach((row, own) -> attempt(row, own, isDownload).ifPresent(attempts::add));
    if (isDownload && attempts.isEmpty()) {
      throw undecided.isEmpty()
          ? DownloadFaults.unmatched(found, Optional.of(roster))
          : new InputException("no submission can play. " + listed(remarks.stream(), " "));
    }
    if (students.values().stream().anyMatch(StudentsFiles::hasLocalTime)) {
      files.zone().ifPresent(this::sayZone);
    }
    attempts.addAll(PlainLayout.attempts(plain, item -> !item.isTeachers(), remarks));
    return new Downloads(Site.NONE, attempts, remarks, undecided);
  }

  private Optional<Attempt> attempt(RosterRow row, StudentsFiles own, boolean isDownload) {
    if (!isDownload && own.areOnlyKeys()) {
      plain.addAll(own.items());
      return Optional.empty();
    }
    Optional<Attempt> latest = own.latest(keys.entryId(row), row.person(), files.zone());
    if (latest.isEmpty()) {
      undecided.add(row.person());
      plain.addAll(isDownload ? List.of() : own.items());
      remarks.add(
          (row.label() + " has several submissions, and their names do not tell the latest: ")
              + listed(own.items().stream().filter(Item::mayBeWork).map(Item::place), ", ")
              + (isDownload ? ". None of them plays" : ". Each plays under its own name")
              + " until you remove all but one.");
    }
    return latest;
  }

  /** Tells whether what matches nobody is still named as one student's work, not as a download. */
  private static boolean isStrangers(ItemName name, NameRule rule, boolean isUnpacked) {
    return !DownloadFaults.isNamedAsDownload(name.item())
        && (rule.isLikeStudents(name)
            || !NameRule.candidates(name).isEmpty()
            || (isUnpacked && name.sitesPart().isPresent()));
  }

  private void report(List<ItemName> names, boolean isDownload) {
    List<RosterRow> candidates = NameRule.candidates(names.get(0));
    List<Item> items = names.stream().map(ItemName::item).toList();
    String place =
        Text.printable(items.get(0).place())
            + (items.size() > 1
                ? ", with " + Text.count(items.size() - 1, "other file") + ","
                : "");
    if (!isDownload) {
      plain.addAll(items);
    }
    // In a plain folder, the roster's "folder" or a team's name may still settle a bare key.
    if (!candidates.isEmpty() && (isDownload || !names.get(0).isKey())) {
      candidates.forEach(row -> undecided.add(row.person()));
      remarks.add(
          (place + (isDownload ? " is left out: it may be the work of " : " may be the work of "))
              + listed(candidates.stream().map(RosterRow::label), " or ")
              + ". Put one student's id into its name, or complete the roster.");
    } else if (isDownload && !isSitesOwn(items.get(0))) {
      remarks.add(place + " is left out: it matches nobody in " + roster.sheet().place() + ".");
    }
  }

  /** Brightspace adds a page that lists the submissions, and the roster may come with them too. */
  private boolean isSitesOwn(Item item) {
    return item.name().equals("index.html") || item.place().equals(roster.sheet().place());
  }

  private void sayZone(ZoneId zone) {
    remarks.add(
        "The times in the files' names have no zone, and are read in the deadline's, "
            + (zone.getId().equals("Z") ? "UTC" : zone.getId())
            + ".");
  }

  private static String listed(Stream<String> all, String separator) {
    List<String> texts = all.map(Text::printable).toList();
    int more = texts.size() - MAX_LISTED;
    return texts.stream().limit(MAX_LISTED).collect(Collectors.joining(separator))
        + (more > 0 ? separator + more + " more" : "");
  }
}
