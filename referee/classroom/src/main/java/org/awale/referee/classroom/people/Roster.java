package org.awale.referee.classroom.people;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Text;

/**
 * The students in a site's sheet or a plain CSV file.
 *
 * @param site the one whose ids the sheet has, or {@link Site#NONE}
 */
public record Roster(Sheet sheet, Site site, List<RosterRow> rows) {
  private static final Pattern YES = Pattern.compile("(?i)yes|y|true|x|1|late");

  public static Roster read(Path file) {
    return of(Sheet.read(file));
  }

  public static Roster of(Sheet sheet) {
    Columns columns = new Columns(sheet.header());
    Optional<MoodleWorksheet> worksheet = MoodleWorksheet.find(sheet.header(), sheet.rows());
    Site site = Site.NONE;
    if (worksheet.isPresent()) {
      site = Site.MOODLE;
    } else if (columns.isCanvas()) {
      site = Site.CANVAS;
    } else if (columns.find(Columns.GITHUB) >= 0) {
      site = Site.GITHUB;
    }
    List<RosterRow> rows = new ArrayList<>();
    for (Sheet.Row row : sheet.rows()) {
      if (sheet.width() > 1 && !row.isEmptyFrom(sheet.width())) {
        throw sheet.refusal(
            row, "it has more cells than the header. Put quotes around a text that has a comma.");
      }
      if (worksheet.isPresent()) {
        rows.add(fromWorksheet(sheet, row, worksheet.get(), columns));
      } else if (site != Site.CANVAS || isCanvasStudent(row, columns)) {
        rows.add(fromHeadings(sheet, row, site, columns));
      }
    }
    rows.removeIf(row -> worksheet.isPresent() ? row.person().siteId().isEmpty() : isFooter(row));
    return new Roster(sheet, site, columns.find("datetime") < 0 ? List.copyOf(rows) : latest(rows));
  }

  /** Classroom 50 has a row for each submission, of which the latest is the one that was cloned. */
  private static List<RosterRow> latest(List<RosterRow> rows) {
    Map<Object, RosterRow> byStudent = new LinkedHashMap<>();
    for (RosterRow row : rows) {
      byStudent.merge(
          row.login().isEmpty() ? row : row.login().toLowerCase(Locale.ROOT),
          row,
          BinaryOperator.maxBy(Comparator.comparing(it -> it.handIn().time())));
    }
    return List.copyOf(byStudent.values());
  }

  /** A spreadsheet may have sums or units among its students. */
  private static boolean isFooter(RosterRow row) {
    return Set.of("", "total", "average").contains(Names.key(row.person().name()));
  }

  /** Spreadsheets may save an id as 4711.0, and Brightspace writes #4711. */
  private static String whole(String id) {
    return id.replaceFirst("^#", "").replaceFirst("^(\\d+)[.,]0{1,2}$", "$1");
  }

  /** The rows about posting and points have no id, and Canvas's test student has no SIS id. */
  private static boolean isCanvasStudent(Sheet.Row row, Columns columns) {
    String name = Names.key(Names.spoken(name(row, columns)));
    boolean isTest = name.equals("teststudent") && row.get(columns.find("sisuserid")).isEmpty();
    return !row.get(columns.find("id")).isEmpty() && !isTest;
  }

  private static RosterRow fromWorksheet(
      Sheet sheet, Sheet.Row row, MoodleWorksheet at, Columns columns) {
    Person person =
        new Person(
            Names.spoken(Names.firstGiven(row.get(at.name()), row.get(at.identifier()))),
            at.participant(row),
            whole(row.get(columns.find(Columns.NUMBER))),
            row.get(at.email()));
    String team = Names.firstGiven(row.get(columns.find("team")), row.get(at.group()));
    return new RosterRow(
        row,
        person,
        "",
        "",
        team,
        row.get(columns.find("alias")),
        new RosterRow.ListedHandIn(
            "",
            "",
            at.isLate(row),
            LateBy.of(sheet, row, columns, at.secondsLate(row)),
            at.isMissing(row)),
        "");
  }

  private static RosterRow fromHeadings(Sheet sheet, Sheet.Row row, Site site, Columns columns) {
    String id = whole(row.get(columns.find("id")));
    String login = whole(row.get(columns.find(Columns.LOGIN)));
    String email = row.get(columns.find(Columns.EMAIL));
    String number =
        Names.firstGiven(
            whole(row.get(columns.find(Columns.NUMBER))), site == Site.CANVAS ? "" : id);
    // A one-column list may have "Okafor, Ben" without quotes.
    String name = sheet.width() == 1 ? String.join(",", row.cells()) : name(row, columns);

    // GitHub's identifier is whatever the teacher chose: a name, an address or a number.
    String identifier = row.get(columns.find("rosteridentifier", "identifier"));
    String canvasLogin = row.get(columns.find("sisloginid"));
    if (identifier.contains("@") || canvasLogin.contains("@")) {
      email = Names.firstGiven(email, identifier, canvasLogin);
    } else if (identifier.matches(".*\\d.*")) {
      number = Names.firstGiven(number, identifier);
    } else if (site == Site.GITHUB) {
      name = Names.firstGiven(identifier, name);
    }
    name = Names.spoken(Names.firstGiven(Names.tidy(name), login, email, number, id));
    String team = row.get(columns.find("team", "teamname", "groupname"));
    if (Text.isInvisible(name) && !team.isEmpty()) {
      throw sheet.refusal(row, "it has no name. Fill it in, or remove the row.");
    }
    return new RosterRow(
        row,
        new Person(name, site == Site.CANVAS ? id : login, number, email),
        Names.firstGiven(login, canvasLogin),
        id,
        team,
        row.get(columns.find("alias")),
        handIn(sheet, row, columns),
        Names.tidy(row.get(columns.find("noteforstudent"))));
  }

  private static RosterRow.ListedHandIn handIn(Sheet sheet, Sheet.Row row, Columns columns) {
    return new RosterRow.ListedHandIn(
        row.get(columns.find("studentrepositoryname", "submissionid", "folder")),
        Timestamps.iso(row.get(columns.find("submissiontimestamp", "submissiontime", "datetime"))),
        YES.matcher(row.get(columns.find("late"))).matches()
            || row.get(columns.find("latenesshms")).matches(".*[1-9].*"),
        LateBy.of(sheet, row, columns, LateBy.ofClock(row.get(columns.find("latenesshms")))),
        /* missing= */ false);
  }

  private static String name(Sheet.Row row, Columns columns) {
    String first = row.get(columns.find(Columns.FIRST_NAME));
    String last = row.get(columns.find(Columns.LAST_NAME));
    String whole = row.get(columns.find(Columns.NAME));
    if (!last.isEmpty() && (!first.isEmpty() || whole.isEmpty())) {
      return (first + " " + last).strip();
    }
    // Beside a first name, "name" may be the family name.
    return whole.contains(first) ? whole : (first + " " + whole).strip();
  }
}
