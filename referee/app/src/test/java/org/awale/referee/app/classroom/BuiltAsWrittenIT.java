package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Makefile that fails, and an engine that is compiled without it. */
class BuiltAsWrittenIT {
  private static final String[] NOTE = {"Not built as written", "Makefile", "no-such-cc"};

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void handIn() {
    assumeTrue(Programs.onPath("make").isPresent(), "needs make");
    arena = new Arena(dir).set("submissions", "entries").set("maxPlies", 8).set("rounds", 2);
    arena.enter("good", "good");
    arena.write("entries/ann/engine.c", Starter.C.text());
    arena.write("entries/ann/Makefile", "engine:\n\tno-such-cc -DDEPTH=8 -o engine engine.c\n");
  }

  @Test
  void checkSaysIt() {
    assertThat(InProcess.run(dir, "check", "entries/ann").err()).contains(NOTE);
  }

  @Test
  void theIntakeSaysItAndSoDoesTheFeedbackAfterAMergeAndAResume() {
    assertThat(arena.run("--shard", "1/2", "--out", "one").succeeded().err()).contains(NOTE);
    assertThat(dir.resolve("one/intake.csv")).content().contains(NOTE);
    arena.run("--shard", "2/2", "--out", "two").succeeded();
    InProcess.run(dir, "merge", "one", "two", "--out", "out").succeeded();

    assertThat(arena.run().succeeded().err()).contains("Nothing is left to play");
    assertThat(Feedback.fileOf(arena.out(), "ann")).content().contains(NOTE);
  }
}
