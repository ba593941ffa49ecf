package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.league.PausedLeague.AMA;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.testing.Bots;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class BotUploadsTest {
  @TempDir Path dir;

  @Test
  void aBotIsCheckedAsOneWhereItsEngineJsonSaysSo() throws IOException {
    String engineJson = "{\"command\": \"python3 -ES bot.py\", \"protocol\": \"codingame\"}";
    try (PausedLeague league = new PausedLeague(dir, "\"timeControl\": \"depth=1\",")) {
      assertThat(league.submit(AMA, Map.of("bot.py", Bots.FROM_THE_START)))
          .contains("seems to be a CodinGame bot");
      assertThat(
              league.submit(AMA, Map.of("bot.py", Bots.FROM_THE_START, "engine.json", engineJson)))
          .contains("now plays");
    }
  }
}
