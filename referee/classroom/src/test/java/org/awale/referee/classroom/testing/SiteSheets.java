package org.awale.referee.classroom.testing;

import java.util.function.Function;
import java.util.stream.Collectors;
import org.awale.referee.classroom.people.Site;

/** The sheet that each site exports for the class of {@link SiteDownloads}. */
final class SiteSheets {
  private SiteSheets() {}

  static String of(Site site) {
    return switch (site) {
      case MOODLE ->
          "\uFEFFIdentifier,\"Full name\",\"Email address\",Status,Group,Grade,\"Maximum Grade\","
              + "\"Grade can be changed\",\"Last modified (submission)\",\"Online text\","
              + "\"Last modified (grade)\",\"Feedback comments\"\n"
              + rows(SiteSheets::moodle);
      case CANVAS ->
          "Student,ID,SIS User ID,SIS Login ID,Section,Team,Oware (812),Current Score\r\n"
              + ",,,,,,Manual Posting,\r\n"
              + "    Points Possible,,,,,,20.00,(read only)\r\n"
              + rows(SiteSheets::canvas)
              + "\"Student, Test\",48999,,5f1c0e7a9b,AI101,,,\r\n";
      case GRADESCOPE -> "Name,SID,Email,Team\n" + rows(SiteSheets::gradescope);
      case GITHUB ->
          quoted(
                  "assignment_name",
                  "assignment_url",
                  "starter_code_url",
                  "github_username",
                  "roster_identifier",
                  "student_repository_name",
                  "student_repository_url",
                  "submission_timestamp",
                  "points_awarded",
                  "points_available",
                  "group_name")
              + rows(SiteSheets::github);
      case AUTO, NONE -> throw new IllegalArgumentException("not a site: " + site);
    };
  }

  private static String rows(Function<SiteDownloads.Student, String> row) {
    return SiteDownloads.STUDENTS.stream().map(row).collect(Collectors.joining());
  }

  private static String moodle(SiteDownloads.Student student) {
    boolean isAbsent = student.trap() == SiteDownloads.Trap.ABSENT;
    boolean isLate = student.trap() == SiteDownloads.Trap.LATE;
    return "\"Participant %d\",\"%s\",%s,\"%s\",%s,,50.00,Yes,%s,%s,-,\n"
        .formatted(
            student.id(),
            student.name(),
            student.email(),
            isAbsent
                ? "No submission - Assignment is overdue by: 2 days"
                : "Submitted for grading" + (isLate ? " - 2 hours 30 mins late" : ""),
            student.team().isEmpty() ? "" : '"' + student.team() + '"',
            isAbsent
                ? "-"
                : isLate
                    ? "\"Monday, 2 March 2026, 2:30 AM\""
                    : "\"Sunday, 1 March 2026, 6:00 PM\"",
            student.trap() == SiteDownloads.Trap.ONLINE_TEXT
                ? "\"<p>See my \"\"file\"\",\nplease.</p>\""
                : "");
  }

  private static String canvas(SiteDownloads.Student student) {
    return "\"%s, %s\",%d,%s,%s,AI101,%s,,\r\n"
        .formatted(
            student.last(),
            student.first(),
            student.id(),
            student.number(),
            student.email(),
            student.team());
  }

  private static String gradescope(SiteDownloads.Student student) {
    return String.join(",", student.name(), student.number(), student.email(), student.team())
        + "\n";
  }

  private static String github(SiteDownloads.Student student) {
    boolean isAbsent = student.trap() == SiteDownloads.Trap.ABSENT;
    String repository = isAbsent ? "" : SiteDownloads.repository(student);
    return quoted(
        "Oware",
        "https://classroom.example/oware",
        "",
        student.login(),
        student.name(),
        repository,
        isAbsent ? "" : "https://git.example/ai101/" + repository,
        isAbsent ? "" : SiteDownloads.submittedAt(student) + " UTC",
        "0",
        "10",
        student.team());
  }

  private static String quoted(String... cells) {
    return '"' + String.join("\",\"", cells) + "\"\n";
  }
}
