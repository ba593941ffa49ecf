package org.awale.referee.app.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.tcp.Certificates;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Wire;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Engines that call the referee through {@code awale bridge}. */
@Tag("full")
class DialInIT {
  private static final String TOKEN = "k3y-of-ama";

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void enter() {
    arena = new Arena(dir).set("rounds", 2);
    arena.enter("local", "good");
  }

  @Test
  void playsOverTlsRefusesAWrongTokenAndLosesOneGameToADroppedLink() throws Exception {
    Certificates.make(dir, "referee");
    arena.write("ama.token", "\uFEFF" + TOKEN + "\r\n");
    arena.enter(
        Map.of(
            "name",
            "ama",
            "dialIn",
            "0",
            "tokenFile",
            "ama.token",
            "tlsCert",
            "referee.crt",
            "tlsKey",
            "referee.key"));

    try (Awale.Running referee = arena.start("--debug");
        Wire wire = new Wire(Remote.portOf(referee))) {
      String call = "--connect " + wire.address() + " --tls-trust referee.crt --wait 2";
      assertThat(
              Remote.bridge(dir, call + " --token guess", arena.scripted("good"))
                  .end()
                  .failedWith(1))
          .contains("refused the token");
      assertThat(arena.games()).isEmpty();

      try (Awale.Running laptop =
          Remote.bridge(dir, call + " --token " + TOKEN, Remote.hangingOnce(arena))) {
        await().atMost(Awale.PATIENCE).until(arena::isThinking);
        wire.cut();

        Awale.Ended run = referee.end().succeeded();
        assertThat(run.out() + run.err()).contains("\"ama\" has dialled in").doesNotContain(TOKEN);
        assertThat(laptop.end().succeeded().err())
            .contains("Joined", "no longer listens")
            .doesNotContain(TOKEN);
      }
      assertThat(wire.heard()).isNotEmpty().doesNotContain(TOKEN, "bestmove");
    }
    assertThat(arena.games()).hasSize(4);
    assertThat(arena.forfeitsOf("ama"))
        .extracting(Evidence::termination)
        .containsExactly(Termination.CRASH);
    assertThat(arena.forfeitsOf("local")).isEmpty();
    Remote.assertNowhereIn(arena.out(), TOKEN);
  }

  @Test
  void tokensTellTheEntriesOfOnePortApart() {
    arena.enter(Map.of("name", "ama", "dialIn", "0", "token", TOKEN));
    arena.enter(Map.of("name", "kofi", "dialIn", "0", "token", "other"));

    try (Awale.Running referee = arena.start()) {
      String call = "--wait 0 --connect " + Remote.portOf(referee) + " --token ";
      try (Awale.Running ama = Remote.bridge(dir, call + TOKEN, arena.scripted("good"));
          Awale.Running kofi = Remote.bridge(dir, call + "other", arena.scripted("other-row"))) {
        List.of(referee, ama, kofi).forEach(each -> each.end().succeeded());
      }
    }
    assertThat(arena.forfeitsOf("ama")).isEmpty();
    assertThat(arena.forfeitsOf("kofi"))
        .hasSize(8)
        .allMatch(item -> item.termination() == Termination.ILLEGAL_MOVE);
  }

  @Test
  void anEntryThatNeverCallsForfeitsAndTheRunEnds() {
    arena.set("startupMs", 3_000).set("rounds", 1);
    arena.enter(Map.of("name", "ama", "dialIn", "0", "token", TOKEN, "waitMs", 0));

    arena.run().succeeded();

    assertThat(arena.forfeitsOf("ama"))
        .hasSize(2)
        .allSatisfy(item -> assertThat(item.cause().toString()).contains("did not dial in"));
  }

  @Test
  void aComplaintAboutATokenDoesNotRepeatIt() {
    JsonObject ama =
        arena.enter(Map.of("name", "ama", "dialIn", "0", "token", TOKEN + " " + TOKEN));
    assertThat(arena.run().failedWith(2)).contains("a token is one word").doesNotContain(TOKEN);

    ama.addProperty("token", TOKEN);
    arena.enter(Map.of("name", "kofi", "dialIn", "0", "token", TOKEN));
    assertThat(arena.run().failedWith(2))
        .contains("\"ama\" has the same token")
        .doesNotContain(TOKEN);
  }
}
