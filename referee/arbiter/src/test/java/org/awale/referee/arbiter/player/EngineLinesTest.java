package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.testing.Garble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineLinesTest {
  @ParameterizedTest
  @CsvSource({
    "info depth 7 score cp -35 nodes 9 pv FfB, 7, -0.35, FfB",
    "info score mate 4 pv F f B depth 9, 9, +M4, FfB",
    "info depth 7 score cp 5 hashfull 120 pv Ff hashfull 121, 7, +0.05, Ff",
    "info score mate -2, 0, -M2, ''",
    "info depth x score cp, 0, '', ''",
    "info depth 2 string score cp 5, 2, '', ''"
  })
  void infoKeepsWhatIsWellFormed(String line, int depth, String score, String pv) {
    Info info = Info.parse(line);
    assertThat(List.of(info.depth(), Info.describe(info.score()), info.pv()))
        .isEqualTo(List.of(depth, score, pv));
  }

  @ParameterizedTest
  @CsvSource({
    "info depth 7 score cp 35 pv F, true",
    "info depth 7 score cp 35 pv F multipv 1, true",
    "info depth 7 multipv 12 score cp 35 pv F, false",
    "info nodes 9 time 1000 hashfull 120, false",
    "info depth 8 score cp 90 lowerbound pv F, false",
    "info score mate -3 upperbound, false"
  })
  void onlyAnExactScoreIsKept(String line, boolean kept) {
    assertThat(Info.isAboutBestLine(line) && Info.hasExactScore(line)).isEqualTo(kept);
  }

  @Test
  void optionsAreFoundInAnyCase() {
    Identity identity = new Identity();
    identity.read("id name Unnamed engine");
    identity.read("option name Move Overhead type spin default 1");
    assertThat(identity.name()).isEqualTo("Unnamed engine");
    assertThat(identity.option("move overhead")).contains("Move Overhead");
  }

  @Provide
  Arbitrary<String> lines() {
    return Garble.of(
        "info depth 7 multipv 1 score cp -35 pv FfB",
        "info score mate 3",
        "id name X",
        "option name Hash type spin");
  }

  @Property(seed = "1")
  void noLineIsAnError(@ForAll("lines") String line) {
    Info info = Info.parse(line);
    assertThat(info.pv()).matches("[A-Fa-f]*");
    assertThat(info.depth()).isNotNegative();
    assertThat(Info.describe(info.score())).matches("|[-+](M[0-9]+|[0-9]+\\.[0-9]{2})");
    Identity identity = new Identity();
    identity.read(line);
    assertThat(identity.options()).hasSizeLessThan(2);
  }
}
