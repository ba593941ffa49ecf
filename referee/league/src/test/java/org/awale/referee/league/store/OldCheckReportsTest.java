package org.awale.referee.league.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.league.model.CheckReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OldCheckReportsTest {
  private static final String START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
  private static final String REPORT =
      """
      Main file: engine.py
      ok    answers isready
      FAIL  moves as South (protocol-spec.md, section 5.5)
            %s
              > go movetime 10
              < bestmove x
              | thinking
              |\s
            Hint: Try {this}.

      FAILED: 1 passed, 1 failed, 0 warnings.""";

  @ParameterizedTest
  @ValueSource(strings = {"league-1", "league-2", "league-3"})
  void eachReportOfAFixtureGetsItsFindings(String fixture) throws SQLException {
    Path file = Awale.ROOT.resolve("referee/fixtures").resolve(fixture).resolve("league.db");
    List<Finding> findings = new ArrayList<>();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + file.toUri() + "?immutable=1");
        ResultSet rows = database.createStatement().executeQuery("SELECT text FROM reports")) {
      while (rows.next()) {
        CheckReport report = converted(rows.getString(1));
        assertThat(report.findings()).first().extracting(Finding::id).isEqualTo("uci");
        findings.addAll(report.findings());
      }
    }
    assertThat(findings)
        .filteredOn(finding -> finding.cause() != null)
        .extracting(finding -> finding.cause().kind())
        .containsOnly(CauseKind.NO_SCORE, CauseKind.ANSWERED_BEFORE_STOP, CauseKind.GONE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          late              | It answered after 1,204 ms, and had 400 ms with the margin.
          check-illegal-pit | It played "c" in START, but pit c is in the other row, and South is to move. Legal: ABCDEF.
          check-not-a-pit   | It played "3" in START, but that is not the letter of a pit. Legal: ABCDEF.
          check-no-move     | It played "0000" in START, but 0000 says that there is no move. Legal: ABCDEF.
          illegal-pv        | It reported the pv "a" from START. Move 1 of it is not legal in START: pit a is in the other row, and South is to move.
          illegal-pv        | It reported the pv "39" from START. Move 1 of it is not legal in START: it is not the letter of a pit.
          second-bestmove   | It sent bestmove more than once.
          ignored-quit      | It was still running 2 s after quit.
          no-name           | It gave no name.
          stray-line        | It printed "ok    hello".
          empty-line        | It printed an empty line.
          unrecognised      | It did what nobody foresaw.
          """)
  void aProblemGetsItsCause(String kind, String problem) {
    Finding finding =
        converted(REPORT.formatted(problem.replace("START", START))).findings().get(1);

    assertThat(finding.id()).isEqualTo("south");
    assertThat(finding.cause().kind()).hasToString(kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ok    captures\nFAIL  sows la...\n\nFAILED: 1 passed, 1 failed, 0 warnings.",
        "No report at all"
      })
  void aTextThatIsNotUnderstoodIsKeptWhole(String text) {
    assertThat(converted(text)).isEqualTo(new CheckReport(List.of(text), List.of()));
  }

  /** Also checks that the stored report reads as the old one did. */
  private static CheckReport converted(String text) {
    String stored = OldCheckReports.read(text).json().toString();
    CheckReport report = CheckReport.parse(JsonParser.parseString(stored));
    assertThat(report.text()).isEqualTo(text);
    return report;
  }
}
