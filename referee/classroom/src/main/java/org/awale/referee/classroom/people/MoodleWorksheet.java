package org.awale.referee.classroom.people;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;

/**
 * The columns of Moodle's offline grading worksheet, each -1 if it is missing. The headings are in
 * the teacher's language, so most are found by their place and their content.
 */
public record MoodleWorksheet(
    int identifier, int name, int email, int status, int group, ForGrade forGrade) {
  /**
   * The columns about a student's grade.
   *
   * @param changeable "Grade can be changed"
   * @param graded "Last modified (grade)"
   */
  public record ForGrade(int grade, int maximum, int changeable, int graded, int comments) {}

  private static final int MIN_WIDTH = 6;
  private static final Pattern IDENTIFIER = Pattern.compile("(\\D+?) ?(\\d{1,18})");
  private static final Pattern MAXIMUM = Pattern.compile("\\d+([.,]\\d+)?");
  private static final Pattern DATE = Pattern.compile("-|.*\\d[:.h]\\d\\d.*");

  /** Moodle appends how late a submission was to its status. */
  private static final Pattern LATE =
      Pattern.compile(
          "(?iu)\\d.*(\\blate\\b|spät|retard|tarde|retras|después|atras|ritardo|te laat)"
              + "|(verspätet|retard|retras|atras|ritardo).*\\d");

  private static final Pattern APPENDED_TIME = Pattern.compile(" - .*\\d");
  private static final Pattern GRADE_IN_KNOWN_LANGUAGE =
      Pattern.compile("(?iu)grade|bewertung|not[ea]|calificación|avaliação|valutazione|cijfer");

  private static final Pattern MISSING =
      Pattern.compile("(?iu)no submission|keine abgabe|pas de travail remis|sin entrega");

  private static final Pattern NO =
      Pattern.compile(
          "(?iu)no|nein|non|não|nee|nej|nei|ei|nie|ne|nē|nem|nu|ez|hayır|tidak|không|нет|не|ні|όχι"
              + "|لا|خیر|לא|否|いいえ|아니오|아니요|ไม่|ไม่ใช่");

  public static Optional<MoodleWorksheet> find(Sheet.Row header, List<Sheet.Row> rows) {
    int width = header.cells().size();
    Columns columns = new Columns(header);
    boolean isEnglish = columns.find("identifier") >= 0 && columns.find("lastmodifiedgrade") >= 0;
    if (!isEnglish && (width < MIN_WIDTH || header.isEmptyFrom(2) || !all(rows, 0, IDENTIFIER))) {
      return Optional.empty();
    }
    int graded =
        isEnglish ? columns.find("lastmodifiedgrade") : last(width, at -> all(rows, at, DATE));
    int maximum =
        isEnglish
            ? columns.find("maximumgrade", "scale")
            : last(graded, at -> all(rows, at, MAXIMUM) && isConstant(rows, at));
    if (!isEnglish && (maximum < 3 || graded < maximum + 3)) {
      return Optional.empty();
    }
    int grade = isEnglish ? columns.find("grade") : maximum - 1;
    int email =
        isEnglish
            ? columns.find(Columns.EMAIL)
            : last(grade, at -> rows.stream().anyMatch(row -> row.get(at).contains("@")));
    int status = columns.find("status", "statut", "estado", "estatus", "stato");
    int group = columns.find("group", "gruppe", "groupe", "grupo", "gruppo", "groep");
    boolean isBlind = status == 1 || grade == 2;
    int name = isEnglish ? columns.find("fullname") : isBlind ? -1 : 1;
    int identifier = isEnglish ? columns.find("identifier") : 0;
    int comments =
        isEnglish ? columns.find("feedbackcomments") : graded + 1 < width ? graded + 1 : -1;
    // The state of a marking workflow may stand between the maximum and this column.
    int changeable =
        isEnglish
            ? columns.find("gradecanbechanged")
            : maximum + (rows.stream().anyMatch(row -> isNo(row.get(maximum + 2))) ? 2 : 1);
    return Optional.of(
        new MoodleWorksheet(
            identifier,
            name,
            email,
            status,
            group,
            new ForGrade(grade, maximum, changeable, graded, comments)));
  }

  /** Returns the participant's number, which is also in the name of their folder. */
  String participant(Sheet.Row row) {
    Matcher text = IDENTIFIER.matcher(row.get(identifier));
    return text.matches() ? text.group(2) : "";
  }

  public boolean isLate(Sheet.Row row) {
    return LATE.matcher(Text.shortened(row.get(status), 300)).find();
  }

  /** Returns how late the status says that the work was, or {@link Author#NOT_TOLD}. */
  long secondsLate(Sheet.Row row) {
    return Stream.of(Text.shortened(row.get(status), 300).split(" - "))
        .filter(LATE.asPredicate())
        .findFirst()
        .map(LateBy::ofWords)
        .orElse(Author.NOT_TOLD);
  }

  /** Tells whether a status ends in some length of time, in a language that is not read here. */
  public boolean mayBeLate(Sheet.Row header, Sheet.Row row) {
    return !GRADE_IN_KNOWN_LANGUAGE.matcher(header.get(forGrade.grade)).matches()
        && IntStream.range(1, forGrade.grade)
            .anyMatch(at -> APPENDED_TIME.matcher(Text.shortened(row.get(at), 300)).find());
  }

  boolean isMissing(Sheet.Row row) {
    return MISSING.matcher(row.get(status)).lookingAt();
  }

  /** Tells whether the grade is locked or overridden in the gradebook, which the import skips. */
  public boolean isLocked(Sheet.Row row) {
    return isNo(row.get(forGrade.changeable));
  }

  private static boolean isNo(String cell) {
    return NO.matcher(cell).matches();
  }

  private static boolean all(List<Sheet.Row> rows, int column, Pattern pattern) {
    return !rows.isEmpty()
        && rows.stream().allMatch(row -> pattern.matcher(row.get(column)).matches());
  }

  private static boolean isConstant(List<Sheet.Row> rows, int column) {
    return rows.stream().allMatch(row -> row.get(column).equals(rows.get(0).get(column)));
  }

  private static int last(int end, IntPredicate test) {
    return IntStream.range(1, end).filter(test).max().orElse(-1);
  }
}
