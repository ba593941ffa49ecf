package org.awale.referee.classroom.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;

/** Finds the rows of a sheet that are an author's, and says so where it cannot be sure. */
public final class RosterMatch {
  private static final int MAX_LISTED = 4;

  private final Roster roster;
  private final Map<String, List<RosterRow>> index = new HashMap<>();
  private final Map<String, Set<String>> authorsByName = new HashMap<>();
  private final Set<String> knownNames = new HashSet<>();
  private final Set<RosterRow> doubtful = new HashSet<>();
  private final List<String> remarks;

  public RosterMatch(Roster roster, List<Author> authors, List<String> remarks) {
    this.roster = roster;
    this.remarks = remarks;
    for (RosterRow row : roster.rows()) {
      Person person = row.person();
      add("site", person.siteId(), row);
      add("person", person.toString(), row);
      add("login", row.login(), row);
      add("email", person.email(), row);
      add("number", number(person.studentNumber()), row);
      add("team", teamKey(row.team()), row);
      add("letters", Names.key(row.team()), row);
      add("submission", row.handIn().id(), row);
      add("submission", row.handIn().id().isEmpty() ? "" : Names.githubId(row.handIn().id()), row);
      Names.keys(person.name()).forEach(key -> add("name", key, row));
      Set.copyOf(Names.words(person.name())).forEach(word -> add("word", word, row));
      if (!row.team().isEmpty()) {
        // Older versions of Moodle put the group before each member's name.
        add("name", Names.key(row.team() + person.name()), row);
      }
    }
    for (Author author : authors) {
      for (Person person : author.members()) {
        knownNames.addAll(Names.keys(person.name()));
        if (byId(author, person).isEmpty()) {
          for (String key : Names.keys(person.name())) {
            authorsByName.computeIfAbsent(key, name -> new HashSet<>()).add(author.id());
          }
        } else {
          byId(author, person).forEach(row -> add("taken", "" + row.source().number(), row));
        }
      }
    }
  }

  /** Punctuation counts, as in the teams C++ and C#. */
  public static String teamKey(String team) {
    return Names.tidy(team).toLowerCase(Locale.ROOT);
  }

  /** Returns the rows of an author who is a site's own group, or whose folder is listed. */
  public List<RosterRow> group(Author author) {
    if (author.isEnrolled()) {
      return List.of();
    }
    List<RosterRow> listed = find("submission", author.id());
    if (!listed.isEmpty()) {
      return listed;
    }
    // Known members outweigh a team's name, which may be a member's or, in this sheet, another
    // team's.
    boolean isPerson =
        author.members().size() > 1
            || !Names.key(author.members().get(0).name()).equals(Names.key(author.name()))
            || byId(author, author.members().get(0)).stream()
                .anyMatch(
                    row -> Names.keys(row.person().name()).contains(Names.key(author.name())));
    if (isPerson) {
      return List.of();
    }
    // Sites drop spaces and punctuation from a group's name, which is good enough if only one team
    // fits.
    List<RosterRow> alike = find("letters", Names.key(author.name()));
    return alike.stream().map(row -> teamKey(row.team())).distinct().count() == 1
        ? alike
        : team(author.name());
  }

  public List<RosterRow> team(String name) {
    return find("team", teamKey(name));
  }

  /** Returns a person's row, or adds a remark on why there is none. */
  public Optional<RosterRow> row(Author author, Person person) {
    List<RosterRow> byId = byId(author, person);
    String who =
        Text.printable(
            person.name()
                + (author.isEnrolled() || author.id().equals(person.name())
                    ? ""
                    : " (" + author.id() + ")"));
    if (byId.size() == 1 && hasAnothersName(byId.get(0), person)) {
      doubtful.add(byId.get(0));
      remarks.add(
          "%s of %s has the id or address of %s, and another student's name, so they are not matched. Correct that row."
              .formatted(listed(byId), roster.sheet().place(), who));
      return Optional.empty();
    }
    if (byId.size() == 1) {
      return Optional.of(byId.get(0));
    }
    String key = Names.key(person.name());
    List<RosterRow> alike = byId.isEmpty() ? free(find("name", key)) : byId;
    if (alike.size() == 1
        && authorsByName.getOrDefault(key, Set.of()).size() == 1
        && !contradicts(author, person, alike.get(0).person())) {
      return Optional.of(alike.get(0));
    }
    doubtful.addAll(alike);
    remarks.add(
        alike.isEmpty()
            ? who + " matches nobody in " + roster.sheet().place() + "." + suggestion(person)
            : (who + " may be " + listed(alike) + " of " + roster.sheet().place())
                + ", but that is not certain, so they are not matched. Put the site's id into the"
                + " sheet.");
    return Optional.empty();
  }

  /** A name may have changed, but not into that of a classmate. */
  private boolean hasAnothersName(RosterRow row, Person person) {
    String name = row.person().name();
    return knownNames.contains(Names.key(name))
        && !Names.keys(person.name()).contains(Names.key(name));
  }

