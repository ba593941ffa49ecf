package org.awale.referee.classroom.sheets;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.classroom.sites.Fixtures.files;
import static org.awale.referee.classroom.sites.Fixtures.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sheets.GradeSheet.Filled;
import org.awale.referee.classroom.sheets.GradeSheet.Mark;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradeSheetTest {
  private static final String CANVAS =
      """
      \uFEFFStudent;ID;SIS Login ID;Section;Quiz (7);Oware (812);Final Score
          Points Possible;;;;5,00;1.000,00;(read only)
      Bell, Ann;1;ann;A;4,50;%s;90,00
      Chen, Bo;2;bo;A;3,00;EX;60,00
      """;

  private static final String DATED =
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,Ann Bell,%s,10.00,\"%s\"\n";

  @TempDir Path folder;

  private static Mark mark(String id, String name, double points, String comment) {
    Person person = new Person(name, id.replaceAll("\\D", ""), "", "");
    return new Mark(
        new Author(id, name, List.of(person), "", false, "", List.of()), points, 100, comment);
  }

  private Filled fill(String sheet, String column, Mark... marks) throws IOException {
    return GradeSheet.fill(
        Files.writeString(folder.resolve("in.csv"), sheet), List.of(marks), column);
  }

  private static String text(Filled filled) {
    return new String(filled.content(), UTF_8);
  }

  @Test
  void aRowWithOneStudentsNameAndAnothersIdStaysEmpty() throws IOException {
    Filled filled =
        fill(
            "name,id,grade\nCho Ice,1009,\nAnn Married,1011,\n",
            "",
            enrolled("Cho Ice", "1007", 7),
            enrolled("Lars Late", "1009", 63),
            enrolled("Ann Bell", "1011", 80));
    assertThat(text(filled).lines())
        .containsExactly("name,id,grade", "Cho Ice,1009,", "Ann Married,1011,80.00");
    assertThat(filled.remarks())
        .anyMatch(remark -> remark.contains("of Lars Late, and another student's name"))
        .noneMatch(remark -> remark.contains(Author.ENROLLED));
  }

  private static Mark enrolled(String name, String number, double points) {
    Person person = new Person(name, "", number, "");
    return new Mark(Author.enrolled(number, name, List.of(person), ""), points, 100, "");
  }

  /** The sheets are Blackboard's, Brightspace's, Autolab's and Classroom 50's. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          Last Name,First Name,Username,Total [Total Pts: up to 9 Score] |7,Oware [Total Pts: 20 Score] |8/B,A,bo,1,/B,A,ann,1,%s ! '' ! 16.00
          OrgDefinedId,Quiz Points Grade <Numeric MaxPoints:5>,Oware Points Grade <Numeric MaxPoints:50 Weight:1>,End-of-Line Indicator/#2,,,#/#01001,3,%s,# ! oware ! 40.00
          Email,first_name,last_name,quiz,oware/bo@x,A,B,1,/ann@x,A,B,1,%s ! oware ! 80.00
          username,score,max_score,datetime/ann,%s,10,2026-12-02T08:00:00Z/ann,3,10,2026-12-01T08:00:00Z ! '' ! 8.00
          """)
  void anySitesGradebookIsFilledByItsHeadings(String rows, String column, String grade)
      throws IOException {
    List<Person> ann = List.of(new Person("Ann Bell", "ann", "1001", "ann@x"));
    Author author = new Author("student-ann", "Ann Bell", ann, "", false, "", List.of());
    String sheet = rows.replace('/', '\n') + "\n";

    assertThat(text(fill(sheet.formatted(""), column, new Mark(author, 80, 100, ""))))
        .isEqualTo(sheet.formatted(grade));
  }

  @Test
  void aTeamOfOneIsItsMemberThoughTheSheetNumbersTheTeamsOtherwise() throws IOException {
    List<Person> ann = List.of(new Person("Ann Bell", "", "", "ann@x"));
    Author team = new Author("team-1", "Team 1", ann, "", false, "", List.of());
    String sheet = "name,email,team,grade\nBo Chen,bo@x,Team 1,\nAnn Bell,ann@x,Team 2,%s\n";

    assertThat(text(fill(sheet.formatted(""), "", new Mark(team, 80, 100, ""))))
        .isEqualTo(sheet.formatted("80.00"));
  }

  /** Each entry gets its own grade, so that one in a wrong row shows. */
  @ParameterizedTest
  @CsvSource({
    "MOODLE,true", "MOODLE,false", "CANVAS,true", "CANVAS,false",
    "GRADESCOPE,true", "GRADESCOPE,false", "GITHUB,true", "GITHUB,false"
  })
  void onlyTheCellsThatAnImportNeedsChange(Site site, boolean hasRoster) throws IOException {
    SiteDownloads.Written written = SiteDownloads.write(site, folder);
    List<Mark> marks = new ArrayList<>();
    for (HandIn handIn :
        (hasRoster ? read(written.download(), written.sheet()) : read(written.download()))
            .handIns()) {
      marks.add(new Mark(handIn.author(), step(handIn), 100, ""));
    }
    Filled filled = GradeSheet.fill(written.sheet(), marks, "");

    String expected = Files.readString(written.sheet());
    for (SiteDownloads.Student student : SiteDownloads.STUDENTS.subList(0, 12)) {
      expected = withGrade(site, expected, student);
    }
    if (site == Site.GRADESCOPE) {
      expected = expected.replace("Team\n", "Team,grade\n").replaceFirst("\n$", ",\n");
    }
    assertThat(filled.content()).asString(UTF_8).isEqualTo(expected);
    assertThat(filled.filled()).isEqualTo(12);
    assertThat(filled.remarks())
        .filteredOn(it -> it.contains("match"))
        .singleElement()
        .asString()
        .startsWith("Greta Lindqvist (row ");
  }

  /** Returns the number in an entry's code, which is the end of its student's id. */
  private static int step(HandIn handIn) throws IOException {
    Map<String, String> files = files(handIn);
    Matcher step = Pattern.compile("\\* (\\d+) % 17").matcher(files.toString());
    return files.containsKey("final.zip") ? 11 : step.find() ? Integer.parseInt(step.group(1)) : 8;
  }

  private static String withGrade(Site site, String sheet, SiteDownloads.Student student) {
    int points = student.team().isEmpty() ? student.id() % 100 : 9;
    Function<Integer, String> of =
        most -> String.format(Locale.ROOT, "%.2f", points * most / 100.0);
    String from = "(?s)(" + student.login() + ".*?)";
    return switch (site) {
      case MOODLE -> sheet.replaceFirst(from + ",,50.00", "$1," + of.apply(50) + ",50.00");
      case CANVAS -> sheet.replaceFirst(from + ",,\r\n", "$1," + of.apply(20) + ",\r\n");
      case GITHUB -> sheet.replaceFirst(from + "\"0\"", "$1\"" + of.apply(10) + "\"");
      default -> sheet.replaceFirst(from + "\n", "$1," + of.apply(100) + "\n");
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"Oware (812)", "oware", "812"})
  void canvasKeepsItsDecimalCommaAndItsExcuses(String column) throws IOException {
    Filled filled =
        fill(
            CANVAS.formatted(""),
            column,
            mark("canvas-1", "bellann", 87.5, ""),
            mark("canvas-2", "chenbo", 10, ""),
            mark("canvas-3", "dunncy", 10, ""));

    assertThat(text(filled))
        .isEqualTo(
            """
            \uFEFFStudent;ID;SIS Login ID;Section;Oware (812);Final Score
                Points Possible;;;;1.000,00;(read only)
            Bell, Ann;1;ann;A;875,00;90,00
            Chen, Bo;2;bo;A;EX;60,00
            """);
    assertThat(filled.filled()).isEqualTo(1);
    assertThat(String.join("\n", filled.remarks()))
        .contains(
            "from 100 to the sheet's 1000 points",
            "Bo Chen (row 4) keeps EX",
            "(canvas-3) matches nobody");
  }

  @Test
  void canvasGetsNoOldGradeOfAnotherAssignmentBack() throws IOException {
    String sheet =
        """
        Student,ID,Section,Oware (812),"Essay, long (9)",Final Score,Override Score
        ,,,Manual Posting
        "Bell, Ann",1,A,,4.50,90.00,95.00
        """;

    assertThat(text(fill(sheet, "Oware", mark("canvas-1", "bellann", 87.5, ""))))
        .isEqualTo(
            """
            Student,ID,Section,Oware (812),Final Score
            ,,,Manual Posting,
            "Bell, Ann",1,A,87.50,90.00
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Essay", "Final Score"})
  void anUnclearColumnIsRefusedWithTheChoices(String column) {
    assertThatThrownBy(() -> fill(CANVAS.formatted(""), column))
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith("--column: \"Quiz (7)\", \"Oware (812)\".");
  }

  @Test
  void aWorksheetInAnotherLanguageIsFilledByPosition() throws IOException {
    String sheet =
        """
        Tunniste,Koko nimi,Tila,Arvosana,Maksimi,Muutettavissa,Muokattu,Arvioitu,Palaute
        Osallistuja1,Ann Bell,Palautettu,%s,"30,00",Kyllä,"1. maaliskuuta 2026, 18.00",%s,%s
        Osallistuja2,Bo Chen,Palautettu,%s,"30,00",Kyllä,-,%s,Hyvä
        """;
    Filled filled =
        fill(
            sheet.formatted("", "-", "", "", "-"),
            "",
            mark("moodle-1", "Ann Bell", 50, "=SUM(A1) \"ok\"\nnext"),
            mark("moodle-2", "Bo Chen", 110, "New"));

    assertThat(text(filled))
        .isEqualTo(
            sheet.formatted("\"15,00\"", "-", "\"'=SUM(A1) \"\"ok\"\" next\"", "\"30,00\"", "-"));
    assertThat(String.join("\n", filled.remarks()))
        .contains("keeps the comment", "gets the maximum");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade) | Yes | No",
        "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet | Ja | Nein",
        "ID,Nom,Statut,Note,Maximum,État,Modifiable,Travail,Noté | Publié,Oui | Publié,Non"
      })
  void aLockedRowIsNamedAndNotCounted(String header, String open, String locked)
      throws IOException {
    String sheet =
        header
            + ("\nParticipant 1,Ann Bell,ok,%s,100.00," + open + ",-,-")
            + ("\nParticipant 2,Bo Chen,ok,,100.00," + locked + ",-,-\n");
    Filled filled =
        fill(
            sheet.formatted(""),
            "",
            mark("moodle-1", "Ann Bell", 50, ""),
            mark("moodle-2", "Bo Chen", 60, ""));

    assertThat(text(filled)).isEqualTo(sheet.formatted("50.00"));
    assertThat(filled.filled()).isEqualTo(1);
    assertThat(String.join("\n", filled.remarks())).contains("Bo Chen (row 3) is locked", "60.00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "- | -",
        "Tuesday, 3 March 2026, 6:05 PM | Tuesday, 3 March 2026, 6:05 PM",
        "Dienstag, 3. März 2026, 18:05 | 2026-03-03 18:05",
        "Freitag, 3. April 2026, 00:05 | 2026-04-03 00:05",
        "mardi 3 mars 2026, 18:05 | 2026-03-03 18:05",
        "martes, 3 de marzo de 2026, 6:05 p. m. | 2026-03-03 18:05",
        "tiistaina 3. maaliskuuta 2026, 18.05 | 2026-03-03 18:05",
        "wtorek, 3 listopada 2026, 18:05 | 2026-11-03 18:05",
        "subota, 3. listopada 2026., 18:05 | 2026-10-03 18:05"
      })
  void theDateThatGuardsLaterGradesStaysTheSameTime(String date, String uploaded)
      throws IOException {
    Filled filled = fill(DATED.formatted("4.00", date), "", mark("moodle-1", "Ann Bell", 50, ""));

    assertThat(text(filled)).isEqualTo(DATED.formatted("5.00", uploaded));
  }

  @Test
  void aRowWhoseDateMoodleWouldNotReadIsNamedAndNotCounted() throws IOException {
    String sheet = DATED.formatted("4.00", "Blursday, 3 Smarch 2026, 18:05");
    Filled filled = fill(sheet, "", mark("moodle-1", "Ann Bell", 50, ""));

    assertThat(text(filled)).isEqualTo(sheet);
    assertThat(filled.filled()).isZero();
    assertThat(filled.remarks()).singleElement().asString().contains("Switch Moodle to English");
  }

  @Test
  void latenessInAnUnknownLanguageIsNotOverlooked() throws IOException {
    Filled filled =
        fill(
            """
            Tunniste,Koko nimi,Tila,Arvosana,Maksimi,Muutettavissa,Muokattu,Arvioitu
            Osallistuja1,Ann Bell,Palautettu,,30.00,Kyllä,-,-
            Osallistuja2,Bo Chen,Palautettu - 2 tuntia myöhässä,,30.00,Kyllä,-,-
            """,
            "",
            mark("moodle-1", "Ann Bell", 50, ""),
            mark("moodle-2", "Bo Chen", 50, ""));

    assertThat(filled.late()).extracting(Author::name).containsExactly("Bo Chen");
  }

  @Test
  void aMaximumThatIsNoNumberIsRefused() {
    assertThatThrownBy(
            () -> fill("name,grade,out of\nAnn Bell,,ten\n", "", mark("ann", "Ann Bell", 5, "")))
        .hasMessageContaining("row 2: the maximum \"ten\" is not a number");
  }

  @Test
  void aGroupsIdIsNotTakenForAParticipants() throws IOException {
    String sheet =
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 5,Ann Bell,,10.00,-\n";
    Filled filled = fill(sheet, "", mark("moodle-5", "Red Team", 50, ""));

    assertThat(text(filled)).isEqualTo(sheet);
    assertThat(filled.remarks()).hasSize(2);
  }

  @Test
  void moodlesGradebookIsMatchedByNameUnlessTwoShareIt() throws IOException {
    String sheet =
        """
        "First name",Surname,"ID number","Assignment: Oware (Real)","Assignment: Oware (Feedback)","Course total (Real)"
        Ann,Bell,,%s,%s,-
        Sam,Lee,,-,,-
        Sam,Lee,,-,,-
        """;
    Filled filled =
        fill(
            sheet.formatted("-", ""),
            "",
            mark("moodle-1", "Ann Bell", 70, "Good"),
            mark("moodle-2", "Sam Lee", 5, ""));

    assertThat(text(filled)).isEqualTo(sheet.formatted("70.00", "Good"));
    assertThat(String.join("\n", filled.remarks())).contains("out of 100", "not certain");
  }

  @Test
  void aPlainSheetKeepsItsEncodingAndMayHaveShortRows() throws IOException {
    Path sheet =
        Files.writeString(
            folder.resolve("in.tsv"), "\uFEFFname\tnote\tpoints\r\nZoë Müller", UTF_16LE);
    List<Mark> marks = List.of(mark("zoe", "muller_zoe", 7, ""));

    assertThat(GradeSheet.fill(sheet, marks, "").content())
        .isEqualTo("\uFEFFname\tnote\tpoints\r\nZoë Müller\t\t7.00".getBytes(UTF_16LE));
    assertThatThrownBy(() -> GradeSheet.fill(sheet, marks, "name"))
        .hasMessageContaining("not for grades");
  }
}
