package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.mainFolderHash;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files are given as a path and then its content, with one character for each byte. */
class ProjectTest {
  private static final String OWN = Starter.PYTHON.text() + "MINE = 1\n";
  private static final String STARTER = Starter.PYTHON.text();

  @Test
  void aStarterGivesWayToTheEngineInAnArchive() throws IOException {
    Submission handedIn =
        inspect("engine.py", STARTER, "final.zip", zip("me/engine.py", OWN), "report.pdf", "%PDF");
    assertThat(handedIn.engine().main()).isEqualTo("final.zip/me/engine.py");
    assertThat(handedIn.engine().isUntouchedStarter()).isFalse();
    assertThat(mainFolderHash(handedIn)).isEqualTo(mainFolderHash(inspect("engine.py", OWN)));
    assertThat(handedIn.leftOut())
        .containsExactly(
            "engine.py is an untouched starter, and gave way.", "report.pdf is a document.");
  }

  @Test
  void aStarterWithOtherCommentsIsUntouched() {
    String python = "'''By Ama.'''\n" + STARTER.replace("IMPROVE THIS", "Done") + "# the end";
    assertThat(inspect("engine.py", python).engine().isUntouchedStarter()).isTrue();
    assertThat(
            inspect("engine.c", "/* Zo\u00e9 */" + Starter.C.text()).engine().isUntouchedStarter())
        .isTrue();
    assertThat(
            inspect("Engine.java", "// Bo\n" + Starter.JAVA.text()).engine().isUntouchedStarter())
        .isTrue();
    assertThat(inspect("engine.py", python, "Archive/bot.py", OWN).engine().main())
        .isEqualTo("Archive/bot.py");
  }

  @Test
  void aStarterGivesWayToItsStudentsJarAndToNoOther() throws IOException {
    String engine = zip("META-INF/MANIFEST.MF", "Main-Class: A", "A.class", "uciok");
    String tool = zip("META-INF/MANIFEST.MF", "Main-Class: A", "A.class", "");
    assertThat(inspect("engine.py", STARTER, "bot.jar", engine).engine().main())
        .isEqualTo("bot.jar");
    assertThat(inspect("engine.py", STARTER, "junit.jar", tool).engine().isUntouchedStarter())
        .isTrue();
    assertThat(
            inspect("engine.py", STARTER, "awale-referee.jar", engine)
                .engine()
                .isUntouchedStarter())
        .isTrue();
  }

  @Test
  void whatIsStillNotUnderstoodKeepsItsHash() throws IOException {
    assertThat(mainFolderHash(inspect("a.zip", zip("report.pdf", "%PDF"))))
        .isEqualTo(mainFolderHash(inspect("report.pdf", "%PDF")));
    assertThat(mainFolderHash(inspect("a.zip", "damaged")))
        .isEqualTo(Hashes.ofText("not understood "));
    assertThat(inspect("a.zip", "damaged").fingerprint())
        .isNotEqualTo(inspect("a.zip", "damaged otherwise").fingerprint());
  }

  @Test
  void noStarterPlaysInPlaceOfAnArchiveThatStaysShut() {
    assertThat(inspect("engine.py", STARTER, "final.rar", "Rar!").problem())
        .contains("\"final.rar\" is a rar archive");
    assertThat(inspect("engine.py", OWN, "old.rar", "Rar!").leftOut())
        .containsExactly(
            "old.rar was not opened: it is a rar archive, which cannot be opened here.");
  }

  @Test
  void aNotebookOrADocumentAloneIsExplained() {
    assertThat(inspect("oware.ipynb", "{}").problem())
        .contains("only oware.ipynb", "cells with Python code");
    assertThat(inspect("report.pdf", "%PDF").problem()).contains("only report.pdf", "no program");
  }

  @Test
  void enginesInTwoArchivesAreListedUnlessOneIsACopy() throws IOException {
    String one = zip("engine.py", OWN);
    String other = zip("bot.py", OWN + "X = 2");
    assertThat(inspect("a.zip", one, "b.zip", other).problem())
        .contains("several engines: a.zip/engine.py, b.zip/bot.py");
    assertThat(inspect("a.zip", one, "b.zip", one).engine().main()).isEqualTo("a.zip/engine.py");
    assertThat(inspect("old.zip", one, "b.zip", other).engine().choice())
        .isEqualTo("b.zip/bot.py, not old.zip/engine.py");
  }

  @Test
  void anEngineGetsTheDataThatItNamesFromAnotherArchive() throws IOException {
    Upload upload =
        upload("engine.py", OWN + "open('data/book.txt')", "data.zip", zip("book.txt", "C"));
    assertThat(Project.read(upload, Assignment.NONE).engine().files().paths())
        .contains("data/book.txt");
  }

  @Test
  void theHashIsThatOfTheMainFilesFolderAndTheFingerprintCoversMore() throws IOException {
    String java = Starter.JAVA.text();
    Submission plain = inspect("Engine.java", java);
    Submission maven = inspect("src/main/java/Engine.java", java, "src/main/resources/book", "C");
    assertThat(mainFolderHash(maven)).isEqualTo(mainFolderHash(plain));
    assertThat(maven.fingerprint()).isNotEqualTo(plain.fingerprint());

    // Release 1.0.0 opened no archive beside an engine, and dropped what lay beside an archive.
    String old = zip("engine.py", OWN + "X = 0");
    assertThat(mainFolderHash(inspect("engine.py", OWN, "v1.zip", old)))
        .isEqualTo(
            new FileTree(
                    new TreeMap<>(
                        Map.of(
                            "engine.py",
                            Content.of(OWN),
                            "v1.zip",
                            new Content(old.getBytes(ISO_8859_1)))))
                .hash());
    assertThat(mainFolderHash(inspect("a.zip", zip("engine.py", OWN), "notes.txt", "")))
        .isEqualTo(mainFolderHash(inspect("engine.py", OWN)));
  }

