package org.awale.referee.classroom.course;

import java.util.List;
import org.awale.referee.tournament.store.Attachment;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/** Keeps a tournament's one course in its database. */
public final class CourseStore {
  private static final Attachment<Course> COURSE =
      new Attachment<>("course", Course.class, course -> "", List.of("grading", "nothingHandedIn"));

  private CourseStore() {}

  /** Returns the course or, if none is stored, one of nobody whose alias key is "". */
  public static Course read(TournamentReader reader) {
    return reader.attached(COURSE).stream().findFirst().orElse(Course.ofNobody(""));
  }

  public static void save(TournamentWriter writer, Course course) {
    writer.attach(COURSE, List.of(course));
  }
}
