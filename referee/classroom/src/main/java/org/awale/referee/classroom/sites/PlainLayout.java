package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;

/** Reads a folder that comes from no site: each folder or file in it is one student's. */
final class PlainLayout {
  private PlainLayout() {}

  static List<Attempt> attempts(List<Item> children, List<String> remarks) {
    Map<String, List<Item>> byName = new TreeMap<>();
    for (Item child : children) {
      if (FileKinds.isTeachers(child)) {
        remarks.add(Downloads.nobodys(child));
      } else {
        byName.computeIfAbsent(name(child), name -> new ArrayList<>()).add(child);
      }
    }
    return byName.entrySet().stream().map(it -> attempt(it.getKey(), it.getValue())).toList();
  }

  private static String name(Item item) {
    String name = Text.printable(item.isFolder() ? item.name() : FileKinds.stem(item.name()));
    return Names.shortened(Text.isInvisible(name) ? Text.quoted(name) : name.strip());
  }

  private static Attempt attempt(String name, List<Item> items) {
    List<Item> programs = items.stream().filter(FileKinds::mayHoldProgram).toList();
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
    // A single file is named after its student, which must not change its fingerprint.
    String extension = chosen.name().substring(FileKinds.stem(chosen.name()).length());
    DownloadedUpload.Part part =
        new DownloadedUpload.Part(chosen, "submission" + extension.toLowerCase(Locale.ROOT));
    List<Person> people = List.of(new Person(name, "", "", ""));
    Author author = new Author(name, name, people, "", false, "", List.of());
    return new Attempt(author, new DownloadedUpload(List.of(part)), 0, leftOut);
  }
}
