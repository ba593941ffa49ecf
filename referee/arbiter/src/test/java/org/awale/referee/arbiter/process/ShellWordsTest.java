package org.awale.referee.arbiter.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.testing.Garble;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
  @Test
  void splitsAsAShellButExpandsNothing() {
    assertThat(ShellWords.split(" \"my bot\"/run  a\\ b '$HOME' \"x\\\"y\" '' *;"))
        .containsExactly("my bot/run", "a b", "$HOME", "x\"y", "", "*;");
    assertThatThrownBy(() -> ShellWords.split("a 'b")).hasMessageContaining("lacks a closing '");
  }

  @Test
  void keepsBackslashesOnWindows() {
    assertThat(ShellWords.split(".\\e.exe \"C:\\my dir\\\" '\\\\host\\a b'", true))
        .containsExactly(".\\e.exe", "C:\\my dir\\", "\\\\host\\a b");
    assertThat(ShellWords.quoteForWindows("results\\demo")).isEqualTo("results\\demo");
    assertThat(ShellWords.quoteForWindows("O'Brien's bot")).isEqualTo("\"O'Brien's bot\"");
  }

  @Provide
  Arbitrary<String> words() {
    return Garble.of("it's", "a \"b\"", "");
  }

  @Property(seed = "1")
  void aQuotedWordComesBackWhole(@ForAll("words") String word) {
    assertThat(ShellWords.split(ShellWords.quote(word))).containsExactly(word);
    assertThat(ShellWords.split(ShellWords.quoteForWindows(word), true)).containsExactly(word);
    Garble.parsed(word, ShellWords::split);
  }
}
