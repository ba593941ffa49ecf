package org.awale.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the unpacked archive, in a path with spaces, as its README says. */
class ArchiveIT {
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

  @TempDir static Path scratch;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    home = Files.createDirectory(scratch.resolve("my programs"));
    run("tar", "-xzf", System.getProperty("awale.archive"), "--strip-components=1");
  }

  @Test
  @Tag("full")
  void theDemoRunsWithNoWarningFromTheJvm() throws Exception {
    Demo.shorten(home);
    assertThat(run("./awale", "run", "tournaments/demo.json", "--concurrency", "1"))
        .contains("Awale", "Classic", "Greedy", "Random", "Points against")
        .doesNotContain("WARNING", "VM warning", "no-start");
    assertThat(home.resolve("results/demo/report.html")).isNotEmptyFile();
  }

  @Test
  void theLauncherStartsTheEngine() throws Exception {
    assertThat(run("./awale", "engine", "perft", "3")).contains("190");
  }

  @Test
  void bothProgramsGiveTheReleasesVersion() throws Exception {
    String version = System.getProperty("awale.version");
    assertThat(run("./awale", "--version")).isEqualTo("Awale " + version + "\n");
    assertThat(run("./awale", "engine", "--version")).isEqualTo("Awale engine " + version + "\n");
    assertThat(home.resolve("CHANGELOG.md")).content().contains("\n## " + version + "\n");
  }

  @Test
  void theWindowsLauncherHasTheLineEndsThatCmdNeeds() throws IOException {
    assertThat(Files.readString(home.resolve("awale.cmd")))
        .startsWith("@echo off\r\n")
        .doesNotContainPattern("[^\r]\n|\r\r");
  }

  @Test
  void completionKnowsBothPrograms() throws Exception {
    assertThat(completions("awale", "")).contains("run", "engine");
    assertThat(completions("awale", "run", "--co")).containsExactly("--concurrency");
    assertThat(completions("awale", "run", "--kee")).containsExactly("--keep-serving");
    assertThat(completions("awale", "match", "--no-kee")).containsExactly("--no-keep-serving");
    assertThat(completions("awale", "engine", "pe")).containsExactly("perft");
  }

  @Test
  void theLicenceListNamesTheLibrariesInTheJars() throws IOException {
    assertThat(Files.readString(home.resolve("THIRD-PARTY.txt")))
        .contains("io.vertx:vertx-web", "io.netty:netty-codec-http", "jackson-core", "uplot")
        .doesNotContain("junit", "selenium");
  }

  @Test
  void everyLinkInTheManualLeadsToAFileOfTheArchive() throws IOException {
    List<Path> pages;
    try (Stream<Path> files = Files.walk(home)) {
      pages = files.filter(file -> file.toString().endsWith(".md")).toList();
    }
    assertThat(pages).contains(home.resolve("README.md"), home.resolve("protocol-spec.md"));
    for (Path page : pages) {
      assertThat(
              LOCAL_LINK
                  .matcher(Files.readString(page))
                  .results()
                  .map(link -> page.resolveSibling(link.group(1))))
          .as("links of %s", page)
          .allMatch(Files::exists);
    }
  }

  private static List<String> completions(String... words) throws Exception {
    String script =
        "compopt() { :; }; . completion/awale.bash; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); COMP_LINE=$*; _complete_awale; printf '%s\\n' \"${COMPREPLY[@]}\"";
    return run(Stream.concat(Stream.of("bash", "-c", script, "bash"), Stream.of(words))
            .toArray(String[]::new))
        .lines()
        .toList();
  }

  private static String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
