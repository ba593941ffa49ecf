package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.classroom.sites.Fixtures.folder;
import static org.awale.referee.classroom.sites.Fixtures.ids;
import static org.awale.referee.classroom.sites.Fixtures.named;
import static org.awale.referee.classroom.sites.Fixtures.read;
import static org.awale.referee.classroom.sites.Fixtures.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadFaultsTest {
  private static final String BLACKBOARD = "Oware 12_%s_attempt_2026-12-01-12-00-00_engine.zip";
  private static final byte[] ENGINE = "print('uciok')".getBytes(UTF_8);

  @TempDir Path folder;
  private Path entries;
  private Path roster;

  @BeforeEach
  void writeRoster() throws IOException {
    entries = Files.createDirectory(folder.resolve("entries"));
    roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "name,username,id\nAnn Bell,ann,1\nBo Chen,bo,2\nCy Dunn,attempt,12\n");
  }

  /** Returns a download whose students' zips lie in it byte for byte, as packed data does. */
  private static byte[] download(String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.endsWith(".zip") ? studentsZip() : ENGINE);
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] studentsZip() throws IOException {
    return SiteDownloads.zip(Map.of("engine.py", ENGINE), SiteDownloads.DEADLINE);
  }

  @ParameterizedTest
  @CsvSource({"bellann_1_5001_a.zip, chenbo_2_5002_a.zip", "ann@x.edu_1_a.zip, bo@x.edu_1_a.zip"})
  void aDownloadThatIsCutOffAnywhereIsRefused(String first, String second) throws IOException {
    byte[] whole = download(first, second);
    for (int length = 0; length < whole.length; length += 41) {
      Files.write(entries.resolve("class.zip"), Arrays.copyOf(whole, length));
      for (Optional<Path> people : List.of(Optional.of(roster), Optional.<Path>empty())) {
        assertThatThrownBy(() -> ClassDownload.read(entries, Optional.of(Site.AUTO), people))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("class.zip is cut off or damaged");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bellann_1_5001_a.py", BLACKBOARD, ""})
  void aCutOffDownloadIsRefusedBesideOtherWork(String other) throws IOException {
    if (other.isEmpty()) {
      folder(entries, "ann/a.py", "bo/a.py");
    } else {
      zip(entries.resolve("first.zip"), other.formatted("ann"), other.formatted("bo") + ".py");
    }
    Files.write(entries.resolve("second.zip"), Arrays.copyOf(download("chenbo_2_5002_a.py"), 60));

    assertThatThrownBy(() -> read(entries, roster)).hasMessageContaining("second.zip is cut off");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s.zip", "%s_2_handin.zip", BLACKBOARD})
  void aStudentsDamagedZipCostsOnlyThatStudent(String layout) throws IOException {
    Files.write(entries.resolve(layout.formatted("ann")), Arrays.copyOf(studentsZip(), 50));
    Files.write(entries.resolve(layout.formatted("bo")), studentsZip());

    assertThat(read(entries, roster).handIns())
        .map(it -> Submission.inspect("a", it.upload()).isUnderstood())
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        BLACKBOARD,
        "%s@example.edu_2_handin.zip",
        "7-9 - %s - Dec 1, 2026 1150 PM/engine.py",
        "%s_20261201120000.zip",
        "class/hw-%s/engine.py",
        "%s_engine.py"
      })
  void withoutItsRosterADownloadIsRefused(String layout) throws IOException {
    Files.write(
        entries.resolve("class.zip"), download(layout.formatted("yan"), layout.formatted("zed")));

    for (Optional<Site> site : List.of(Optional.of(Site.AUTO), Optional.<Site>empty())) {
      assertThatThrownBy(() -> ClassDownload.read(entries, site, Optional.empty()))
          .hasMessageContaining("add \"roster\"")
          .hasMessageNotContaining("\"auto\"");
      assertThatThrownBy(() -> ClassDownload.read(entries, site, Optional.of(roster)))
          .hasMessageContaining("Check that it is this class's roster")
          .hasMessageNotContaining("add \"");
    }
  }

  @Test
  void aKnownSitesZipIsReadUnlessTheSiteIsNone() throws IOException {
    zip(entries.resolve("submissions.zip"), "bellann_1_5001_a.py", "chenbo_2_5002_a.py");

    assertThat(ids(ClassDownload.read(entries, Optional.empty(), Optional.empty())))
        .containsExactly("canvas-1", "canvas-2");
    assertThat(ids(ClassDownload.read(entries, Optional.of(Site.NONE), Optional.empty())))
        .containsExactly("submissions");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s@example.edu", "%s_2026-12-01-12-00", "%s"})
  void aPlainFolderNeedsNoRoster(String layout) throws IOException {
    List<String> names = List.of(layout.formatted("yan"), layout.formatted("zed"));
    for (String name : names) {
      folder(entries, name + "/my_engine.py", name + "/old_engine.py");
    }

    assertThat(ids(read(entries))).isEqualTo(names);
  }

  @Test
  void oneStudentsProjectIsNoDownload() throws IOException {
    Files.write(entries.resolve("zed.zip"), download("src/engine.py", "docs/report.pdf"));

    assertThat(Submission.inspect("zed", named(read(entries), "zed").upload()).problem()).isEmpty();
  }
}
