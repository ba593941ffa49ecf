package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.awale.engine.cli.EngineJar.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** The GUI guide's programs in Java and Python, and the library that the first is built on. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExamplesIT {
  private static final Path EXAMPLES = EngineJar.ROOT.resolve("docs/gui/examples");
  private static final Path TARGET = EngineJar.ROOT.resolve("engine/target");
  private static final String LIBRARY = "awale-engine-" + System.getProperty("awale.version");

  @TempDir private Path folder;

  @Test
  void theJavaBoardPlaysAWholeGameOnTheLibraryAloneAndLoadsItsVectorCode() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Result result =
        run(
            "? x " + "A B C D E F ".repeat(500),
            java,
            "-Xlog:class+load:file=classes.log",
            "-cp",
            TARGET.resolve(LIBRARY + ".jar").toString(),
            EXAMPLES.resolve("Play.java").toString(),
            "5");
    assertThat(result.status()).as(result.output()).isZero();
    assertThat(result.output())
        .contains("A:4  B:4", "depth ", "Try ", "The engine plays ", "NORTH wins by ")
        .doesNotContain("half its speed", "WARNING");
    assertThat(folder.resolve("classes.log")).content().contains("VectorPatternKernel");
  }

  @Test
  void theLibraryHasSourcesAndJavadocAndBringsNoOtherLibrary() throws Exception {
    assertThat(entries("-sources")).contains("org/awale/engine/api/Engine.java");
    assertThat(entries("-javadoc"))
        .contains("org/awale/engine/api/Engine.html")
        .noneMatch(name -> name.contains("/uci/"));
    assertThat(entries("")).noneMatch(name -> name.matches("(io|picocli|me)/.*"));
    Document pom =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(EngineJar.ROOT.resolve("engine/pom.xml").toFile());
    String required = "/project/dependencies/dependency[not(optional='true' or scope='test')]";
    assertThat(XPathFactory.newInstance().newXPath().evaluate(required, pom)).isEmpty();
  }

  @Test
  void thePythonScriptScoresEveryMoveAndNamesABadPosition() throws Exception {
    Files.copy(
        EngineJar.ROOT.resolve("awale"),
        folder.resolve("awale"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(folder.resolve("lib"), TARGET);
    Result result =
        run(
            "",
            "python3",
            EXAMPLES.resolve("analyse.py").toString(),
            "FfB",
            "2-0-0-0-0-1-1-0-3-0-0-0-23-18-S",
            "3-1-1-0-0-0-0-0-0-0-0-0-20-23-S",
            "FF");
    assertThat(result.status()).isOne();
    assertThat(result.output().lines().filter(line -> line.matches("  [a-e] +[-+].*%.*")))
        .hasSize(5);
    assertThat(result.output())
        .containsPattern("F +mate 1 +100%")
        .contains("score 25-23  ending famine", "move 2, 'F', is not legal")
        .doesNotContain("Traceback");
  }

  private Result run(String input, String... command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("XDG_CACHE_HOME", folder.toString());
    builder.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    return EngineJar.feed(builder.start(), input);
  }

  private static List<String> entries(String classifier) throws IOException {
    try (ZipFile jar = new ZipFile(TARGET.resolve(LIBRARY + classifier + ".jar").toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }
}
