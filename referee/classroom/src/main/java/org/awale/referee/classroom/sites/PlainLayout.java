package org.awale.referee.classroom.sites;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.build.Submission;

/** Reads a folder that comes from no site: each folder or file in it is one student's. */
final class PlainLayout {
  private static final int IGNORED_NAMED = 10;

  private PlainLayout() {}

  static List<Attempt> attempts(
      List<Item> children, Predicate<Item> isStudents, List<String> remarks) {
    Map<String, List<Item>> byName = new TreeMap<>();
    List<String> ignored = new ArrayList<>();
    for (Item child : children) {
      boolean leadsNowhere = child instanceof DiskItem link && !Files.exists(link.path());
      if (!leadsNowhere && isStudents.test(child)) {
        String name = Submission.entryName(child.name(), child.isFolder());
        byName.computeIfAbsent(name, first -> new ArrayList<>()).add(child);
      } else {
        ignored.add(Text.printable(child.name()));
      }
    }
    if (!ignored.isEmpty()) {
      remarks.add("Ignored, being no folder, zip, jar or source file: " + firstFew(ignored));
    }
    return byName.entrySet().stream().map(it -> attempt(it.getKey(), it.getValue())).toList();
  }

  /** A single file is named after its student, which must not change its fingerprint. */
  static String neutralName(Item file) {
    String ending = file.name().substring(FileKinds.stem(file.name()).length());
    return "submission" + ending.toLowerCase(Locale.ROOT);
  }

  /** Some course sites add a receipt for each student. */
  private static String firstFew(List<String> names) {
    int more = names.size() - IGNORED_NAMED;
    return more <= 0
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, IGNORED_NAMED)) + ", and " + more + " more";
  }

  private static Attempt attempt(String name, List<Item> items) {
    List<Item> programs = items.stream().filter(Item::mayHoldProgram).toList();
    if (programs.size() > 1) {
      throw new InputException(
          Text.printable(programs.get(0).place() + " and " + programs.get(1).place())
              + (" are both named " + Text.quoted(name) + ". Remove or rename one."));
    }
    Item chosen = programs.isEmpty() ? items.get(0) : programs.get(0);
    List<String> leftOut =
        items.stream()
            .filter(item -> !item.equals(chosen))
            .map(item -> Text.printable(item.name()) + " is left out: it is not a program.")
            .toList();
    DownloadedUpload.NamedItem named = new DownloadedUpload.NamedItem(chosen, neutralName(chosen));
    return new Attempt(Author.named(name), new DownloadedUpload(List.of(named)), 0, leftOut);
  }
}
