package org.awale.referee.classroom.sheets;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterMatch;
import org.awale.referee.classroom.people.RosterRow;
import org.awale.referee.classroom.people.Sheet;
import org.awale.referee.classroom.people.Site;

/** Fills in a course site's own grade sheet, so that importing it changes nothing else. */
public final class GradeSheet {
  /** The grade of one entry, which each of its members gets. */
  public record Mark(Author author, double points, double outOf, String comment) {}

  /**
   * Those who have no grade from their games.
   *
   * @param absent marks for those who handed in nothing, which yield to any other
   */
  public record Others(List<Mark> absent, List<Author> withdrawn) {}

  /**
   * The sheet to upload.
   *
   * @param filled how many rows got a grade
   * @param remarks a sentence for each row and each mark that was not matched, and on any scaling
   * @param late the authors whose every row the sheet marks as late, or seems to
   */
  @SuppressWarnings("ArrayRecordComponent") // It is written to a file, and never compared.
  public record Filled(byte[] content, int filled, List<String> remarks, Set<Author> late) {}

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}([.,]\\d{1,9})?");

  private final Sheet sheet;
  private final GradeColumns columns;
  private final SheetEdits edits;
  private final boolean hasDecimalComma;
  private final Map<String, Optional<String>> dates = new HashMap<>();
  private final Set<String> remarks = new LinkedHashSet<>();

  private GradeSheet(Roster roster, GradeColumns columns) {
    this.sheet = roster.sheet();
    this.columns = columns;
    this.edits = new SheetEdits(sheet, columns.othersImported(roster));
    this.hasDecimalComma = hasDecimalComma(sheet);
  }

  /**
   * Returns a sheet with the marks in it. It writes nothing.
   *
   * @param column the heading of the column to fill, or "" to find it
   */
  public static Filled fill(Path sheet, List<Mark> marks, Others others, String column) {
    Roster roster = Roster.read(sheet);
    GradeColumns columns = GradeColumns.find(roster, column.strip());
    return new GradeSheet(roster, columns).fill(roster, marks, others);
  }

  /** The same where everybody has played. */
  public static Filled fill(Path sheet, List<Mark> marks, String column) {
    return fill(sheet, marks, new Others(List.of(), List.of()), column);
  }

  private Filled fill(Roster roster, List<Mark> marks, Others others) {
    if (columns.grade() == sheet.width()) {
      sheet.rows().forEach(row -> edits.set(row, columns.grade(), ""));
      edits.set(sheet.header(), columns.grade(), SheetEdits.inert(columns.heading()));
      remarks.add("The grades are in a new column, " + Text.quoted(columns.heading()) + ".");
    }
    List<String> unmatched = new ArrayList<>();
    Map<RosterRow, List<Mark>> byRow = marksByRow(roster, marks, unmatched);
    Map<RosterRow, List<Mark>> ofAbsent = marksByRow(roster, others.absent(), unmatched);
    Map<RosterRow, List<Mark>> ofWithdrawn =
        marksByRow(
            roster,
            others.withdrawn().stream().map(author -> new Mark(author, 0, 0, "")).toList(),
            new ArrayList<>());
    Map<Author, Boolean> late = new HashMap<>();
    int filled = 0;
    for (RosterRow row : roster.rows()) {
      List<Mark> played = byRow.getOrDefault(row, List.of());
      List<Mark> own = played.isEmpty() ? ofAbsent.getOrDefault(row, List.of()) : played;
      String old = row.source().get(columns.grade());
      if (old.equalsIgnoreCase("EX") || (old.equals("N/A") && roster.site() == Site.CANVAS)) {
        unmatched.add(row.label() + " keeps " + old + ".");
      } else if (own.isEmpty()) {
        boolean isWithdrawn = !ofWithdrawn.getOrDefault(row, List.of()).isEmpty();
        unmatched.add(
            row.label()
                + (isWithdrawn ? " is withdrawn" : " matches no entry")
                + ", and is left as it is.");
      } else if (played.isEmpty() && NUMBER.matcher(old).matches() && parse(old) != 0) {
        unmatched.add(
            row.label() + " handed in nothing here, and keeps the " + old + " that it has.");
      } else if (own.size() > 1) {
        String names =
            own.stream().map(it -> it.author().name()).collect(Collectors.joining(" and "));
        unmatched.add(row.label() + " matches " + names + ", and is left as it is.");
      } else if (columns.worksheet().filter(at -> at.isLocked(row.source())).isPresent()) {
        unmatched.add(
            row.label()
                + " is locked or overridden in Moodle's gradebook, and does not get "
                + format(scaled(own.get(0), maximum(row.source())))
                + ". To change that, release it there and download the worksheet again.");
      } else if (!keepsDate(row.source())) {
        unmatched.add(
            row.label()
                + " is left as it is, since Moodle could not read the date of its grade and would"
                + " skip it. Switch Moodle to English, and download the worksheet again.");
      } else {
        write(row, own.get(0));
        boolean mayBeLate =
            columns
                .worksheet()
                .filter(at -> at.mayBeLate(sheet.header(), row.source()))
                .isPresent();
        late.merge(own.get(0).author(), row.handIn().late() || mayBeLate, Boolean::logicalAnd);
        filled++;
      }
    }
    remarks.addAll(unmatched);
    if (filled > 0 && columns.worksheet().isPresent()) {
      remarks.add(
          "Moodle will keep any grade that was changed on the site since this worksheet was"
              + " downloaded, and says so in its preview.");
    }
    late.values().removeIf(isLate -> !isLate);
    return new Filled(edits.content(), filled, List.copyOf(remarks), Set.copyOf(late.keySet()));
  }

  private static Map<RosterRow, List<Mark>> marksByRow(
      Roster roster, List<Mark> marks, List<String> remarks) {
    RosterMatch match = new RosterMatch(roster, marks.stream().map(Mark::author).toList(), remarks);
    Map<RosterRow, List<Mark>> byRow = new HashMap<>();
    Map<String, Set<Mark>> byTeam = new HashMap<>();
    for (Mark mark : marks) {
      Author author = mark.author();
      Set<RosterRow> rows = new HashSet<>(match.group(author));
      if (rows.isEmpty()) {
        author.members().forEach(person -> match.row(author, person).ifPresent(rows::add));
      }
      for (RosterRow row : rows) {
        byRow.computeIfAbsent(row, it -> new ArrayList<>()).add(mark);
        if (!author.isEnrolled()) {
          byTeam
              .computeIfAbsent(RosterMatch.teamKey(row.team()), it -> new LinkedHashSet<>())
              .add(mark);
        }
      }
    }
    // The sheet may know of team members whom the download did not name.
    for (RosterRow row : roster.rows()) {
      if (row.isInTeam() && !match.isDoubtful(row)) {
        byRow.computeIfAbsent(
            row, it -> List.copyOf(byTeam.getOrDefault(RosterMatch.teamKey(it.team()), Set.of())));
      }
    }
    return byRow;
  }

  private void write(RosterRow row, Mark mark) {
    Sheet.Row cells = row.source();
    String grade = format(scaled(mark, maximum(cells)));
    String old = cells.get(columns.grade());
    if (NUMBER.matcher(old).matches() && parse(old) != 0 && !format(parse(old)).equals(grade)) {
      remarks.add(row.label() + " had " + old + ", and now has " + grade + ".");
    }
    edits.set(cells, columns.grade(), grade);
    if (columns.comment() >= 0 && !mark.comment().isBlank()) {
      String comment = SheetEdits.inert(mark.comment());
      String oldComment = cells.get(columns.comment());
      if (oldComment.isEmpty() || oldComment.equals("-")) {
        edits.set(cells, columns.comment(), comment);
      } else if (!oldComment.equals(comment)) {
        remarks.add(row.label() + " keeps the comment that it had. Empty the cell for a new one.");
      }
    }
  }

  /** Leaves Moodle's date of a grade the same time, and tells whether Moodle can then read it. */
  private boolean keepsDate(Sheet.Row row) {
    int column = columns.worksheet().map(at -> at.forGrade().graded()).orElse(-1);
    String written = row.get(column);
    Optional<String> readable = dates.computeIfAbsent(written, MoodleDates::readable);
    readable.filter(it -> !it.equals(written)).ifPresent(it -> edits.set(row, column, it));
    return readable.isPresent();
  }

  /** Returns a row's full marks, or 0 if the sheet has none. */
  private double maximum(Sheet.Row row) {
    String maximum = columns.maximum().apply(row);
    if (maximum.isEmpty()) {
      return 0;
    }
    if (!NUMBER.matcher(maximum).matches()) {
      throw sheet.refusal(
          row, "the maximum " + Text.quoted(maximum) + " is not a number. Write it as in 20.00.");
    }
    return parse(maximum);
  }

  private double scaled(Mark mark, double most) {
    String outOf = plain(mark.outOf());

    if (most <= 0 || mark.outOf() <= 0) {
      remarks.add("The sheet gives no maximum, so the grades are out of " + outOf + ".");
      return mark.points();
    }
    if (most != mark.outOf()) {
      remarks.add(
          "The grades are scaled from " + outOf + " to the sheet's " + plain(most) + " points.");
    }
    double scaled = mark.points() * most / mark.outOf();
    if (scaled > most + 1e-9 && columns.worksheet().isPresent()) {
      remarks.add(mark.author().name() + " gets the maximum, since Moodle skips a higher grade.");
      return most;
    }
    return scaled;
  }

  private String format(double points) {
    String text = String.format(Locale.ROOT, "%.2f", points);
    return hasDecimalComma ? text.replace('.', ',') : text;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static double parse(String number) {
    return Double.parseDouble(number.replace(',', '.'));
  }

  /** Where no number tells, the separator does: spreadsheets use ";" if the comma is taken. */
  private static boolean hasDecimalComma(Sheet sheet) {
    Pattern decimal = Pattern.compile("\\d+[.,]\\d{1,2}");
    return sheet.rows().stream()
        .flatMap(row -> row.cells().stream())
        .filter(decimal.asMatchPredicate())
        .findFirst()
        .map(number -> number.contains(","))
        .orElse(sheet.separator() == ';');
  }
}
