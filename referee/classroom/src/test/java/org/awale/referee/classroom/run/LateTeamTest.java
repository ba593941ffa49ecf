package org.awale.referee.classroom.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import org.awale.referee.classroom.testing.TestClasses;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LateTeamTest {
  @Test
  void aTeamThatTheRosterNamesAfterARunKeepsItsMembersGames(@TempDir Path dir) {
    TestTournament course = TestClasses.of(dir, "class").set("site", "canvas");
    course.write("entries/bellann_1_11_a.py", Starter.PYTHON.text() + "# Ann\n");
    course.write("entries/chenbo_2_12_b.py", Starter.PYTHON.text() + "# Bo\n");
    course.run();

    course.write("roster.csv", "name,team\nAnn Bell,Owls\nDi Eng,Owls\nBo Chen,\n");
    TestTournament.Ended again = course.set("roster", "roster.csv").run();

    assertThat(again.said()).contains("Nothing is left to play");
    assertThat(again.standings().rows())
        .extracting(Standing::id, Standing::name)
        .containsExactlyInAnyOrder(tuple("canvas-1", "Owls"), tuple("canvas-2", "Bo Chen"));
  }
}
