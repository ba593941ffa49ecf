package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;

/** Reads Gradescope's export: a folder for each submission, and a file that says whose it is. */
final class GradescopeLayout implements SiteLayout {
  private static final Pattern SUBMISSION =
      Pattern.compile("submission_(\\d{1,18})|(\\d{1,18})\\.pdf");
  private static final Pattern EXPORT = Pattern.compile("assignment_\\d+_export.*");

  @Override
  public Site site() {
    return Site.GRADESCOPE;
  }

  @Override
  public List<Item> claim(Item folder, List<Item> children, boolean named) {
    boolean fits =
        named
            || EXPORT.matcher(folder.name()).matches()
            || children.stream().anyMatch(GradescopeMetadata::isMetadata);
    return children.stream()
        .filter(child -> fits && (GradescopeMetadata.isMetadata(child) || !number(child).isEmpty()))
        .toList();
  }

  @Override
  public List<Attempt> attempts(Item folder, List<Item> claimed, List<String> remarks) {
    Map<String, GradescopeMetadata.Submitted> metadata = GradescopeMetadata.read(folder, claimed);
    List<Attempt> attempts = new ArrayList<>();
    for (Item item : claimed) {
      String number = number(item);
      if (number.isEmpty()) {
        continue;
      }
      GradescopeMetadata.Submitted submitted = metadata.get(number);
      if (submitted == null || submitted.people().isEmpty()) {
        remarks.add("Gradescope's metadata does not say whose " + item.name() + " is.");
        Person unknown = new Person(item.name(), "", "", "");
        submitted = new GradescopeMetadata.Submitted(List.of(unknown), "", false, Author.NOT_TOLD);
      }
      attempts.add(
          new Attempt(
              author(submitted), DownloadedUpload.of(item), Long.parseLong(number), List.of()));
    }
    return attempts;
  }

  private static Author author(GradescopeMetadata.Submitted submitted) {
    List<Person> people = submitted.people();
    String keys =
        people.stream().map(GradescopeLayout::key).sorted().collect(Collectors.joining("\n"));
    return new Author(
        "gradescope-" + Hashes.ofText(keys).substring(0, 12),
        Names.ofAll(people),
        people,
        "",
        submitted.late(),
        submitted.at(),
        submitted.secondsLate(),
        List.of());
  }

  private static String key(Person person) {
    return Names.firstGiven(person.siteId(), person.studentNumber(), person.name());
  }

  private static String number(Item item) {
    return SUBMISSION.matcher(item.name()).matches() ? item.name().replaceAll("\\D", "") : "";
  }
}
