package org.awale.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the unpacked zip through awale.cmd, on a Windows JDK under Wine. Wine is not Windows. */
@Tag("full")
class WindowsIT {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final String ONE_ROUND = " --rounds 1 --tc depth=1 --out out";

  /**
   * Never moves, and leaves a grandchild whose parent has gone. That one keeps the engine's stdout
   * open, so the referee's read ends only if it is killed.
   */
  private static final String HANGING_ENGINE =
      """
      import os, subprocess, sys, time
      def again(role):
          return subprocess.Popen([sys.executable, sys.argv[0], role], stdout=sys.stdout)
      if sys.argv[1:] == ["parent"]:
          again("orphan")
      elif sys.argv[1:] == ["orphan"]:
          open("orphaned", "w").close()
          time.sleep(600)
      else:
          again("parent").wait()
          while not os.path.exists("orphaned"):
              time.sleep(0.05)
          for line in sys.stdin:
              print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
      """;

  @TempDir static Path scratch;
  private static Path home;
  private static Path starters;
  private static Wine wine;

  private Path dir;

  @BeforeAll
  static void install() throws Exception {
    Wine.assumeInstalled();
    home = unzip(scratch.resolve("Program Files (x86)"));
    // As the Microsoft Store's stand-ins do, these come first on the PATH and are no Python.
    Path stubs = scratch.resolve("WindowsApps");
    write(stubs.resolve("python.cmd"), "@exit /b 9009\r\n");
    write(stubs.resolve("python3.cmd"), "@exit /b 9009\r\n");
    wine = new Wine(scratch, home, stubs);
    assertThat(wine.type(scratch, "awale init \"my class\"").endsWith(0))
        .contains("awale check \"my class\\starters\\python\"");
    starters = scratch.resolve("my class/starters");
  }

  @AfterAll
  static void stop() throws Exception {
    if (wine != null) {
      wine.stop();
    }
  }

  @BeforeEach
  void makeFolder() throws IOException {
    dir = Files.createTempDirectory(scratch, "my work");
  }

