package org.awale.engine.uci;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class StreamTransportTest {
  @Test
  void takesALineOfExactlyTheLimit() throws Exception {
    String line = "isready" + " ".repeat(Session.MAX_LINE_BYTES - 7);
    assertThat(serve(line + "\r\n" + line)).containsExactly("readyok", "readyok");
  }

  @Test
  void aLongerLineIsDroppedAndVoidsThePosition() throws Exception {
    String line = "position startpos" + " ".repeat(Session.MAX_LINE_BYTES) + "moves F";
    List<String> lines = serve(line + "\ngo depth 1\n");
    assertThat(lines).hasSize(3).endsWith("bestmove 0000");
    assertThat(lines.get(0)).contains("more than 65536 bytes");
  }

  @Test
  void survivesBytesThatAreNotText() throws Exception {
    assertThat(serve("\u00ff\u0000\u001b[2J\n\n\r\nisready\n")).hasSize(2).endsWith("readyok");
  }

  @Test
  void finishesASearchAfterTheInputEnds() throws Exception {
    assertThat(serve("go depth 9\n"))
        .anyMatch(line -> line.startsWith("info depth 9"))
        .last()
        .asString()
        .startsWith("bestmove");
  }

  @ParameterizedTest
  @ValueSource(strings = {"go infinite", "go", "go ponder depth 99", "go depth 99\nquit\nisready"})
  void stopsASearchThatNobodyIsLeftToStop(String input) throws Exception {
    assertThat(serve(input)).doesNotContain("readyok").last().asString().startsWith("bestmove");
  }

  private static List<String> serve(String input) throws IOException, InterruptedException {
    Setup setup =
        new Setup(
            PlayerKind.CLASSIC, Rules.AWALE, new TablebaseSet(), Setup.ResourceLimits.local());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new StreamTransport(setup, out).serve(new ByteArrayInputStream(input.getBytes(ISO_8859_1)));
    return out.toString(UTF_8).lines().toList();
  }
}