  /** Tells whether a row may be that of an author who was not matched. */
  public boolean isDoubtful(RosterRow row) {
    return doubtful.contains(row);
  }

  /** Tells whether the sheet's ids are those of the site that an author comes from. */
  private boolean hasIdsOf(Author author) {
    return roster.site() != Site.NONE
        && (author.id().startsWith(roster.site().label() + "-")
            || author.id().startsWith(Author.TEAM));
  }

  private List<RosterRow> byId(Author author, Person person) {
    List<RosterRow> own = hasIdsOf(author) ? find("site", person.siteId()) : List.of();
    if (roster.site() == Site.MOODLE) {
      // The number in a group's folder is the group's, and may be some participant's too.
      own = named(own, person);
    }
    if (author.isEnrolled()) {
      return ofEnrolled(person);
    }
    boolean isListed = author.id().startsWith(Author.STUDENT);
    boolean hasLogin = isListed || author.id().startsWith("github-");
    return surest(
        isListed ? find("person", person.toString()) : List.<RosterRow>of(),
        own,
        hasLogin ? find("login", person.siteId()) : named(find("login", person.siteId()), person),
        find("email", person.email()),
        find("number", number(person.studentNumber())),
        // A plain sheet's id may be the site's, or may equal it by chance.
        hasLogin
            ? find("number", number(person.siteId()))
            : named(find("number", number(person.siteId())), person),
        // A folder of no site may be named by a user name, an address or a number.
        author.id().equals(person.name()) ? find("login", person.name()) : List.<RosterRow>of(),
        find("email", person.name()),
        find("number", number(person.name())));
  }

  /** Two sheets may have one id under different headings, but that may also be chance. */
  private List<RosterRow> ofEnrolled(Person person) {
    return surest(
        find("person", person.toString()),
        find("email", person.email()),
        named(find("number", number(person.studentNumber())), person),
        named(find("site", person.siteId()), person),
        named(find("login", person.siteId()), person),
        named(find("site", person.studentNumber()), person),
        named(find("login", person.studentNumber()), person),
        named(find("number", number(person.siteId())), person),
        find("number", number(person.studentNumber())));
  }

  /** Returns the first of some finds that is a single row, or else the first that has any. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  private static List<RosterRow> surest(List<RosterRow>... finds) {
    return Stream.of(finds)
        .filter(rows -> !rows.isEmpty())
        .min(Comparator.comparing(rows -> rows.size() > 1))
        .orElse(List.of());
  }

  private static List<RosterRow> named(List<RosterRow> rows, Person person) {
    return rows.stream()
        .filter(
            row ->
                Names.overlap(person.name(), row.person().name())
                    || isBlind(row)
                    || isBlind(person, row))
        .toList();
  }

  /** The download may be blind and the worksheet not, once the identities have been revealed. */
  private static boolean isBlind(Person person, RosterRow row) {
    String identifier = Names.key(person.name() + person.siteId());
    return Names.key(row.source().get(0)).equals(identifier);
  }

  private static boolean isBlind(RosterRow row) {
    return !row.person().siteId().isEmpty() && row.person().name().endsWith(row.person().siteId());
  }

  private boolean contradicts(Author author, Person one, Person other) {
    return (hasIdsOf(author) && differ(one.siteId(), other.siteId()))
        || differ(one.email(), other.email())
        || (author.isEnrolled()
            && differ(number(one.studentNumber()), number(other.studentNumber())));
  }

  private static boolean differ(String one, String other) {
    return !one.isEmpty() && !other.isEmpty() && !one.equalsIgnoreCase(other);
  }

  private String suggestion(Person person) {
    List<RosterRow> near =
        Names.words(person.name()).stream()
            .map(word -> find("word", word))
            .filter(rows -> rows.size() <= MAX_LISTED)
            .flatMap(rows -> free(rows).stream())
            .distinct()
            .toList();
    return near.isEmpty() ? "" : " A similar name is " + listed(near) + ".";
  }

  /** Leaves out the rows that an id has given to somebody. */
  private List<RosterRow> free(List<RosterRow> rows) {
    return rows.stream()
        .filter(row -> find("taken", "" + row.source().number()).isEmpty())
        .toList();
  }

  private static String listed(List<RosterRow> rows) {
    return rows.stream()
        .limit(MAX_LISTED)
        .map(RosterRow::label)
        .collect(Collectors.joining(" or "));
  }

  /** Spreadsheets drop leading zeros. */
  private static String number(String text) {
    return text.replaceFirst("^0+(?=\\d)", "");
  }

  private void add(String kind, String key, RosterRow row) {
    if (!key.isEmpty()) {
      index
          .computeIfAbsent(kind + " " + key.toLowerCase(Locale.ROOT), it -> new ArrayList<>())
          .add(row);
    }
  }

  private List<RosterRow> find(String kind, String key) {
    return index.getOrDefault(kind + " " + key.toLowerCase(Locale.ROOT), List.of());
  }
}