  @Test
  void whatDoesNotPlayIsNamedAndIsNoSource() {
    Submission handedIn =
        inspect(
            "a/src/bot.py", OWN + "import search",
            "a/src/search.py", "DEPTH = 3",
            "a/src/engine.py", STARTER,
            "a/src/test_bot.py", "import bot",
            "a/plots/one.csv", "",
            "a/plots/two.csv", "",
            "a/.git/HEAD", "",
            "a/.git/config", "");
    assertThat(handedIn.sourceFiles()).containsOnlyKeys("bot.py", "search.py");
    assertThat(handedIn.leftOut())
        .containsExactly(
            "a/plots/ lies outside the engine's folder.",
            "a/src/engine.py is an untouched starter, and gave way.",
            "a/src/test_bot.py is a test or an old copy.",
            "a/.git/ is clutter from an editor, a tool or the system.");
  }

  @Test
  void theSentencesAreBoundedInNumber() {
    Stream<String> pictures =
        IntStream.range(0, 500).boxed().flatMap(i -> Stream.of(i + ".png", ""));
    Submission handedIn =
        inspect(Stream.concat(pictures, Stream.of("engine.py", OWN)).toArray(String[]::new));
    assertThat(handedIn.leftOut()).hasSize(21).endsWith("Files and folders not named here: 480.");
  }

  @Test
  void aTarsLinksAreLeftOut() throws IOException {
    TarArchiveEntry link = new TarArchiveEntry("search.py", TarConstants.LF_SYMLINK);
    link.setLinkName("../other/search.py");
    Submission handedIn = inspect("engine.py", OWN, "more.tgz", tarGz(link, 0));
    assertThat(handedIn.leftOut())
        .contains("more.tgz/search.py is a link, and links are not followed.");
  }

  @ParameterizedTest
  @CsvSource({
    "zeros, 65, limit of 64 MiB",
    "venv/zeros, 257, limit of 256 MiB",
    "../engine.py, 0, outside its folder"
  })
  void aTarIsHeldToTheQuotaAndToItsFolder(String name, int mib, String problem) throws IOException {
    assertThat(inspect("a.tar.gz", tarGz(new TarArchiveEntry(name), mib)).problem())
        .contains(problem);
  }

  @Test
  void aTarWithAnEndlessNameIsRefused() throws IOException {
    TarArchiveEntry name = new TarArchiveEntry("@LongLink", TarConstants.LF_GNUTYPE_LONGNAME);
    assertThat(inspect("a.tgz", tarGz(name, 1)).problem()).contains("too long");
  }

  @Test
  void archivesWithinArchivesEnd() throws IOException {
    String packed = zip("engine.py", OWN);
    for (int i = 0; i < 5; i++) {
      packed = zip("again.zip", packed);
    }
    assertThat(inspect("a.zip", packed).problem()).contains("one archive too many");
  }

  @Test
  void aDamagedArchiveIsOnlyItsOwnersProblem() throws IOException {
    Random random = new Random(1);
    for (String whole :
        List.of(zip("engine.py", OWN), tarGz(new TarArchiveEntry("engine.py"), 0))) {
      for (int i = 0; i < 100; i++) {
        char[] damaged = whole.toCharArray();
        damaged[random.nextInt(damaged.length)] = (char) random.nextInt(256);
        Submission handedIn = inspect("a.zip", new String(damaged));
        assertThat(handedIn.engine().main().isEmpty()).isNotEqualTo(handedIn.problem().isEmpty());
      }
    }
  }

  /** Work that grew with the square of a line, or the cube of the files, would take hours here. */
  @ParameterizedTest
  @ValueSource(strings = {"py", "java", "c"})
  void longLinesAndManyProgramsAreExamined(String ending) {
    List<String> files = new ArrayList<>();
    List<String> pieces = List.of(" import ", "\"'", "/*", " ", "a.", ":import(", "# ", "\u00e9");
    for (String piece : pieces) {
      files.add("long" + files.size() + "." + ending);
      files.add("from " + piece.repeat(200_000));
    }
    for (int i = 0; i < 1_900; i++) {
      files.add("v" + i + "/engine." + ending);
      files.add("import engine\nif __name__: void main() uciok");
    }
    assertThat(inspect(files.toArray(String[]::new)).problem()).contains("several engines: v0/");
  }

  private static Submission inspect(String... files) {
    return Submission.inspect("Ama", upload(files));
  }

  private static Upload upload(String... files) {
    return new Upload() {
      @Override
      public void forEachFile(Visitor visitor) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
          visitor.file(files[i], new ByteArrayInputStream(files[i + 1].getBytes(ISO_8859_1)));
        }
      }

      @Override
      public String place() {
        return "memory";
      }
    };
  }

  private static String zip(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry(files[i]));
        zip.write(files[i + 1].getBytes(ISO_8859_1));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  private static String tarGz(TarArchiveEntry entry, int mibOfZeros) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    GzipParameters fastest = new GzipParameters();
    fastest.setCompressionLevel(Deflater.BEST_SPEED);
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new GzipCompressorOutputStream(bytes, fastest))) {
      entry.setSize((long) mibOfZeros << 20);
      tar.putArchiveEntry(entry);
      for (int i = 0; i < mibOfZeros; i++) {
        tar.write(new byte[1 << 20]);
      }
      tar.closeArchiveEntry();
    }
    return bytes.toString(ISO_8859_1);
  }
}
