package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.submission.detect.Assignment;

/** Turns attempts into entries: each person in one, and each under a name of its own. */
final class HandIns {
  private HandIns() {}

  static ClassDownload of(Downloads downloads, Optional<Roster> roster, Assignment assignment) {
    Site site = downloads.site();
    List<String> remarks = new ArrayList<>(downloads.remarks());
    List<Attempt> attempts =
        site == Site.GRADESCOPE
            ? onePerPerson(downloads.attempts(), remarks)
            : downloads.attempts();
    List<Person> absent = List.of();
    Map<String, String> notes = Map.of();
    Set<String> unmatched =
        attempts.stream().map(it -> it.author().id()).collect(Collectors.toSet());
    if (roster.isPresent()) {
      Enrolment enrolment = new Enrolment(site, roster.get(), attempts, assignment, remarks);
      attempts = enrolment.attempts();
      absent =
          enrolment.absent().stream().filter(it -> !downloads.undecided().contains(it)).toList();
      notes = enrolment.notes();
      unmatched = enrolment.unmatched();
    }
    if (site == Site.MOODLE) {
      attempts = MoodleFeedback.addressed(attempts, roster, unmatched, remarks);
    }
    List<HandIn> handIns = new ArrayList<>();
    for (Attempt attempt : attempts) {
      handIns.add(
          new HandIn(
              attempt.author(),
              attempt.files(),
              List.copyOf(attempt.leftOut()),
              notes.getOrDefault(attempt.author().id(), "")));
    }
    return new ClassDownload(site, named(handIns), absent, List.copyOf(remarks));
  }

  /** On Gradescope, a student may hand in alone and later with a team. */
  private static List<Attempt> onePerPerson(List<Attempt> attempts, List<String> remarks) {
    List<Attempt> kept = new ArrayList<>();
    Map<String, Integer> latest = new HashMap<>();
    for (Attempt attempt : attempts.stream().sorted(Attempt.BY_SITE.reversed()).toList()) {
      Author author = attempt.author();
      List<Person> left =
          author.members().stream().filter(it -> !latest.containsKey(it.siteId())).toList();
      if (left.isEmpty()) {
        int at = Objects.requireNonNull(latest.get(author.members().get(0).siteId()));
        kept.set(at, kept.get(at).replacing(attempt, "it is an earlier attempt"));
        continue;
      }
      if (left.size() < author.members().size()) {
        remarks.add(
            ("The submission of " + author.name() + " counts only for " + Names.ofAll(left))
                + ": the others have handed in a later one.");
      }
      left.stream()
          .filter(it -> !it.siteId().isEmpty())
          .forEach(it -> latest.put(it.siteId(), kept.size()));
      kept.add(attempt.by(renamed(author, Names.ofAll(left), left)));
    }
    return kept;
  }

  static List<HandIn> named(List<HandIn> unnamed) {
    Map<String, Long> uses =
        unnamed.stream()
            .collect(Collectors.groupingBy(it -> name(it.author()), Collectors.counting()));
    Set<String> taken = new HashSet<>(uses.keySet());
    List<HandIn> handIns = new ArrayList<>();
    for (HandIn handIn : unnamed) {
      Author author = handIn.author();
      String name = name(author);
      if (uses.getOrDefault(name, 0L) > 1 && !name.equals(author.id())) {
        // The id, unlike a counter, stays the same when a third of that name hands in.
        while (!taken.add(name)) {
          name = Text.asEntryName(name + " (" + distinction(author) + ")");
        }
      }
      List<Person> members =
          author.members().stream()
              .map(
                  it ->
                      new Person(
                          Names.tidy(it.name()), it.siteId(), it.studentNumber(), it.email()))
              .toList();
      handIns.add(
          new HandIn(
              renamed(author, name, members), handIn.upload(), handIn.leftOut(), handIn.note()));
    }
    handIns.sort(Comparator.comparing(handIn -> handIn.author().name()));
    return List.copyOf(handIns);
  }

  /** An enrolled author's id means nothing to a teacher. */
  private static String distinction(Author author) {
    Person first = author.members().get(0);
    return author.isEnrolled()
        ? Names.firstGiven(first.studentNumber(), first.email(), first.siteId(), author.id())
        : author.id();
  }

  private static String name(Author author) {
    if (author.name().equals(author.id())) {
      return author.name();
    }
    String name = Names.tidy(author.name());
    return Text.isInvisible(name) ? author.id() : Text.asEntryName(name);
  }

  private static Author renamed(Author author, String name, List<Person> members) {
    return new Author(
        author.id(),
        name,
        members,
        author.alias(),
        author.late(),
        author.submittedAt(),
        author.secondsLate(),
        author.feedbackPaths());
  }
}
