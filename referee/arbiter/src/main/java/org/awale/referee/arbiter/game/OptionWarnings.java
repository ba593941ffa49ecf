package org.awale.referee.arbiter.game;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.arbiter.rules.Side;

/** What did not fit when the two engines of a game were given their options. */
public record OptionWarnings(List<OptionWarning> south, List<OptionWarning> north) {
  public static final OptionWarnings NONE = new OptionWarnings(List.of(), List.of());

  public List<OptionWarning> of(Side side) {
    return side == Side.SOUTH ? south : north;
  }

  public boolean hasMisfit() {
    return Stream.concat(south.stream(), north.stream()).anyMatch(OptionWarning::isMisfit);
  }
}
