package org.awale.referee.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.course.Fixtures.files;
import static org.awale.referee.course.Fixtures.ids;
import static org.awale.referee.course.Fixtures.names;
import static org.awale.referee.course.Fixtures.read;
import static org.awale.referee.course.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.course.ClassDownload.HandIn;
import org.awale.referee.text.InputException;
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
}
