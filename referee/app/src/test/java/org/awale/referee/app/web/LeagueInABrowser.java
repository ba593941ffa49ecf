package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One league and one browser for all tests of a class, which starts the league. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("full")
abstract class LeagueInABrowser {
  Path folder;
  @AutoClose Browser browser;
  @AutoClose RunningLeague league;

  @BeforeAll
  void prepare(@TempDir Path scratch) {
    folder = scratch;
    browser = new Browser(folder);
    league = new RunningLeague(folder);
  }

  @BeforeEach
  void onAPhone() {
    browser.phone();
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }
}
