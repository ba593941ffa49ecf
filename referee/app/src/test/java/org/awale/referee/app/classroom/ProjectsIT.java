package org.awale.referee.app.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Projects as students write them, confined and run by a user who is not root. Each engine fails
 * unless what is special about its project is in place.
 */
@Tag("full")
class ProjectsIT {
  private static final List<String> AS_A_USER =
      System.getProperty("user.name").equals("root")
          ? List.of("setpriv", "--reuid", "54321", "--regid", "54321", "--clear-groups")
          : List.of();
  private static final String PYTHON_MAIN = "if __name__ == \"__main__\":\n    main()";
  private static final String JAVA_MAIN =
      "public static void main(String[] args) throws IOException {";
  private static final String C_MAIN = "int main(void) {";

  @TempDir static Path dir;
  private static Arena arena;

  @BeforeAll
  static void openAFolderToAll() throws IOException {
    assumeTrue(
        Stream.of("bwrap", "make", "c++", "zip")
            .allMatch(tool -> Programs.onPath(tool).isPresent()),
        "needs bubblewrap, make, g++ and zip");
    Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwxrwxrwx"));
    Files.copy(Awale.JAR, dir.resolve("referee.jar"));
    arena = new Arena(dir);
  }

  @Test
  void eachKindOfProjectPlaysWithoutAForfeit() throws IOException {
    writePythonPackage();
    writeJavaProjects();
    writeNativeProjects();

    String[] names = Objects.requireNonNull(dir.resolve("entries").toFile().list());
    arena.enter(Map.of("name", "greedy", "builtin", "greedy"));
    arena.set("submissions", "entries").set("format", "gauntlet").set("maxPlies", 10);
    arena.set("concurrency", 1).command();

    String log = start("run", "t.json", "--out", "out").end().succeeded().err();

    assertThat(log)
        .contains("Sandbox: submissions have no network")
        .contains(names.length + " built, " + names.length + " started")
        .doesNotContain("Untouched starters");
    assertThat(arena.games()).hasSize(2 * names.length).allMatch(game -> game.evidence().isEmpty());
  }

  @Test
  void checkTakesTheLimitsAndTheClockOfAFileWhoseOtherKeysLeadNowhere() {
    arena.write(
        "class.json",
        """
        {"timeControl": "1+0.01", "marginMs": 2000, "limits": {"memory": 200},
         "submissions": "absent.zip", "roster": "absent.csv", "engines": [{"command": "./absent"}]}
        """);
    arena.write("quick/engine.py", python("pass"));
    Awale.Ended quick =
        InProcess.run(dir, "check", "quick", "--tournament", "class.json").succeeded();
    assertThat(quick.err()).contains("200 MiB of memory");
    assertThat(quick.out()).containsPattern("ok +plays a game at 1\\+0.01");

    // It is slow only on the first move of that very clock.
    arena.write(
        "slow/engine.py",
        python("pass")
            .replace(
                "deadline = time",
                "time.sleep(3.5 * ('wtime 1000 btime 1000 winc 10 ' in line)); deadline = time"));
    Awale.Ended slow = InProcess.run(dir, "check", "slow", "--tournament", "class.json");
    assertThat(slow.status()).isEqualTo(1);
    assertThat(slow.out()).containsPattern("FAIL.*plays a game at").contains("had 3,000 ms");
  }

  @Test
  void playAndBridgeConfineASubmission() throws IOException {
    Path notes = arena.write("notes.txt", "the teacher's");
    arena.write(
        "curious/engine.py",
        python("import os; NAME = 'sees ' + str(os.path.exists('" + notes + "'))"));
    assertThat(nameBehindABridge()).isEqualTo("id name sees False");
    assertThat(nameBehindABridge("--sandbox", "off")).isEqualTo("id name sees True");

    arena.write("shy/engine.py", python("import os; assert not os.path.exists('" + notes + "')"));
    try (Awale.Running play = start("play", "shy", "--port", "0")) {
      await()
          .atMost(Awale.PATIENCE)
          .until(() -> play.out().contains("http://") || !play.process().isAlive());
      assertThat(play.err()).contains("Sandbox: submissions have no network");
      assertThat(play.out()).contains("http://");
    }
    assertThat(start("play", "shy", "--port", "0", "--sandbox", "off").end().failedWith(2))
        .contains("cannot play");
  }

  @Test
  void aMissingMakeIsTheMachinesFault() throws IOException {
    arena.write("made/engine.c", c("", ""));
    arena.write("made/Makefile", "engine: engine.c\n");
    Path bin = Files.createDirectory(dir.resolve("bin"));
    for (String tool : List.of("sh", "cc", "setsid")) {
      Files.createSymbolicLink(bin.resolve(tool), Programs.onPath(tool).orElseThrow());
    }
    List<String> command = new ArrayList<>(List.of("env", "PATH=" + bin));
    command.addAll(Awale.command("check", "made", "--sandbox", "off"));
    assertThat(Awale.start(dir, command).end().failedWith(1))
        .contains("needs make, which this machine does not have");
  }