  @Test
  void theDemoHasNoForfeitAndSaysThatNothingIsConfined() throws Exception {
    Demo.shorten(home);
    assertThat(wine.type(home, "awale run tournaments\\demo.json").endsWith(0))
        .contains("Nothing is confined on Windows", "12/12 games")
        .doesNotContain("WARNING", "VM warning");
    assertThat(forfeits(home.resolve("results/demo")))
        .isEqualTo(Map.of("Awale", "{}", "Classic", "{}", "Greedy", "{}", "Random", "{}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"python", "java"})
  void aStarterPassesTheCheck(String language) throws Exception {
    assertThat(wine.type(starters, "awale check --margin-ms 5000 .\\" + language).endsWith(0))
        .contains("untouched starter", "Nothing is confined")
        .doesNotContain("Could not remove");
  }

  @Test
  void theStartersPlayAMatchWithNoForfeit() throws Exception {
    String line = "awale match \"%s\" \"%s\" --rounds 2 --tc 20+1 --out out";
    String python = Wine.path(starters.resolve("python/engine.py"));
    assertThat(
            wine.type(dir, line.formatted(python, Wine.path(starters.resolve("java")))).endsWith(0))
        .contains("4/4 games")
        .doesNotContain("Could not remove");
    assertThat(forfeits(dir.resolve("out"))).isEqualTo(Map.of("python", "{}", "java", "{}"));
  }

  @Test
  void aCommandMayHaveBackslashesAndLeaveOutItsExtension() throws Exception {
    write(dir.resolve("bots/mine.cmd"), "@echo started>>%1\r\n@awale engine --player greedy\r\n");
    // Its log grows, and must not be taken for a program that was rebuilt.
    write(dir.resolve("bots/mine.log"), "");
    String engines = "\".\\bots\\mine bots\\mine.log\" \"awale engine --player random\"";
    wine.type(dir, "awale match " + engines + ONE_ROUND).endsWith(0);
    assertThat(forfeits(dir.resolve("out"))).isEqualTo(Map.of("mine", "{}", "awale", "{}"));
    assertThat(dir.resolve("bots/mine.log")).content().contains("started");
  }

  @Test
  void aTimeoutEndsTheEnginesWholeProcessTree() throws Exception {
    write(dir.resolve("hangs.py"), HANGING_ENGINE);
    String line = "awale match \"python3 hangs.py\" builtin:random --tc-a movetime=100";
    wine.type(dir, line + ONE_ROUND).endsWith(0);
    assertThat(forfeits(dir.resolve("out"))).containsEntry("hangs", "{\"time\":2}");
    await().atMost(PATIENCE).until(() -> wine.processes("hangs.py").isEmpty());
  }

  @Test
  void aKilledRefereeTakesItsEnginesWithIt() throws Exception {
    write(dir.resolve("stays.py"), HANGING_ENGINE);
    serve("awale play \"python3 stays.py\"");
    await().atMost(PATIENCE).until(() -> !wine.processes("stays.py\0orphan").isEmpty());
    killReferee();
    await().atMost(PATIENCE).until(() -> wine.processes("stays.py").isEmpty());
  }

  @Test
  void playServesABoardAndTheEngineMoves() throws Exception {
    HttpRequest think =
        HttpRequest.newBuilder(serve("awale play").resolve("api/think"))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString("{\"moves\": \"F\", \"moveTimeMs\": 100}"))
            .build();
    try {
      assertThat(
              HttpClient.newHttpClient().send(think, HttpResponse.BodyHandlers.ofString()).body())
          .containsPattern("\"move\": ?\"[a-f]\"");
    } finally {
      killReferee();
    }
  }

  @Test
  void aClassIsRunWhateverItsFilesAreCalledAndAnOpenExportIsNamed() throws Exception {
    String engine = Files.readString(starters.resolve("python/engine.py"));
    // The entry's name is "con", since its spaces are stripped.
    zip(dir.resolve("entries/ con.zip"), Map.of("engine.py", engine));
    zip(dir.resolve("entries/asks.zip"), Map.of("engine.py", engine, "why?.txt", ""));
    write(dir.resolve("entries/builds/source.txt"), engine);
    write(
        dir.resolve("entries/builds/engine.json"),
        """
        {"build": "copy source.txt \\"my bot.py\\"",
         "command": ["python3", "-c", "exec(open(\\"my bot.py\\").read())"]}""");
    write(
        dir.resolve("t.json"),
        "{\"submissions\": \"entries\", \"rounds\": 1, \"timeControl\": \"depth=1\"}");
    assertThat(wine.type(dir, "awale run t.json --out out").endsWith(2))
        .contains("cannot confine the submissions", "\"sandbox\": \"off\"");
    write(
        dir.resolve("t.json"),
        "{\"submissions\": \"entries\", \"rounds\": 1, \"timeControl\": \"depth=1\", \"sandbox\": \"off\"}");

    assertThat(wine.type(dir, "awale run t.json --out out").endsWith(0))
        .contains("Windows forbids the name \"why?.txt\"");
    assertThat(forfeits(dir.resolve("out")))
        .isEqualTo(Map.of("con", "{}", "builds", "{}", "asks", "{\"no-start\":4}"));
    assertThat(dir.resolve("out/feedback")).isDirectoryContaining("glob:**/con_.*.txt");

    write(
        dir.resolve("spreadsheet.py"),
        """
        import subprocess, sys
        with open("out/standings.csv"):
            sys.exit(subprocess.call("awale report out", shell=True))
        """);
    // Under Wine, Python cannot start with the Unix files that it would inherit.
    wine.type(dir, "python.exe spreadsheet.py <nul >said 2>&1").endsWith(1);
    assertThat(dir.resolve("said")).content().contains("standings.csv is open in another program");
  }

  @Test
  void theLauncherRunsTheEngineAndPassesOnAStatus() throws Exception {
    assertThat(wine.type(dir, "awale \"engine\" perft 3").endsWith(0))
        .contains("Nodes searched: 190");
    assertThat(wine.type(dir, "awale engine \"a, b & c\"").endsWith(2)).contains("a, b & c");
    assertThat(wine.type(dir, "set JAVA_HOME=C:\\none\r\nawale --help").endsWith(1))
        .contains("cannot find java.exe");
  }

  private URI serve(String line) throws IOException {
    Wine.Typed play = wine.type(dir, line);
    await()
        .atMost(PATIENCE)
        .until(() -> play.output().contains("Open that address") || !play.process().isAlive());
    List<String> urls = play.output().lines().filter(text -> text.startsWith("http")).toList();
    assertThat(urls).as(play.output()).hasSize(1);
    return URI.create(urls.get(0));
  }

  private static void killReferee() {
    List<ProcessHandle> referees = wine.processes("awale-referee.jar\0play");
    assertThat(referees).hasSize(1);
    referees.get(0).destroyForcibly();
  }

  /** Returns each entry's forfeits, as JSON. */
  private static Map<String, String> forfeits(Path folder) throws IOException {
    JsonObject results =
        JsonParser.parseString(Files.readString(folder.resolve("results.json"))).getAsJsonObject();
    Map<String, String> forfeits = new HashMap<>();
    for (JsonElement element : results.getAsJsonArray("standings")) {
      JsonObject row = element.getAsJsonObject();
      forfeits.put(row.get("name").getAsString(), row.get("forfeits").toString());
    }
    return forfeits;
  }

  private static Path unzip(Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(System.getProperty("awale.zip"))) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Path file = folder.resolve(entry.getName());
        if (!entry.isDirectory()) {
          Files.createDirectories(file.getParent());
          Files.copy(zip.getInputStream(entry), file);
        }
      }
    }
    try (Stream<Path> top = Files.list(folder)) {
      return top.findFirst().orElseThrow();
    }
  }

  private static void zip(Path file, Map<String, String> files) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> each : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(each.getKey()));
        zip.write(each.getValue().getBytes(UTF_8));
      }
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
