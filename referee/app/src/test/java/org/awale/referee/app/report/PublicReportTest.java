package org.awale.referee.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.classroom.testing.TestClasses;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublicReportTest {
  @Test
  void theWithdrawnAreNotListedInTheOrderOfTheNames(@TempDir Path dir) {
    TestTournament course = TestClasses.withOppositeAliases(dir);
    course.run();
    course.amend(rule -> rule.withdraw("Ama"));
    course.amend(rule -> rule.withdraw("Bea"));

    PublicReport.write(course.out(), dir.resolve("public.html"));

    assertThat(
            Pattern.compile("\"withdrawn\":(\\[.*?])")
                .matcher(Awale.read(dir.resolve("public.html")))
                .results()
                .map(found -> found.group(1)))
        .containsExactly("[\"yak\",\"zebra\"]");
  }
}
