package org.awale.referee.tournament.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Side;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicEvidenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      time | It answered after 1,204.5 ms, and had 1,100.0 ms with the margin. | It answered after 1,204.5 ms, and had 1,100.0 ms with the margin.
      time | It sent no bestmove within 1,100 ms. | It sent no bestmove within 1,100 ms.
      crash | It exited with status 139 (SIGSEGV) before it sent bestmove. | It exited with status 139 (SIGSEGV) before it sent bestmove.
      illegal-move | It played "c" in a position, but so on. | It played "c", but pit c is in the other row, and South is to move. The legal moves were A, B, C, D, E, F.
      illegal-move | It played "secret" in a position. | Its answer was not the letter of a pit. The legal moves were A, B, C, D, E, F.
      no-start | Its build failed. That was in an earlier game. | Its build failed.
      no-start | Its Makefile made several programs: secret, other. | Its Makefile made several programs.
      no-start | The submission was not understood: secret.zip is empty. | The submission was not understood.
      no-start | The command /secret/engine was not found. | It could not be started.
      protocol | It flooded its output with more than 64 MiB between two replies. | It flooded its output with more than 64 MiB between two replies.
      """)
  void tellsOnlyTheRefereesOwnWordsAndNumbers(String kind, String cause, String told) {
    Evidence full =
        new Evidence(
            Side.SOUTH,
            Termination.parse(kind),
            cause,
            "Rename secret.",
            Position.START.toString(),
            new Clocks(null, null),
            List.of(new Transcript.Line(0, false, "secret")),
            new ExitReport(1, "secret", false));
    Evidence shown = PublicEvidence.of(full);
    assertThat(shown.cause()).isEqualTo(told);
    assertThat(shown.advice()).isNotBlank();
    assertThat(shown.toString()).doesNotContain("secret");
    assertThat(PublicEvidence.of(shown)).isEqualTo(shown);
  }
}
