package org.awale.referee.arbiter.player;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A player that is a real program, started when first needed and again after it has failed. */
public interface ConnectedPlayer extends Player, AutoCloseable {
  /** Returns the player that speaks an engine's protocol. */
  static ConnectedPlayer of(
      EngineSpec spec, int slot, Watchdog watchdog, Consumer<String> warnings) {
    return switch (spec.protocol()) {
      case UCI -> new EnginePlayer(spec, slot, watchdog, warnings);
      case CODINGAME -> new BotPlayer(spec, slot, watchdog);
    };
  }

  int slot();

  /** Has it play its next game in another slot. */
  void moveTo(int newSlot);

  /** Returns what the running engine said of itself. */
  default Identity identity() {
    return new Identity();
  }

  /** Returns what did not fit when its engine was last given its options. */
  default List<OptionWarning> optionWarnings() {
    return List.of();
  }

  /** See {@link Link#suspendedMemory}. */
  default OptionalLong suspendedMemory() {
    return OptionalLong.empty();
  }

  @Override
  void close();
}
