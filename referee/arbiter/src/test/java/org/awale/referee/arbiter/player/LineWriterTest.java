package org.awale.referee.arbiter.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineWriterTest {
  @Test
  void linesOfAnyLengthGoOutOnceAndInOneWrite() throws IOException {
    for (int length = 0; length < 600; length++) {
      RecordingLink link = new RecordingLink(new ArrayList<>());
      LineWriter writer = new LineWriter(link);
      writer.add("Éloïse");
      writer.addAscii("A".repeat(length));
      writer.flush();
      writer.add("go");
      writer.flush();
      assertThat(link.writes()).containsExactly("Éloïse\n" + "A".repeat(length) + "\n", "go\n");
    }
  }

  private record RecordingLink(List<String> writes) implements Link {
    @Override
    public void write(byte[] bytes) {
      writes.add(new String(bytes, UTF_8));
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      return -1;
    }

    @Override
    public boolean hasInput() {
      return false;
    }

    @Override
    public void abort() {}

    @Override
    public ExitReport close(Duration grace) {
      return ExitReport.NONE;
    }
  }
}
