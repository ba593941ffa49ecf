package org.awale.referee.submission.detect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaSourceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bot.java    | class Board {}~class Player { static void main() {} }~class Node {} | Player
          bot.java    | package a;~final class Player { static void main() {} }             | a.Player
          Engine.java | class Engine {~class Inner {}~static void main() {} }               | Engine
          bot.java    | public class Engine {~class Inner {}~static void main() {} }        | Engine
          """)
  void theClassThatStartsNeedNotHaveTheFilesName(String file, String source, String started) {
    assertThat(JavaSource.mainClass(file, source.replace('~', '\n'))).isEqualTo(started);
  }
}
