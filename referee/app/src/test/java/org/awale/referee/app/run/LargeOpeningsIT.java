package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.awale.referee.app.testing.Arena;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class LargeOpeningsIT {
  /** The shortest lines make the most openings. The tests' referee has a heap of 256 MiB. */
  @Test
  void aFileAtTheLimitFitsInASmallHeap(@TempDir Path dir) {
    Arena arena = new Arena(dir).set("openings", "many.txt");
    arena.write("many.txt", "C\n".repeat(8 << 20));
    arena.enter("alpha", "good");
    arena.enter("beta", "good");

    arena.start().end().succeeded();

    assertThat(arena.games()).hasSize(2).allMatch(game -> game.moves().startsWith("C"));
  }
}
