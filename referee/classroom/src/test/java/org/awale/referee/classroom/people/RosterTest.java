package org.awale.referee.classroom.people;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.classroom.sites.Fixtures.files;
import static org.awale.referee.classroom.sites.Fixtures.ids;
import static org.awale.referee.classroom.sites.Fixtures.names;
import static org.awale.referee.classroom.sites.Fixtures.read;
import static org.awale.referee.classroom.sites.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.sheets.GradeSheet;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.classroom.sites.Fixtures;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  @TempDir Path folder;

  private ClassDownload readWith(String roster, String... paths) throws IOException {
    return read(
        zip(folder.resolve("a.zip"), paths),
        Files.writeString(folder.resolve("roster.csv"), roster));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name\nOkafor, Ben\nZoë Müller",
        "Section,SIS Login ID,ID,Student\nA,b,1.0,Ben Okafor\nA,z,2.0,Zoë Müller\n",
        "name,points\nBen Okafor,1\nZoë Müller,2\nTotal,3\n,1.5\n",
        "\uFEFFName;ID\r\n\"Okafor, Ben\";7\r\n;\r\n Zoe\u0308\u00A0Müller ;8\r\n",
        "sep=;\nClass list\n\nLast name;First name\nOkafor;Ben\nMüller;Zoë\n",
        "E-mail\tFull Name\rb@example.edu\tBen Okafor\r\tZoë Müller\r"
      })
  void aRosterIsReadAsSpreadsheetsSaveIt(String roster) throws IOException {
    ClassDownload download = readWith(roster, "okaforben_1_11_a.py", "müllerzoë_2_12_b.py");

    assertThat(names(download)).containsExactly("Ben Okafor", "Zoë Müller");
    assertThat(download.remarks()).isEmpty();
    assertThat(download.absent()).isEmpty();
  }

  @Test
  void aDoubtfulMatchIsReportedAndNotMade() throws IOException {
    ClassDownload download =
        readWith(
            "name,email\nSam Lee,s1@example.edu\nSam Lee,s2@example.edu\nBenjamin Okafor,b@example.edu\n",
            "Sam Lee_1_assignsubmission_file/a.py",
            "Ben Okafor_2_assignsubmission_file/a.py");

    assertThat(download.handIns()).allMatch(it -> it.author().members().get(0).email().isEmpty());
    assertThat(download.remarks()).hasSize(2);
    assertThat(download.remarks().get(0)).contains("may be Sam Lee (row 2) or Sam Lee (row 3)");
    assertThat(download.remarks().get(1)).contains("matches nobody", "Benjamin Okafor (row 4)");
    assertThat(download.absent()).extracting(Person::name).containsExactly("Benjamin Okafor");
  }

  @Test
  void twoSubmissionsOfOneNameDoNotShareARow() throws IOException {
    ClassDownload download = readWith("name\nSam Lee\n", "leesam_1_11_a.py", "leesam_2_12_a.py");

    assertThat(names(download)).containsExactly("leesam (canvas-1)", "leesam (canvas-2)");
    assertThat(download.remarks()).hasSize(2).allMatch(it -> it.contains("not certain"));
  }

  @Test
  void aTeamPlaysItsLatestProgramAndAllGetFeedback() throws IOException {
    ClassDownload download =
        readWith(
            "name,team,alias\nAnn Bell,red,Fox\nBo Chen,Red,\nCy Dunn,red,\nDi Eng,red,\n",
            "bellann_1_11_a.py",
            "chenbo_2_12_b.py",
            "dunncy_3_13_report.pdf");

    assertThat(ids(download)).containsExactly("team-red");
    HandIn team = download.handIns().get(0);
    assertThat(files(team)).containsOnlyKeys("b.py");
    assertThat(team.leftOut()).hasSize(2);
    assertThat(team.author().alias()).isEqualTo("Fox");
    assertThat(team.author().feedbackPaths()).hasSize(3);
    assertThat(team.author().members())
        .extracting(Person::siteId)
        .containsExactly("1", "2", "3", "");
  }

  @Test
  void olderMoodlesCopiesOfAGroupAreOneEntry() throws IOException {
    ClassDownload download =
        readWith(
            "name,team\nAnn Bell,Red\nBo Chen,Red\n",
            "Red-Ann Bell_1_assignsubmission_file_/a.py",
            "Red-Bo Chen_2_assignsubmission_file_/a.py");

    assertThat(names(download)).containsExactly("Red");
    assertThat(download.remarks()).isEmpty();
  }

  @Test
  void aBlindWorksheetInGermanGivesLateness() throws IOException {
    ClassDownload download =
        readWith(
            """
            ID,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
            Teilnehmer/in1,Zur Bewertung abgegeben - 2 Stunden zu spät,,"10,00",Ja,"1. März 2026, 18:00",-
            Teilnehmer/in2,Zur Bewertung abgegeben,,"10,00",Ja,"1. März 2026, 12:00",-
            """,
            "Teilnehmerin_1_assignsubmission_file/a.py",
            "Teilnehmerin_2_assignsubmission_file/a.py");

    assertThat(names(download)).containsExactly("Teilnehmer/in1", "Teilnehmer/in2");
    assertThat(download.handIns())
        .extracting(it -> it.author().late())
        .containsExactly(true, false);
  }

  @Test
  void classroomsRosterGivesNamesToLogins() throws IOException {
    ClassDownload download =
        readWith(
            """
            "identifier","github_username","github_id","name"
            "Bell, Ann","AnnB","1","annie"
            "bo@example.edu","","",""
            """,
            "hw-submissions/hw-annb/a.py");

    assertThat(names(download)).containsExactly("Ann Bell");
    assertThat(download.absent()).extracting(Person::email).containsExactly("bo@example.edu");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "who,id/Ann,1|has no column of names",
        "name,id/Bell, Ann,1|row 2: it has more cells",
        "name,id/Ann,1/\"Bo,2|row 3: a quote is never closed",
        "name,team/,Red|row 2: it has no name"
      })
  void aBadRosterIsRefusedWithItsCause(String roster, String cause) {
    assertThatThrownBy(() -> readWith(roster.replace('/', '\n'), "bellann_1_11_a.py"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aTeammatesLaterReportOrStarterDoesNotReplaceTheProgram() throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("owusuama_1_11_engine.py", "print('uciok')".getBytes(UTF_8));
    files.put("diallobea_2_12_engine.py", Starter.PYTHON.text().getBytes(UTF_8));
    files.put(
        "ezechidi_3_13_report.zip",
        SiteDownloads.zip(Map.of("report.pdf", new byte[1]), SiteDownloads.DEADLINE));
    Path zip =
        Files.write(folder.resolve("a.zip"), SiteDownloads.zip(files, SiteDownloads.DEADLINE));
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "name,team\nAma Owusu,Red\nBea Diallo,red\nChidi Eze,Red\n");

    assertThat(Fixtures.files(Fixtures.named(read(zip, roster), "Red")))
        .isEqualTo(Map.of("engine.py", "print('uciok')"));
  }

  @Test
  void groupsThatDifferOnlyInPunctuationAreNotOne() throws IOException {
    ClassDownload download =
        readWith(
            worksheet("Ama Owusu,Submitted,C++", "Bea Diallo,No submission,C#"),
            "C++_7_assignsubmission_file/a.py");

    assertThat(Fixtures.named(download, "C++").author().members())
        .extracting(Person::name)
        .containsExactly("Ama Owusu");
    assertThat(download.absent()).extracting(Person::name).containsExactly("Bea Diallo");
    Author author = download.handIns().get(0).author();
    assertThat(
            GradeSheet.fill(
                    folder.resolve("roster.csv"),
                    List.of(new GradeSheet.Mark(author, 1, 1, "")),
                    "")
                .filled())
        .isEqualTo(1);
  }

  @Test
  void theDefaultGroupIsNoTeamAndAnOldWorksheetIsPointedOut() throws IOException {
    ClassDownload download =
        readWith(
            worksheet(
                "Ama Owusu,Submitted,Default group",
                "Bea Diallo,No submission,Default group",
                "Chidi Eze,No submission,Default group"),
            "Ama Owusu_1_assignsubmission_file/a.py",
            "Bea Diallo_2_assignsubmission_file/a.py");

    assertThat(names(download)).containsExactly("Ama Owusu", "Bea Diallo");
    assertThat(download.absent()).extracting(Person::name).containsExactly("Chidi Eze");
    assertThat(download.remarks())
        .singleElement()
        .asString()
        .contains("Bea Diallo", "Download that sheet again");
  }

  /** Takes each participant's name, status and group. */
  private static String worksheet(String... rows) {
    return "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)\n"
        + IntStream.range(0, rows.length)
            .mapToObj(i -> "Participant " + (i + 1) + "," + rows[i] + ",,20.00,-\n")
            .collect(Collectors.joining());
  }
}
