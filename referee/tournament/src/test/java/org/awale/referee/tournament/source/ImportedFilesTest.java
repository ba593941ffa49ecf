package org.awale.referee.tournament.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportedFilesTest {
  @TempDir Path dir;

  @BeforeEach
  void writeEngines() throws IOException {
    write(
        "a/bot.py", "import os, search as s\nfrom ai.deep import (\n  net,\n)\n# import unused\n");
    write("a/search.py", "def go():\n  import bot\n");
    write("a/unused.py", "");
    write("a/ai/__init__.py", "");
    write("a/ai/deep/net.py", "from .. import board\n");
    write("a/ai/board.py", "");
    write("pkg/__main__.py", "from .uci import main\n");
    write("pkg/uci.py", "");
    write("run.sh", "exec python3 pkg/uci.py\n");
    write("js/bot.js", "const rules = require('./rules'); const fs = require('fs');");
    write("js/rules.js", "");
    write("Main.class", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          python3 a/bot.py                 | a/ai/__init__.py a/ai/board.py a/ai/deep/net.py a/bot.py a/search.py
          python3 -u -m pkg                | pkg/__main__.py pkg/uci.py
          python3 -m pkg.uci               | pkg/uci.py
          env PYTHONPATH=pkg python3 -m uci | pkg/uci.py
          sh run.sh                        | pkg/uci.py run.sh
          node js/bot.js                   | js/bot.js js/rules.js
          java Main                        | Main.class
          """)
  void theFingerprintCoversWhatACommandLoads(String command, String files) {
    assertThat(source(command).fingerprint().keySet())
        .filteredOn(aspect -> aspect.startsWith("file "))
        .map(aspect -> aspect.substring("file ".length()))
        .containsExactly(files.split(" ", -1));
  }

  @Test
  void anEditedModuleIsAnotherVersion() throws IOException {
    CommandSource running = source("python3 a/bot.py");
    Map<String, String> before = running.fingerprint();
    write("a/unused.py", "X = 1");
    assertThat(source("python3 a/bot.py").fingerprint()).isEqualTo(before);
    write("a/ai/board.py", "X = 1");
    assertThat(source("python3 a/bot.py").fingerprint()).isNotEqualTo(before);
    assertThat(running.rebuiltFile()).contains("a/ai/board.py");
  }

  private CommandSource source(String command) {
    return new CommandSource("bot", List.of(command.split(" ", -1)), dir);
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(dir.resolve(path).getParent());
    Files.writeString(dir.resolve(path), text);
  }
}
