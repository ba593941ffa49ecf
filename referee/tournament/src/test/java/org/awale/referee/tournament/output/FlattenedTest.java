package org.awale.referee.tournament.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlattenedTest {
  record Inner(int a, String b) {}

  record Middle(@Flattened Inner inner, List<Number> c) {}

  record Outer(String d, @Flattened Middle middle, Inner nested, List<Middle> rows) {}

  @Test
  void aFlattenedRecordsComponentsStandInItsPlace() {
    Middle middle = new Middle(new Inner(1, null), List.of(2L, 0.5));

    assertThat(Json.text(new Outer("<", middle, new Inner(3, "x"), Arrays.asList(middle, null))))
        .isEqualTo(
            """
            {"d":"\\u003c","a":1,"b":null,"c":[2,0.5],"nested":{"a":3,"b":"x"},\
            "rows":[{"a":1,"b":null,"c":[2,0.5]},null]}""");
  }
}
