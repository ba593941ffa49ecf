package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.engine.TestClient;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each {@code transcript} block of the spec against a fresh engine. In a line from the
 * engine, a word in angle brackets stands for any word, and {@code ...} for the rest of the line.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpecTranscriptsIT {
  private static final Pattern BLOCK = Pattern.compile("```transcript\\R(.*?)```", Pattern.DOTALL);

  @RegisterExtension final EngineJar jar = new EngineJar();

  static Stream<String> transcripts() throws IOException {
    String spec = Files.readString(EngineJar.ROOT.resolve("protocol-spec.md"));
    return BLOCK.matcher(spec).results().map(block -> block.group(1));
  }

  @ParameterizedTest(name = "transcript {index}")
  @MethodSource("transcripts")
  void theEngineSaysWhatTheSpecShows(String transcript) throws Exception {
    Process process = jar.startAsShipped(List.of());
    TestClient engine = TestClient.over(process.getInputStream(), process.getOutputStream());
    for (String line : transcript.lines().toList()) {
      assertThat(line).matches("[<>] .+");
      if (line.startsWith(">")) {
        engine.send(line.substring(2));
      } else {
        expect(engine, pattern(line.substring(2)));
      }
    }
    process.getOutputStream().close();
    assertThat(process.waitFor()).isZero();
  }

  private static void expect(TestClient engine, String pattern) {
    String line = engine.next();
    while (!line.matches(pattern) && line.matches("(info depth|id|option) .*")) {
      line = engine.next();
    }
    assertThat(line).matches(pattern);
  }

  private static String pattern(String example) {
    return Pattern.quote(example)
        .replaceAll("<[^>]+>", "\\\\E\\\\S+\\\\Q")
        .replace(" ...", "\\E( .*)?\\Q");
  }
}
