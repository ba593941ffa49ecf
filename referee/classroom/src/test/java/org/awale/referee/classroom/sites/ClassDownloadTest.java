package org.awale.referee.classroom.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.classroom.sites.Fixtures.files;
import static org.awale.referee.classroom.sites.Fixtures.folder;
import static org.awale.referee.classroom.sites.Fixtures.ids;
import static org.awale.referee.classroom.sites.Fixtures.named;
import static org.awale.referee.classroom.sites.Fixtures.names;
import static org.awale.referee.classroom.sites.Fixtures.read;
import static org.awale.referee.classroom.sites.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassDownloadTest {
  @TempDir Path folder;

  static Stream<Site> sites() {
    return Stream.of(Site.MOODLE, Site.CANVAS, Site.GRADESCOPE, Site.GITHUB);
  }

  @ParameterizedTest
  @MethodSource("sites")
  void eachStudentOrTeamIsOneEntry(Site site) throws IOException {
    SiteDownloads.Written written = SiteDownloads.write(site, folder);
    ClassDownload download = read(written.download(), written.sheet());

    assertThat(download.site()).isEqualTo(site);
    assertThat(download.remarks()).isEmpty();
    assertThat(download.absent()).extracting(Person::name).containsExactly("Greta Lindqvist");
    assertThat(names(download)).hasSize(11).doesNotHaveDuplicates().contains("Zoë Müller");
    assertThat(names(download)).filteredOn(name -> name.startsWith("Sam Whitlock (")).hasSize(2);
    assertThat(ids(download))
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[A-Za-z0-9-]{1,60}"));
    assertThat(files(named(download, "Ben Okafor"))).containsKeys("engine.py", "strategy.py");
    assertThat(files(named(download, "Omar Haddad"))).containsKey("report.pdf");
    assertThat(files(named(download, "Hana Takeda")).keySet())
        .noneMatch(it -> it.endsWith(".html"));
    assertThat(files(named(download, "Tomás Álvarez")).get("engine.py")).contains("* 6 % 17");
    assertThat(named(download, SiteDownloads.TEAM).author().members())
        .extracting(Person::name)
        .containsExactly("Ines Barbosa", "Kofi Mensah");
    assertThat(download.handIns())
        .filteredOn(
            it -> it.author().late() || it.author().submittedAt().equals("2026-03-02T02:30:00Z"))
        .extracting(it -> it.author().name())
        .containsExactly("Priya Raman");
    assertThat(download.handIns())
        .filteredOn(it -> Submission.inspect("entry", it.upload()).engine().kind().equals("Python"))
        .hasSize(10);
  }

  @ParameterizedTest
  @MethodSource("sites")
  void onlyATeamsIdDependsOnTheRoster(Site site) throws IOException {
    SiteDownloads.Written written = SiteDownloads.write(site, folder);
    ClassDownload listed = read(written.download(), written.sheet());
    List<String> alone = new ArrayList<>(ids(listed));
    alone.remove(named(listed, SiteDownloads.TEAM).author().id());

    assertThat(
            ids(ClassDownload.read(folder.resolve("entries"), Optional.of(site), Optional.empty())))
        .hasSize(11)
        .containsAll(alone);
  }

  @ParameterizedTest
  @MethodSource("sites")
  void theLatestOfTwoDownloadsWins(Site site) throws IOException {
    SiteDownloads.Written first = SiteDownloads.write(site, folder);
    List<String> before = ids(read(first.download(), first.sheet()));
    Path second = SiteDownloads.writeAgain(site, folder).download();
    Files.setLastModifiedTime(second, FileTime.fromMillis(0));
    ClassDownload download = read(folder.resolve("entries"), first.sheet());

    assertThat(ids(download)).isEqualTo(before);
    HandIn changed = named(download, "Tomás Álvarez");
    assertThat(files(changed).get("engine.py")).contains("* 56 % 17");
    assertThat(changed.leftOut().isEmpty()).isEqualTo(site == Site.GITHUB);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Downloads/"})
  void moodlesFormsAreReadPackedOrUnpacked(String wrapper) throws IOException {
    String[] paths =
        Stream.of(
                "Ann Bell_1_assignsubmission_file/src/a.py",
                "Bo Chen_2_assignsubmission_file_/b.py",
                "Cy Dunn_3_assignsubmission_file_my_bot.py",
                "Cy Dunn_3_assignsubmission_file_rules.py",
                "Di Eng_4_assignsubmission_onlinetext_onlinetext.html",
                "Default group_assignsubmission_file/d.py")
            .map(path -> wrapper + path)
            .toArray(String[]::new);
    for (Path source :
        List.of(zip(folder.resolve("a.zip"), paths), folder(folder.resolve("a"), paths))) {
      ClassDownload download = read(source);
      assertThat(ids(download))
          .containsExactly("moodle-1", "moodle-2", "moodle-3", "moodle-group-0", "moodle-4");
      assertThat(files(named(download, "Ann Bell"))).containsOnlyKeys("src/a.py");
      assertThat(files(named(download, "Bo Chen"))).containsOnlyKeys("b.py");
      assertThat(files(named(download, "Cy Dunn"))).containsOnlyKeys("my_bot.py", "rules.py");
      assertThat(files(named(download, "Di Eng"))).containsOnlyKeys("onlinetext.html");
      assertThat(named(download, "Bo Chen").author().feedbackPaths())
          .containsExactly("Bo Chen_2_assignsubmission_file/feedback.txt");
    }
  }

  @Test
  void canvasFilesGetBackTheirNames() throws IOException {
    ClassDownload download =
        read(
            zip(
                folder.resolve("submissions.zip"),
                "bellann_101_5001_Engine-1.java",
                "bellann_101_5002_book-1.txt",
                "bellann_101_5003_net-1.bin",
                "bellann_101_5004_net-2.bin",
                "chenbo_late_102_5005_my bot (2)-3.tar.gz",
                "dunncy_103_5006_2024_bot.py",
                "dunncy_103_5007_book-1.txt",
                "engdi_104_link.html",
                "team_7_105_5008_bot.tar-1.gz",
                "LATE_anon_x7Kq2_5009_bot-0b1c2d3e-aaaa-bbbb-cccc-0123456789ab.py"));

    assertThat(files(named(download, "bellann")))
        .containsOnlyKeys("Engine.java", "book.txt", "net-1.bin", "net-2.bin");
    assertThat(files(named(download, "chenbo"))).containsOnlyKeys("my bot (2).tar.gz");
    assertThat(files(named(download, "dunncy"))).containsOnlyKeys("2024_bot.py", "book-1.txt");
    assertThat(files(named(download, "engdi"))).containsOnlyKeys("link.html");
    assertThat(files(named(download, "team_7"))).containsOnlyKeys("bot.tar.gz");
    assertThat(files(named(download, "Student x7Kq2"))).containsOnlyKeys("bot.py");
    assertThat(download.handIns())
        .filteredOn(it -> it.author().late())
        .extracting(it -> it.author().id())
        .containsExactly("canvas-anon-x7Kq2", "canvas-102");
    assertThat(named(download, "team_7").author().feedbackPaths())
        .containsExactly("team7_105_5008_feedback.txt");
  }

  @Test
  void aGradescopeStudentWhoJoinsATeamHasOneEntry() throws IOException {
    folder(folder, "submission_1/a.py", "submission_2/b.py", "submission_3/c.py");
    Files.writeString(
        folder.resolve("submission_metadata.yml"),
        """
        submission_1:
          :submitters:
          - &ann {":name": Ann Bell, ":sid": 0012, ":email": ann@example.edu}
          :created_at: 2026-03-01 10:00:00.5 -08:00
        submission_2:
          :submitters:
          - *ann
          - :name: Bo Chen
            :sid:
            :email: bo@example.edu
          :created_at: !ruby/object:ActiveSupport::TimeWithZone
            utc: 2026-03-01 19:00:00.000000000 Z
        """);
    ClassDownload download = read(folder);

    assertThat(names(download)).containsExactly("Ann Bell & Bo Chen", "submission_3");
    HandIn team = download.handIns().get(0);
    assertThat(team.author().submittedAt()).isEqualTo("2026-03-01T19:00:00Z");
    assertThat(team.author().members())
        .extracting(Person::studentNumber)
        .containsExactly("0012", "");
    assertThat(team.leftOut()).singleElement().asString().contains("submission_1");
    assertThat(download.remarks()).singleElement().asString().contains("submission_3");
  }

  /** In one of the two, an emoji lies across the end of the parser's buffer. */
  @ParameterizedTest
  @ValueSource(strings = {"", "x"})
  void emojiInAnAutogradersOutputDoNoHarm(String shift) throws IOException {
    folder(folder, "submission_1/a.py");
    String output = shift + Character.toString(0x1F600).repeat(100_000);
    Files.writeString(
        folder.resolve("submission_metadata.yml"),
        "submission_1:\n  :output: " + output + "\n  :submitters:\n  - :name: Ann Bell\n");

    assertThat(names(read(folder))).containsExactly("Ann Bell");
  }

  @Test
  void gradescopesMetadataMayBeCsvButNotMissing() throws IOException {
    Path export = folder(folder.resolve("assignment_5_export"), "submission_7/a.py");
    assertThatThrownBy(() -> read(folder)).hasMessageContaining("has no submission_metadata.yml");

    Files.writeString(
        export.resolve("submission_metadata.csv"),
        """
        First Name,Last Name,Student ID,Email,Submission ID,Submission Time,Lateness (H:M:S)
        Ann,Bell,12,ann@example.edu,7,2026-03-01 10:00:00 -0800,01:00:00
        Bo,Chen,13,bo@example.edu,,,
        """);
    Author author = named(read(folder), "Ann Bell").author();
    assertThat(author.submittedAt()).isEqualTo("2026-03-01T18:00:00Z");
    assertThat(author.late()).isTrue();
  }

  @Test
  void clonesAreKnownWithoutTheirWrappingFolder() throws IOException {
    folder(folder, "hw-1-ann/.git/HEAD", "hw-1-ann/a.py", "hw-1-Bo_C/.git/HEAD");
    ClassDownload download = read(folder);

    assertThat(names(download)).containsExactly("Bo_C", "ann");
    assertThat(ids(download).get(0)).matches("github-hw-1-bo-c-[0-9a-f]{8}");
    assertThat(files(named(download, "ann"))).containsOnlyKeys("a.py");
  }

  @Test
  void withoutASiteEachFileOrFolderIsAnEntry() throws IOException {
    folder(
        folder,
        "ann/data_1_2_book.bin",
        "bo.tar.gz",
        "bo.pdf",
        "cy.ipynb",
        "di_2026_01_bot.py",
        "ed_2026_01_bot.py",
        "README.md");
    ClassDownload download = read(folder);

    assertThat(download.site()).isEqualTo(Site.NONE);
    assertThat(ids(download))
        .isEqualTo(names(download))
        .containsExactly("ann", "bo", "cy", "di_2026_01_bot", "ed_2026_01_bot");
    assertThat(files(named(download, "bo"))).containsOnlyKeys("submission.tar.gz");
    assertThat(named(download, "bo").leftOut()).singleElement().asString().contains("bo.pdf");
    assertThat(download.remarks()).singleElement().asString().contains("README.md");
  }

  @Test
  void withNoSiteAndNoRosterOnlyWhatCanPlayIsAnEntry() throws IOException {
    folder(folder, "ann/a.py", "bo.TAR.GZ", "bo.pdf", "notes.txt", ".DS_Store", "__MACOSX/._ann");
    ClassDownload download = readPlain(folder);

    assertThat(ids(download)).isEqualTo(names(download)).containsExactly("ann", "bo");
    assertThat(files(named(download, "bo"))).containsOnlyKeys("submission.tar.gz");
    assertThat(download.remarks())
        .containsExactly("Ignored, being no folder, zip, jar or source file: bo.pdf, notes.txt");
    assertThatThrownBy(() -> readPlain(folder.resolve("bo.TAR.GZ")))
        .hasMessageContaining("is a file. For a course site's download, add");
  }

  @Test
  void twoEntriesOfOneNameAreRefused() throws IOException {
    folder(folder, "a/engine.py", "a.zip");

    assertThatThrownBy(() -> readPlain(folder)).hasMessageContaining("both named \"a\"");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksThatAreNotFollowedAreNamed() throws IOException {
    folder(folder, "ann/engine.py");
    Files.createSymbolicLink(folder.resolve("ann/rules.py"), Path.of("engine.py"));
    Files.createSymbolicLink(folder.resolve("bo.zip"), Path.of("gone.zip"));
    ClassDownload download = read(folder);

    assertThat(names(download)).containsExactly("ann");
    assertThat(download.remarks()).last().asString().endsWith("source file: bo.zip");
    assertThat(Submission.inspect("ann", named(download, "ann").upload()).leftOut())
        .containsExactly("rules.py is a link, and links are not followed.");
  }

  @Test
  void manyThreadsReadOneDownload() throws IOException {
    String[] paths =
        IntStream.range(0, 300)
            .mapToObj(i -> "A B_" + i + "_assignsubmission_file/a.py")
            .toArray(String[]::new);
    ClassDownload download = read(zip(folder.resolve("a.zip"), paths));

    assertThat(
            download.handIns().parallelStream()
                .map(it -> Submission.inspect("a", it.upload()).problem()))
        .hasSize(300)
        .containsOnly("");
  }

  @Test
  void oneStudentsDataFilesAreNotTakenForADownload() throws IOException {
    folder(folder, "ann/net_1_1_a.bin", "ann/net_1_2_a.bin", "ann/net_1_3_a.bin", "bo/a.py");

    assertThat(ids(read(folder))).containsExactly("ann", "bo");
  }

  @Test
  void aWrongSiteOrAMixIsRefused() throws IOException {
    zip(folder.resolve("one.zip"), "Ann Bell_1_assignsubmission_file/a.py");
    assertThatThrownBy(() -> ClassDownload.read(folder, Optional.of(Site.CANVAS), Optional.empty()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Set \"site\" to \"moodle\"");

    zip(folder.resolve("two.zip"), "chenbo_102_5005_bot.py");
    assertThatThrownBy(() -> read(folder)).hasMessageContainingAll("mixes", "moodle", "canvas");

    Path plain = folder(folder.resolve("plain"), "ann.py");
    assertThatThrownBy(() -> ClassDownload.read(plain, Optional.of(Site.MOODLE), Optional.empty()))
        .hasMessageContaining("holds no download from moodle");
    assertThatThrownBy(() -> read(plain.resolve("ann.py"))).hasMessageContaining("not a zip");
  }

  @Test
  void aFileBesideTheDownloadIsReported() throws IOException {
    zip(folder.resolve("one.zip"), "Ann Bell_1_assignsubmission_file/a.py");
    folder(folder, "by-mail.py", "late-bo.py", "late-cy.py");
    ClassDownload download = read(folder);

    assertThat(names(download)).containsExactly("Ann Bell");
    assertThat(download.remarks()).hasSize(3).first().asString().contains("by-mail.py", "nobody's");
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 70, 80})
  void damageIsTheDownloadsAndAnOddPathIsTheStudents(int damagedByte) throws IOException {
    Path zip =
        zip(
            folder.resolve("a.zip"),
            "Ann Bell_1_assignsubmission_file/a.py",
            "Bo Chen_2_assignsubmission_file/../../b.py",
            "Cy Dunn_3_assignsubmission_file/c.py");
    byte[] bytes = Files.readAllBytes(zip);
    bytes[damagedByte] ^= 0x55;
    ClassDownload download = read(Files.write(zip, bytes));

    assertThatThrownBy(() -> files(named(download, "Ann Bell")))
        .isInstanceOf(DamagedDownload.class)
        .hasMessageContainingAll("a.zip is damaged", "Download it again");
    assertThatThrownBy(() -> files(named(download, "Bo Chen")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("outside its folder");
    assertThat(files(named(download, "Cy Dunn"))).containsOnlyKeys("c.py");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tzst", "tar.zst", "TZST", "tbz", "7z"})
  void anArchiveIsNotDroppedForAReportOfItsName(String ending) throws IOException {
    Files.writeString(folder.resolve("a.PDF"), "%PDF");
    Files.writeString(folder.resolve("a." + ending), "");

    assertThat(ClassDownload.read(folder, Optional.of(Site.NONE), Optional.empty()).handIns())
        .singleElement()
        .satisfies(handIn -> assertThat(handIn.upload().place()).endsWith(ending));
  }

  private static ClassDownload readPlain(Path submissions) {
    return ClassDownload.read(submissions, Optional.empty(), Optional.empty());
  }
}
