package org.awale.referee.arbiter.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class OutputTailTest {
  @Test
  void aListenerGetsEachLineAndALongOneInPieces() throws IOException, InterruptedException {
    BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    try (PipedOutputStream engine = new PipedOutputStream()) {
      new OutputTail(new PipedInputStream(engine, 1 << 16)).copyTo(lines::add);
      engine.write(("one\n\ntwo\r\n" + "e".repeat(8_200) + "\nlast").getBytes(UTF_8));
    }

    for (String line : new String[] {"one", "", "two", "e".repeat(8_192), "e".repeat(8), "last"}) {
      assertThat(lines.poll(1, TimeUnit.MINUTES)).isEqualTo(line);
    }
  }
}
