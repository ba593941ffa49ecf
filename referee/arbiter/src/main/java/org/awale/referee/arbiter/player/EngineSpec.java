package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.Map;

/**
 * How to get one entry's engine ready to play.
 *
 * @param options what to send with {@code setoption}
 * @param builtin whether it is a built-in player, which gets a {@code Seed} for each game
 * @param startup how long {@code uciok}, each {@code readyok}, and a bot's start, may take
 */
public record EngineSpec(
    Connector connector,
    Protocol protocol,
    Map<String, String> options,
    boolean builtin,
    Duration startup) {
  public EngineSpec(
      Connector connector, Map<String, String> options, boolean builtin, Duration startup) {
    this(connector, Protocol.UCI, options, builtin, startup);
  }
}
