package org.awale.referee.submission.detect;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A submission is written as {@code path=content} words, with the contents named below. */
class DetectedEngineTest {
  private static final String GUARD = "if __name__ == '__main__':\n  ";
  private static final Map<String, String> CONTENTS =
      Map.ofEntries(
          entry("starter", Starter.PYTHON.text()),
          entry("python", Starter.PYTHON.text() + "MINE = 1"),
          entry("loop", "random.seed(1)\ndef loop():\n  print('uciok')"),
          entry("callsUci", "import uci\n" + GUARD + "uci.loop()"),
          entry("callsPackage", "from ai import (\n  uci,\n)\nuci.loop()"),
          entry("callsEngine", "from engine import loop\nloop()"),
          entry("overrides", "import engine\nengine.choose_move = max\nengine.main()"),
          entry("borrows", "from src.engine import Position\n" + GUARD + "print(Position())"),
          entry("script", GUARD + "print(1)  # no uciok"),
          entry("driver", "assert 'uciok' in subprocess.run(ENGINE).stdout\nprint('fine')"),
          entry("json", "{\"command\": \"./run\"}"),
          entry("protocol", "{\"name\": \"Mine\", \"protocol\": \"CodinGame\"}"),
          entry("c", "int main(void) { puts(\"uciok\"); }"),
          entry("cMain", "int main(void) { run(); }"),
          entry("cIncludes", "#include \"lib/uci.c\"\nint main(void) { run(); }"),
          entry("cLoop", "// int main() calls this\nvoid run(void) { puts(\"uciok\"); }"),
          entry("cPart", "int depth;"),
          entry("make", "engine:\n\tcc -o engine source/*.c dépôt/*.c"),
          entry("javaMain", "class Main { static void main() { Engine.run(); } }"),
          entry("javaLoop", "class Engine { static void run() { say(\"uciok\"); } }"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bot.py=python old/engine.py=python        | bot.py        | old/engine.py
          bot.py=python v1/engine.py=python         | bot.py        | v1/engine.py
          bot.py=python v1/engine.json=json         | bot.py        | v1/engine.json
          bot.py=script old/engine.py=python        | bot.py        | old/engine.py
          new/bot.py=python old/engine.py=python    | new/bot.py    | old/engine.py
          engine.py=python engine2.py=python        | engine.py     | engine2.py
          engine.py=python engine.json=json         | engine.json   |
          engine.py=starter mine/bot.py=python      | mine/bot.py   |
          plot.py=script src/engine.py=python       | src/engine.py | plot.py
          tune.py=borrows src/engine.py=python      | src/engine.py | tune.py
          match.py=driver src/engine.c=c            | src/engine.c  | match.py
          engine.py=callsUci uci.py=loop            | engine.py     |
          main.py=callsUci uci.py=loop              | main.py       |
          bot.py=callsPackage ai/uci.py=loop        | bot.py        |
          bot.py=callsEngine engine.py=loop         | bot.py        |
          main.py=callsUci uci.py=loop engine.py=script | main.py   |
          engine.py=starter test_engine.py=driver   | engine.py     |
          engine.py=starter test_uci.py=python      | engine.py     |
          engine.py=starter perft.py=borrows        | engine.py     |
          engine.py=starter bot.py=overrides        | bot.py        |
          test/bot.py=python test/test_bot.py=python | test/bot.py  |
          main.c=cMain engine.c=cLoop               | main.c        |
          bot.c=cMain engine.c=cPart                | bot.c         |
          bot.c=c perft.c=cMain                     | bot.c         |
          Main.java=javaMain Engine.java=javaLoop   | Main.java     |
          """)
  void choosesTheMainFileAndNamesTheAlternatives(String files, String main, String alternatives) {
    DetectedEngine engine = detect(files);
    assertThat(engine.main()).isEqualTo(main);
    assertThat(String.join(" ", engine.alternatives()))
        .isEqualTo(Objects.toString(alternatives, ""));
  }

  @ParameterizedTest
  @CsvSource({"a.py, b.py", "v1/engine.py, v2/bot.py"})
  void refusesEnginesThatNothingTellsApart(String one, String other) {
    assertThatThrownBy(() -> detect(one + "=python " + other + "=python"))
        .hasMessageContaining("several engines: " + one + ", " + other);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          main.c=cMain lib/a/uci.c=cLoop               | cc ./main.c ./lib/a/uci.c
          main.c=cIncludes lib/uci.c=cLoop             | cc ./main.c
          main.c=cMain uci.c=cLoop v1/uci.c=cPart      | cc ./main.c ./uci.c
          main.c=cMain lib/uci.c=cLoop x.c=cIncludes   | cc ./main.c ./lib/uci.c
          main.c=c tests/mock.c=cPart                  | cc ./main.c
          a/src/main.c=cMain a/lib/uci.c=cLoop         | cc ./src/main.c ./lib/uci.c
          engine.cc=cMain uci.cxx=cLoop lib/a.cpp=cPart | c++ ./engine.cc ./uci.cxx ./lib/a.cpp
          """)
  void compilesTheSourcesOfOneProgram(String files, String words) {
    assertThat(detect(files).recipe().build())
        .filteredOn(word -> !word.startsWith("-") && !word.endsWith(".out"))
        .containsExactly(words.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({"source, true", "dépôt, true", "other, false"})
  void aMakefileBuildsTheFoldersThatItNames(String folder, boolean isUsed) {
    assertThat(detect("Makefile=make " + folder + "/engine.c=c").recipe().isMake())
        .isEqualTo(isUsed);
  }

  @ParameterizedTest
  @CsvSource({
    "bot.py=script engine.json=protocol,     Python, codingame",
    "src/bot.c=cMain engine.json=protocol,   C,      codingame",
    "bot.py=script old/engine.json=protocol, Python, ''",
    "Makefile=make engine.json=protocol,     make,   codingame"
  })
  void anEngineJsonMayNameOnlyTheProtocol(String files, String kind, String protocol) {
    Recipe recipe = detect(files).recipe();
    assertThat(recipe.kind()).containsIgnoringCase(kind);
    assertThat(recipe.protocol()).isEqualTo(protocol);
  }

  @Test
  void aProgramOfAnUnknownKindStillNeedsItsCommand() {
    assertThatThrownBy(() -> detect("bot.rb=script engine.json=protocol"))
        .hasMessageContaining("needs a \"command\"");
  }

  @Test
  void foldersThatWrapASourceFolderAreNoPartOfIt() {
    assertThat(detect("a/src/engine.c=c a/notes.txt=json").files().paths())
        .containsExactly("engine.c");
  }

  private static DetectedEngine detect(String words) {
    SortedMap<String, Content> files = new TreeMap<>();
    for (String word : words.split(" ", -1)) {
      String[] parts = word.split("=", -1);
      files.put(parts[0], Content.of(Objects.requireNonNull(CONTENTS.get(parts[1]))));
    }
    return DetectedEngine.of(new FileTree(files));
  }
}