  private static void writePythonPackage() {
    String library = Starter.PYTHON.text().replace(PYTHON_MAIN, "");
    put("package/oware/__init__.py", "");
    put("package/oware/__main__.py", "from .uci import main\nmain()\n");
    put("package/oware/uci.py", library + "from . import search\n");
    put("package/oware/search.py", "from oware.depth import DEPTH\n");
    put("package/oware/depth.py", "DEPTH = 3\n");
  }

  private static void writeJavaProjects() throws IOException {
    String check = "Engine.class.getResource(\"/book\" + 1).getPath(); edu.ai.Depth.get();";
    put("maven/pom.xml", "<project/>");
    put("maven/src/main/java/edu/Engine.java", "package edu;\n" + java(check));
    put(
        "maven/src/main/java/edu/ai/Depth.java",
        "package edu.ai; public class Depth { public static void get() {} }");
    put("maven/src/main/java/module-info.java", "module oware {}");
    put("maven/src/main/resources/book1", "C");
    put("maven/src/test/java/edu/EngineTest.java", "import org.junit.Test; class EngineTest {}");

    arena.write("library/Help.java", "package x; public class Help { public static void me() {} }");
    put("jars/src/Engine.java", java("x.Help.me(); new java.io.FileReader(\"src/book.txt\");"));
    put("jars/src/book.txt", "C");
    String jdk = Path.of(Awale.JAVA).getParent().toString();
    sh(
        "library",
        jdk
            + "/javac -d . Help.java && mkdir ../entries/jars/lib && zip -r ../entries/jars/lib/help.jar x");

    put(
        "latin-java/Engine.java",
        java("int été = 1 / (\"é\".length() == 1 ? 1 : 0);"),
        "ISO-8859-1");
  }

  private static void writeNativeProjects() throws IOException {
    put("cpp20/engine.cpp", c("#include <bit>\n#include <span>", "std::popcount(3u);"));
    put("cpp17/engine.cpp", c("", "int concept = 1;"));

    put("mixed/main.cpp", c("extern \"C\" int depth(void);\n#include <span>", "depth();"));
    put("mixed/depth.c", "int depth(void) { int class = 3; return class; }");
    put("mixed-c-main/main.c", c("#include \"depth.h\"", "int new = depth();"));
    put("mixed-c-main/depth.h", "int depth(void);");
    put(
        "mixed-c-main/depth.cpp",
        "#include <string>\nextern \"C\" int depth() { return std::to_string(3).size(); }");

    put("make/src/bot.c", c("", "if (!fopen(\"data/book.txt\", \"r\")) return DEPTH;"));
    put("make/data/book.txt", "C");
    put("make/Makefile", "bin/bot: src/bot.c\n\tmkdir -p bin\n\t$(CC) -DDEPTH=3 -o $@ $<\n");
    put("make/bin/bot", "\u007fELF from another machine, with uciok");
    put("foreign-make/engine.c", c("", ""));
    put("foreign-make/Makefile", "engine.exe:\n\tcl.exe engine.c\n");

    put("latin-c/engine.c", c("/* Zoé */", "if (sizeof \"é\" != 2) return 1;"), "ISO-8859-1");
  }

  private static String nameBehindABridge(String... flags) throws IOException {
    Stream<String> words = Stream.of("bridge", "--listen", "0", "curious");
    try (Awale.Running bridge =
        start(Stream.concat(words, Stream.of(flags)).toArray(String[]::new))) {
      await().atMost(Awale.PATIENCE).until(() -> bridge.out().endsWith("\n"));
      int port = Integer.parseInt(bridge.out().strip().replaceFirst(".*:", ""));
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
        socket.setSoTimeout((int) Awale.PATIENCE.toMillis());
        socket.getOutputStream().write("uci\nquit\n".getBytes(UTF_8));
        return new String(socket.getInputStream().readAllBytes(), UTF_8)
            .lines()
            .findFirst()
            .orElse("");
      }
    }
  }

  private static String python(String first) {
    return Starter.PYTHON.text().replace(PYTHON_MAIN, first + "\n" + PYTHON_MAIN);
  }

  private static String java(String first) {
    return Starter.JAVA.text().replace(JAVA_MAIN, JAVA_MAIN + first);
  }

  private static String c(String declarations, String first) {
    return Starter.C.text()
        .replace("C starter", "Mine")
        .replace(C_MAIN, declarations + "\n" + C_MAIN + first);
  }

  private static void put(String path, String text) {
    arena.write("entries/" + path, text);
  }

  private static void put(String path, String text, String charset) throws IOException {
    Files.write(arena.write("entries/" + path, ""), text.getBytes(Charset.forName(charset)));
  }

  private static void sh(String folder, String script) {
    Awale.start(dir, List.of("sh", "-ec", "cd " + folder + "\n" + script)).end().succeeded();
  }

  private static Awale.Running start(String... arguments) {
    String jar = dir.resolve("referee.jar").toString();
    Stream<String> run =
        Awale.command(arguments).stream()
            .map(word -> word.equals(Awale.JAR.toString()) ? jar : word);
    return Awale.start(dir, Stream.concat(AS_A_USER.stream(), run).toList());
  }
}
