package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;

/** Reads {@code Full Name_PID_assignsubmission_file}, as a folder or before a file's own name. */
final class MoodleLayout implements SiteLayout {
  private static final Pattern NAME =
      Pattern.compile("(?s)(.*?)(?:_(\\d{1,18}))?_assignsubmission_([a-z0-9]+)(?:_(.*))?");

  private record Named(Item item, String owner, String number, String plugin, String rest) {
    static Optional<Named> of(Item item) {
      Matcher name = NAME.matcher(item.name());
      return name.matches()
          ? Optional.of(
              new Named(
                  item,
                  name.group(1),
                  Objects.toString(name.group(2), ""),
                  name.group(3),
                  Objects.toString(name.group(4), "")))
          : Optional.empty();
    }
  }

  @Override
  public Site site() {
    return Site.MOODLE;
  }

  @Override
  public List<Item> claim(Item folder, List<Item> children, boolean named) {
    return children.stream().filter(child -> Named.of(child).isPresent()).toList();
  }

  @Override
  public List<Attempt> attempts(Item folder, List<Item> claimed, List<String> remarks) {
    Map<String, List<Named>> byOwner = new LinkedHashMap<>();
    for (Item item : claimed) {
      Named named = Named.of(item).orElseThrow();
      byOwner.computeIfAbsent(named.number(), key -> new ArrayList<>()).add(named);
    }
    return byOwner.values().stream().map(MoodleLayout::attempt).toList();
  }

  private static Attempt attempt(List<Named> all) {
    boolean hasFiles = all.stream().anyMatch(named -> named.plugin().equals("file"));
    List<DownloadedUpload.NamedItem> items = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (Named named : all) {
      if (hasFiles && !named.plugin().equals("file")) {
        leftOut.add("The submission's " + named.plugin() + " is left out: it is not a file.");
      } else {
        items.add(
            new DownloadedUpload.NamedItem(
                named.item(), named.rest().isEmpty() ? "file" : named.rest()));
      }
    }
    Named first = all.get(0);
    String number = first.number();
    Author author =
        new Author(
            number.isEmpty() ? Author.MOODLE_GROUP + "0" : "moodle-" + number,
            first.owner(),
            List.of(new Person(first.owner(), number, "", "")),
            "",
            false,
            "",
            List.of(MoodleFeedback.path(first.owner(), number)));
    return new Attempt(author, new DownloadedUpload(items), 0, leftOut);
  }
}
