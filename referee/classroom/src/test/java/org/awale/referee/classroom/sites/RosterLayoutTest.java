package org.awale.referee.classroom.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.classroom.sites.Fixtures.files;
import static org.awale.referee.classroom.sites.Fixtures.folder;
import static org.awale.referee.classroom.sites.Fixtures.ids;
import static org.awale.referee.classroom.sites.Fixtures.named;
import static org.awale.referee.classroom.sites.Fixtures.names;
import static org.awale.referee.classroom.sites.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Assignment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterLayoutTest {
  /** The last three have keys that are in everybody's names. */
  private static final String ROSTER =
      """
      name,id,email,username
      Ann Bell,1001,ann@example.edu,ann
      Joanna Chen,1002,jo.ann@example.edu,joanna
      Cy Dunn,12,cy@example.edu,engine
      Di Eng,2,di@example.edu,attempt
      Ed Fox,2026,ed@example.edu,rules
      """;

  private static final String NOON = "_attempt_2026-12-01-12-00-00";

  @TempDir Path folder;

  private ClassDownload read(String roster) throws IOException {
    return ClassDownload.read(
        new ClassFiles(
            folder.resolve("entries"),
            Optional.of(Site.AUTO),
            Optional.of(Files.writeString(folder.resolve("roster.csv"), roster)),
            Optional.of(ZoneId.of("Europe/Paris")),
            Assignment.NONE));
  }

  private ClassDownload zipped(String roster, String... paths) throws IOException {
    zip(folder.resolve("entries/class.zip"), paths);
    return read(roster);
  }

  private static List<String> problems(ClassDownload download) {
    return download.remarks().stream().filter(it -> !it.contains("have no zone")).toList();
  }

  /** A layout's % stands for what tells the attempts apart. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Oware 12_USER_attempt_%_FILE  | 2026-11-30-23-00-00       | 2026-12-01-09-00-00
          hw_2_ID_attempt_%_FILE        | 2026-12-01-09-00-00       | 2026-12-01-09-00-01
          77ID-345 - NAME - %/FILE      | Dec 1, 2026 1250 AM       | Dec 1, 2026 926 PM
          ID-12 - NAME - % - FILE       | Nov 30, 2026 1150 PM      | Dec 1, 2026 1205 PM
          77ID-345 - NAME - %/FILE      | 9 December 2026 926 AM    | 10 December 2026 0815
          MAIL_%_FILE                   | 9                         | 10
          MAIL_%_handin/FILE            | 2                         | 12
          sID_%/FILE                    | 2026-12-01T20_32_43+10_00 | 2026-12-01T11_00_00Z
          ID_%/FILE                     | 20261130235959            | 20261201000000
          ID_%/FILE                     | 1796126400                | 1796126401
          %_USER_FILE                   | 2026-11-30                | 2026-12-01
          hw_ID_%_FILE                  | 2                         | 10
          NAME(USER) v%/FILE            | 9                         | 10
          Lab 2026-11-20_USER_try%_FILE | 9                         | 10
          """)
  void theLatestAttemptPlaysUnderItsFilesOwnNames(String layout, String first, String second)
      throws IOException {
    String ann = filled(layout, "ann", "1001", "Ann Bell", "ann@example.edu");
    String joanna = filled(layout, "joanna", "1002", "Joanna Chen", "jo.ann@example.edu");
    Map<String, String> latest =
        Map.of(
            "engine.py", ann.replace("%", second).replace("FILE", "engine.py"),
            "rules.py", ann.replace("%", second).replace("FILE", "rules.py"));
    String[] paths = {
      ann.replace("%", first).replace("FILE", "old.py"),
      latest.get("engine.py"),
      latest.get("rules.py"),
      joanna.replace("%", first).replace("FILE", "Engine.java")
    };
    String roster = layout.startsWith("sID") ? ROSTER.replace(",100", ",s100") : ROSTER;
    for (String form : List.of("zip", "wrapped", "beside", "unpacked")) {
      folder = folder.resolve(form);
      switch (form) {
        case "zip" -> zip(folder.resolve("entries/class.zip"), paths);
        case "wrapped" ->
            zip(
                folder.resolve("entries/class.zip"),
                Stream.of(paths).map(path -> "class/" + path).toArray(String[]::new));
        case "beside" -> folder(folder.resolve("entries/class"), paths);
        default -> folder(folder.resolve("entries"), paths);
      }
      ClassDownload download = read(roster);

      assertThat(ids(download)).as(form).containsExactly("student-ann", "student-joanna");
      assertThat(names(download)).containsExactly("Ann Bell", "Joanna Chen");
      assertThat(files(named(download, "Ann Bell")))
          .hasSize(2)
          .allSatisfy((name, content) -> assertThat(content).endsWith(latest.get(name)));
      assertThat(files(named(download, "Joanna Chen"))).containsOnlyKeys("Engine.java");
      assertThat(named(download, "Ann Bell").leftOut())
          .singleElement()
          .asString()
          .endsWith("it is an earlier attempt.");
      assertThat(download.absent()).hasSize(3);
      assertThat(problems(download)).isEmpty();
    }
  }

  private static String filled(String layout, String user, String id, String name, String mail) {
    return layout
        .replace("USER", user)
        .replace("ID", id)
        .replace("NAME", name)
        .replace("MAIL", mail);
  }

  @Test
  void aKeyCountsOnlyInItsPlace() throws IOException {
    ClassDownload download =
        zipped(
            ROSTER,
            "Oware 12_ann" + NOON + ".txt",
            "Oware 12_ann" + NOON + "_joanna.py",
            "Oware 12_ann" + NOON + "___init__.py",
            "Oware 12_ann" + NOON + "_book.txt",
            "Oware 12_engine" + NOON + "_engine.py",
            "Oware 12_attempt" + NOON + "_engine.py",
            "Oware 12_zed" + NOON + "_rules.py",
            "Oware 12_ann-marie" + NOON + "_engine.py",
            "Oware 12_ann_b" + NOON + "_engine.py");

    assertThat(names(download)).containsExactly("Ann Bell", "Cy Dunn", "Di Eng");
    assertThat(files(named(download, "Ann Bell")))
        .containsOnlyKeys("joanna.py", "__init__.py", "book.txt");
    assertThat(files(named(download, "Cy Dunn"))).containsOnlyKeys("engine.py");
    assertThat(problems(download))
        .hasSize(3)
        .allMatch(it -> it.contains("is left out"))
        .anyMatch(it -> it.contains("_zed_") && it.contains("matches nobody"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hw_ann_joanna" + NOON + "_a.py",
        "ann and joanna.zip",
        "1001-9 - Joanna Chen - Dec 1, 2026 1150 PM/a.py"
      })
  void aNameWithTwoStudentsIsNeithers(String path) throws IOException {
    ClassDownload download =
        zipped(ROSTER, "hw_engine" + NOON + "_a.py", "hw_rules" + NOON + "_a.py", path);

    assertThat(names(download)).containsExactly("Cy Dunn", "Ed Fox");
    assertThat(problems(download))
        .singleElement()
        .asString()
        .contains("may be the work of Ann Bell (row 2) or Joanna Chen (row 3)");
    assertThat(download.absent()).extracting(Person::name).containsExactly("Di Eng");
  }

  @Test
  void teammatesShareTheirLatestAttempt() throws IOException {
    ClassDownload download =
        zipped(
            "STUDENT_ID,TEAM_NAME\ns1,Red\ns2,Red\ns3,Blue\ns4,Blue\n",
            "s1_2026-12-02T10:00:00.342000+10:00/a.py",
            "s2_2026-12-01T10:00:00.342000+10:00/b.py",
            "s3 s4.zip");

    assertThat(ids(download)).containsExactly("team-blue", "team-red");
    assertThat(files(named(download, "Red"))).containsOnlyKeys("a.py");
    assertThat(named(download, "Red").author().submittedAt()).isEqualTo("2026-12-02T00:00:00Z");
  }

  @ParameterizedTest
  @CsvSource({
    "ann_old.zip, ann_new.zip",
    "ann.zip, ann_2.zip",
    "ann_01-12-2026.zip, ann_02-11-2026.zip",
    "ann_2026-12-01.zip, ann_3.zip",
    "'7-9 - Ann Bell - Dec 1, 2026 900 AM/a.py', '8-9 - Ann Bell - Dec 2, 2026 900 AM/a.py'"
  })
  void attemptsWithoutAnOrderAreReported(String one, String other) throws IOException {
    ClassDownload download = zipped(ROSTER, one, other, "joanna.zip");

    assertThat(names(download)).containsExactly("Joanna Chen");
    assertThat(problems(download)).singleElement().asString().contains("Ann Bell", "do not tell");
    assertThat(download.absent()).extracting(Person::name).doesNotContain("Ann Bell");
  }

  @Test
  void namesakesNeedTheirNumbers() throws IOException {
    String[] paths =
        Stream.of("71-9 - Sam Lee", "72-9 - Sam Lee", "73-9 - Ann Bell", "74-9 - Bo Chen")
            .map(start -> start + " - Dec 1, 2026 1150 PM/a.py")
            .toArray(String[]::new);
    String roster = "name,id\nAnn Bell,\nBo Chen,\nSam Lee,%s\nSam Lee,%s\n";

    assertThat(problems(zipped(roster.formatted("", ""), paths)))
        .hasSize(2)
        .allMatch(it -> it.contains("Sam Lee (row 4) or Sam Lee (row 5)"));
    assertThat(ids(read(roster.formatted(71, 72)))).contains("student-71", "student-72").hasSize(4);
    assertThat(ids(read("name,OrgDefinedId,id\nSam Lee,#5001,71\nSam Lee,#5002,72\n")))
        .containsExactly("student-5001", "student-5002");
  }

  @Test
  void aLaterReportDoesNotReplaceTheProgram() throws IOException {
    ClassDownload download =
        zipped(
            ROSTER,
            "hw_ann" + NOON + "_engine.py",
            "hw_ann_attempt_2026-12-05-12-00-00_report.pdf",
            "hw_joanna" + NOON + ".txt");

    assertThat(files(named(download, "Ann Bell"))).containsOnlyKeys("engine.py");
    assertThat(named(download, "Ann Bell").author().submittedAt())
        .isEqualTo("2026-12-01T11:00:00Z");
    assertThat(files(named(download, "Joanna Chen"))).containsOnlyKeys("submission.txt");
    assertThat(download.remarks()).singleElement().asString().contains("Europe/Paris");
  }

  @Test
  void aSecondDownloadMayHoldOneStudent() throws IOException {
    zipped(ROSTER, "hw_ann" + NOON + "_a.py", "hw_joanna" + NOON + "_a.py");
    zip(folder.resolve("entries/class (2).zip"), "hw_ann_attempt_2026-12-03-08-00-00_b.py");
    zip(folder.resolve("entries/class (12).zip"), "hw_joanna" + NOON + "_a.py");
    folder(folder.resolve("entries"), "cy@example.edu by mail.py", "notes.txt");
    ClassDownload download = read(ROSTER);

    assertThat(ids(download)).containsExactly("student-ann", "student-engine", "student-joanna");
    assertThat(files(named(download, "Ann Bell"))).containsOnlyKeys("b.py");
    assertThat(named(download, "Joanna Chen").leftOut()).singleElement().asString().contains("too");
    assertThat(problems(download)).singleElement().asString().contains("notes.txt");
  }

  @Test
  void downloadsMayBeDatedThemselvesOrLieBesideAnUnpackedOne() throws IOException {
    Path entries = folder.resolve("entries");
    zip(entries.resolve("hw 2026-12-02 0900.zip"), "hw_ann" + NOON + "_a.py");
    zip(entries.resolve("late 2026-12-05 0900.zip"), "hw_joanna" + NOON + "_a.py");
    assertThat(names(read(ROSTER))).containsExactly("Ann Bell", "Joanna Chen");

    for (String user : List.of("engine", "rules", "zed")) {
      folder(entries, "hw_" + user + NOON + "_a.py", "hw_" + user + NOON + "_b.py");
    }
    ClassDownload download = read(ROSTER);
    assertThat(names(download)).containsExactly("Ann Bell", "Cy Dunn", "Ed Fox", "Joanna Chen");
    assertThat(problems(download)).singleElement().asString().contains("zed", "1 other file");
  }

  @Test
  void withoutTimesTheLaterDownloadPlays() throws IOException {
    folder(folder.resolve("entries"), "z/hw-ann/a.py", "z/hw-joanna/a.py", "a/hw-ann/b.py");
    for (String old : List.of("z/hw-ann/a.py", "z/hw-joanna/a.py")) {
      Files.setLastModifiedTime(folder.resolve("entries/" + old), FileTime.fromMillis(0));
    }

    assertThat(files(named(read(ROSTER), "Ann Bell"))).containsOnlyKeys("b.py");
  }

  @Test
  void classroom50sScoresSayWhoWasLate() throws IOException {
    String clones = "entries/cs-hw_submissions_2026_12_02_T_09_00_00";
    folder(folder.resolve(clones), "cs-hw-ann/a.py", "cs-hw-ann-b/a.py");
    ClassDownload download =
        read(
            """
            username,first_name,last_name,email,score,max_score,datetime,late
            Ann,Ann,Bell,,1,10,2026-12-02T08:00:00Z,true
            Ann,Ann,Bell,,1,10,2026-12-01T08:00:00Z,false
            ann-b,,,,1,10,2026-12-01T09:00:00Z,false
            cy,Cy,Dunn,,,,,
            """);

    assertThat(names(download)).containsExactly("Ann Bell", "ann-b");
    assertThat(download.handIns()).map(it -> it.author().late()).containsExactly(true, false);
    assertThat(download.absent()).extracting(Person::name).containsExactly("Cy Dunn");
    assertThat(download.remarks()).isEmpty();
  }

  @Test
  void aCloneIsItsStudentsWhereverTheNameStands() throws IOException {
    folder(folder.resolve("entries"), "hw-ann-bot/.git/HEAD", "hw-1002-bot/.git/HEAD");
    ClassDownload download = read(ROSTER);

    assertThat(names(download)).containsExactly("Ann Bell", "Joanna Chen");
    assertThat(ids(download)).containsExactly("github-hw-ann-bot", "github-hw-1002-bot");
  }

  @ParameterizedTest
  @CsvSource({
    "dunn_minimax.py, eng_red.py",
    "group_1.zip, group_2.zip",
    "ann_bo.py, zed_bot.py",
    "mary-ann.zip, zed@example.edu.zip",
    "'7-9 - Mary Ann Bell - Dec 1, 2026 900 AM/a.py', '8-9 - Bo Chen Jr - Dec 1, 2026 900 AM/a.py'"
  })
  void aKeyThatIsThereByChanceGivesNobodyTheWork(String one, String other) throws IOException {
    folder(folder.resolve("entries"), one, other, "cy_bot.py");
    ClassDownload download =
        read("name,id,username,team\nAnn Bell,1,ann,Minimax\nBo Chen,2,bo,Red\nCy Dunn,3,cy,\n");

    assertThat(ids(download))
        .filteredOn(id -> id.matches("(student|team)-.*"))
        .containsExactly("student-cy");
  }

  @Test
  void canvasKeepsFilesThatTheirStudentsHaveDated() throws IOException {
    String own = "_drive-download-20261201T120000Z-001.zip";

    assertThat(ids(zipped(ROSTER, "bellann_71_5001" + own, "chenjoanna_72_5002" + own)))
        .containsExactly("canvas-71", "canvas-72");
  }

  @Test
  void aDownloadOfWhichNothingIsCertainSaysWhy() {
    assertThatThrownBy(() -> zipped(ROSTER, "cs-mary-ann/a.py"))
        .hasMessageContaining("may be the work of Ann Bell");
  }

  @Test
  void aPlainFoldersNamesNeedNotBeAlike() throws IOException {
    folder(folder.resolve("entries"), "ann_bot.zip", "1002_bot.zip", "rules_bot2.zip");

    assertThat(names(read(ROSTER))).contains("Ann Bell", "Joanna Chen", "Ed Fox");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hw_%s_engine.py", "cs-hw-%s/a.py"})
  void oneKnownStudentAmongStrangersPlays(String layout) throws IOException {
    ClassDownload download = zipped(ROSTER, layout.formatted("ann"), layout.formatted("zed"));

    assertThat(names(download)).containsExactly("Ann Bell");
    assertThat(download.remarks()).singleElement().asString().contains("zed", "matches nobody");
  }

  @Test
  void aPlainFolderKeepsItsEntriesAndFingerprints() throws IOException {
    Path entries = folder.resolve("entries");
    folder(entries, "1002_bot.py", "zed/engine.py", "zed/runs/at_2026-12-01-10-00/a.py");
    // One student's files do not become their classmates' attempts.
    folder(entries, "ann/hw_joanna" + NOON + "_a.py", "ann/hw_engine" + NOON + "_a.py");
    ClassDownload download = read(ROSTER);
    ClassDownload plain = ClassDownload.read(entries, Optional.of(Site.NONE), Optional.empty());

    assertThat(ids(download)).containsExactly("student-joanna", "ann", "zed");
    assertThat(named(download, "ann").author().members().get(0).name()).isEqualTo("Ann Bell");
    assertThat(Submission.inspect("a", named(download, "Joanna Chen").upload()).fingerprint())
        .isEqualTo(Submission.inspect("a", named(plain, "1002_bot").upload()).fingerprint());
    assertThat(download.remarks()).singleElement().asString().contains("zed matches nobody");
  }
}
