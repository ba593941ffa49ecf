package org.awale.referee.league.model;

import java.util.List;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.classroom.people.Person;

/** What an edit of the roster leaves open. Its answer is a candidate's id, or {@link #NONE}. */
public sealed interface RosterQuestion {
  String NONE = "new";

  /** Tells it from the other questions about one roster. */
  String id();

  /** Returns the name on the new roster that it is about. */
  String name();

  /** Which of the students whom the league knows is this row? */
  record WhoIs(String id, Person row, String team, List<Student> candidates)
      implements RosterQuestion {
    @Override
    public String name() {
      return row.name();
    }
  }

  /** With the uploads of which entry does this student or team go on? */
  record WhichWork(String id, Enrolled row, List<LeagueEntry> candidates)
      implements RosterQuestion {
    @Override
    public String name() {
      return row.name();
    }
  }
}
