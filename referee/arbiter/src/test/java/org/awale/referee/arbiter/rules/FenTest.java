package org.awale.referee.arbiter.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.testing.Garble;

class FenTest {
  @Provide
  Arbitrary<String> fens() {
    return Garble.of(Position.STARTPOS.toString(), "48-0-0-0-0-0-0-0-0-0-0-0-0-0-N");
  }

  @Property(seed = "1")
  void anyTextIsAPositionOrIsRefused(@ForAll("fens") String text) {
    Garble.parsed(text, Fen::parse)
        .ifPresent(position -> assertThat(Fen.parse(position.toString())).isEqualTo(position));
  }

  @Example
  void namesAWrongTotal() {
    assertThatThrownBy(() -> Fen.parse("4-4-4-4-4-4-4-4-4-4-4-4-1-0-S"))
        .hasMessageContaining("add up to 49");
  }
}
