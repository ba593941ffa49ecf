package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.List;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.HeldEdit;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Student;
import org.jspecify.annotations.Nullable;

/** An edit of the roster that waits for the teacher, as their page gets it. */
record HeldEditJson(String id, List<QuestionJson> questions) {
  /** A question, whose kind is {@code student} or {@code work}. A team is "" for one student. */
  record QuestionJson(
      String id, String kind, String team, List<Person> people, List<ChoiceJson> choices) {}

  /** A known student with their entry, or an entry with its people. */
  record ChoiceJson(
      String id,
      String team,
      List<Person> people,
      boolean listed,
      boolean withdrawn,
      int uploads,
      @Nullable String lastUpload) {}

  static HeldEditJson of(HeldEdit edit, LeagueFacts facts) {
    return new HeldEditJson(
        edit.id(), edit.questions().stream().map(question -> json(question, facts)).toList());
  }

  private static QuestionJson json(RosterQuestion question, LeagueFacts facts) {
    if (question instanceof RosterQuestion.WhoIs who) {
      return new QuestionJson(
          who.id(),
          "student",
          who.team(),
          List.of(who.row()),
          who.candidates().stream().map(student -> json(student, facts)).toList());
    }
    RosterQuestion.WhichWork work = (RosterQuestion.WhichWork) question;
    return new QuestionJson(
        work.id(),
        "work",
        work.row().team(),
        work.row().members(),
        work.candidates().stream()
            .map(entry -> json(entry.id(), entry.members(), facts.entry(entry.id()), facts))
            .toList());
  }

  private static ChoiceJson json(Student student, LeagueFacts facts) {
    return facts.entries().stream()
        .filter(entry -> entry.students().contains(student))
        .reduce((earlier, later) -> earlier.listed() ? earlier : later)
        .map(entry -> json(student.id(), List.of(student.person()), entry, facts))
        .orElse(new ChoiceJson(student.id(), "", List.of(student.person()), false, false, 0, null));
  }

  private static ChoiceJson json(
      String id, List<Person> people, LeagueEntry entry, LeagueFacts facts) {
    return new ChoiceJson(
        id,
        entry.team(),
        people,
        entry.listed(),
        entry.withdrawn(),
        facts.versionsOf(entry.id()).size(),
        facts
            .latest(entry)
            .map(last -> Instant.ofEpochMilli(last.origin().uploadedMs()).toString())
            .orElse(null));
  }
}
