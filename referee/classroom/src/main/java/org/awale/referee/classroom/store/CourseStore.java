package org.awale.referee.classroom.store;

import org.awale.referee.classroom.people.Course;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/** Keeps a tournament's course in its database. */
public final class CourseStore {
  private CourseStore() {}

  public static Course read(TournamentReader reader) {
    return reader.course();
  }

  public static void save(TournamentWriter writer, Course course) {
    writer.save(course);
  }
}
