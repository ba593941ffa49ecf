package org.awale.referee.classroom.sheets;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Columns;
import org.awale.referee.classroom.people.MoodleWorksheet;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.Sheet;
import org.awale.referee.classroom.people.Site;

/**
 * Where a sheet takes a grade. A column that it does not have is -1.
 *
 * @param grade the grade's column, which is one past the last if it is to be added
 * @param maximum gives the text of a row's full marks, or ""
 * @param worksheet the other columns, if it is Moodle's grading worksheet
 */
record GradeColumns(
    int grade,
    String heading,
    Function<Sheet.Row, String> maximum,
    int comment,
    Optional<MoodleWorksheet> worksheet) {
  private static final Pattern CANVAS_ITEM = Pattern.compile(".+ \\(\\d+\\)");
  private static final Pattern CANVAS_IMPORTED =
      Pattern.compile(CANVAS_ITEM + "|Override (Score|Grade|Status).*");
  private static final Pattern MOODLE_ITEM =
      Pattern.compile("[^:]+: .+ \\((?!Feedback|Percentage|Letter)[^()]+\\)");

  /** Blackboard and Brightspace follow an assignment's title with its maximum. */
  private static final Pattern WITH_MAXIMUM =
      Pattern.compile(
          "(?<title>.+?)(?: Points Grade <Numeric MaxPoints:| \\[Total Pts: )(?<maximum>\\d[\\d.,]*).*");

  private static final Pattern PLAIN_ITEM =
      Pattern.compile("(?i)(grade|points|score|mark)s?|points.?awarded|" + WITH_MAXIMUM);

  /** Finds the column that the teacher has named, or else the only one that takes grades. */
  static GradeColumns find(Roster roster, String wanted) {
    Sheet sheet = roster.sheet();
    Optional<MoodleWorksheet> worksheet = MoodleWorksheet.find(sheet.header(), sheet.rows());
    if (worksheet.isPresent()) {
      return ofWorksheet(sheet, worksheet.get(), wanted);
    }
    if (roster.site() == Site.CANVAS) {
      return ofCanvas(sheet, wanted);
    }
    List<Integer> items = headed(sheet, MOODLE_ITEM);
    if (items.isEmpty()) {
      return ofPlain(sheet, wanted);
    }
    int grade = choose(sheet, items, wanted);
    String heading = sheet.header().get(grade);
    int comment = new Columns(sheet.header()).find(Names.key(title(heading) + " feedback"));
    return new GradeColumns(grade, heading, row -> "", comment, Optional.empty());
  }

  /**
   * Returns the other columns that an import would read. Canvas would put their old grades back
   * over any that were given since the export.
   */
  List<Integer> othersImported(Roster roster) {
    return roster.site() != Site.CANVAS
        ? List.of()
        : headed(roster.sheet(), CANVAS_IMPORTED).stream().filter(at -> at != grade).toList();
  }

  private static GradeColumns ofWorksheet(Sheet sheet, MoodleWorksheet worksheet, String wanted) {
    if (new Columns(sheet.header()).find("scale") >= 0) {
      throw new InputException(
          sheet.place()
              + " is graded on a scale of words. Set the assignment's grade type to \"Point\", and"
              + " download the worksheet again.");
    }
    MoodleWorksheet.ForGrade at = worksheet.forGrade();
    int grade = choose(sheet, at.grade() < 0 ? List.of() : List.of(at.grade()), wanted);
    return new GradeColumns(
        grade,
        sheet.header().get(grade),
        row -> row.get(at.maximum()),
        at.comments(),
        Optional.of(worksheet));
  }

  private static GradeColumns ofCanvas(Sheet sheet, String wanted) {
    int grade = choose(sheet, headed(sheet, CANVAS_ITEM), wanted);
    int id = new Columns(sheet.header()).find("id");
    // "Points Possible" is the row without a student that has a number.
    String maximum =
        sheet.rows().stream()
            .filter(row -> row.get(id).isEmpty())
            .map(row -> row.get(grade).replaceAll("[., ](?=\\d{3}[.,])", ""))
            .filter(cell -> cell.matches("\\d.*"))
            .findFirst()
            .orElse("");
    return new GradeColumns(grade, sheet.header().get(grade), row -> maximum, -1, Optional.empty());
  }

  private static GradeColumns ofPlain(Sheet sheet, String wanted) {
    Columns columns = new Columns(sheet.header());
    int maximum =
        columns.find(
            "pointsavailable", "maxpoints", "maxscore", "maximum", "maximumgrade", "outof");
    int comment = columns.find("comment", "comments", "feedback");
    List<Integer> items = headed(sheet, PLAIN_ITEM);
    int named = wanted.isEmpty() ? -1 : columns.find(Names.key(wanted));
    if (named >= 0) {
      if (columns.isIdentity(named) || named == maximum || named == comment) {
        throw new InputException(
            sheet.place()
                + ": "
                + Text.quoted(wanted)
                + " is not for grades. Name another --column.");
      }
      items = List.of(named);
    }
    if (items.isEmpty()) {
      if (sheet.rows().stream().anyMatch(row -> !row.isEmptyFrom(sheet.width()))) {
        throw new InputException(
            sheet.place()
                + " has rows with more cells than its header. Put quotes around each name.");
      }
      String heading = Names.firstGiven(wanted, "grade");
      return new GradeColumns(
          sheet.width(), heading, row -> row.get(maximum), comment, Optional.empty());
    }
    int grade = choose(sheet, items, named >= 0 ? "" : wanted);
    String heading = sheet.header().get(grade);
    Matcher own = WITH_MAXIMUM.matcher(heading);
    String inHeading = own.matches() ? own.group("maximum").replaceAll(",(?=\\d{3})", "") : "";
    return new GradeColumns(
        grade,
        heading,
        row -> Names.firstGiven(inHeading, row.get(maximum)),
        comment,
        Optional.empty());
  }

  private static List<Integer> headed(Sheet sheet, Pattern heading) {
    return IntStream.range(0, sheet.width())
        .filter(at -> heading.matcher(sheet.header().get(at)).matches())
        .boxed()
        .toList();
  }

  private static int choose(Sheet sheet, List<Integer> items, String wanted) {
    if (items.isEmpty()) {
      throw new InputException(
          sheet.place()
              + " has no column for grades. Give the assignment points and publish it, then"
              + " download the sheet again.");
    }
    List<Integer> fitting =
        items.stream()
            .filter(at -> wanted.isEmpty() || answersTo(sheet.header().get(at), wanted))
            .toList();
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    throw new InputException(
        sheet.place()
            + (fitting.isEmpty()
                ? " has no column " + Text.quoted(wanted) + " for grades"
                : " has several columns for grades")
            + ". Name one with --column: "
            + (fitting.isEmpty() ? items : fitting)
                .stream()
                    .map(at -> '"' + sheet.header().get(at) + '"')
                    .collect(Collectors.joining(", "))
            + ".");
  }

  /** "Oware (812)" is also "Oware" or "812", and "Assignment: Oware (Real)" is also "Oware". */
  private static boolean answersTo(String heading, String wanted) {
    String title = title(heading);
    return heading.endsWith("(" + wanted + ")")
        || Stream.of(heading, title, title.replaceFirst("^[^:]+: ", ""))
            .anyMatch(Names.tidy(wanted)::equalsIgnoreCase);
  }

  private static String title(String heading) {
    Matcher item = WITH_MAXIMUM.matcher(heading);
    return item.matches() ? item.group("title") : heading.replaceFirst(" \\([^()]+\\)$", "");
  }
}
