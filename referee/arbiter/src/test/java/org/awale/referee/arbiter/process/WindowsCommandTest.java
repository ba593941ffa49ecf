package org.awale.referee.arbiter.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowsCommandTest {
  @Test
  void aProgramGetsItsQuotesAndTheBackslashesBeforeThem() {
    assertThat(WindowsCommand.argument("e.exe", "C:\\x\\")).isEqualTo("C:\\x\\");
    assertThat(WindowsCommand.argument("e.exe", "a\"b")).isEqualTo("\"a\\\"b\"");
    assertThat(WindowsCommand.argument("e.exe", "a\\b\\\"c\\")).isEqualTo("\"a\\b\\\\\\\"c\\\\\"");
  }

  @Test
  void aBatchFilesArgumentStartsNoSecondCommand() {
    assertThat(WindowsCommand.argument("C:\\x\\E.BAT", "a&b")).isEqualTo("\"a&b\"");
    assertThat(WindowsCommand.argument("e.cmd", "--fast")).isEqualTo("--fast");
  }

  @Test
  void aScriptReachesCmdAsItWasWritten() {
    assertThat(WindowsCommand.argument("C:\\Windows\\cmd.exe", "\"a b\" \"c\""))
        .isEqualTo("\"\"a b\" \"c\"\"");
  }
}
