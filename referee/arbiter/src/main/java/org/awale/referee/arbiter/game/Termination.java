package org.awale.referee.arbiter.game;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.rules.Ending;

/**
 * Why a game is over: an {@link Ending} of the rules, an {@link Adjudication}, or a {@link Fault}
 * of an engine.
 */
public enum Termination {
  MAJORITY(false),
  FAMINE(false),
  INDETERMINATION(false),
  REPETITION(false),
  MOVE_LIMIT(false),
  ADJUDICATION(false),
  TIME(true),
  ILLEGAL_MOVE(true),
  CRASH(true),
  NO_START(true),
  PROTOCOL(true),
  MEMORY(true);

  private final boolean forfeit;

  Termination(boolean forfeit) {
    this.forfeit = forfeit;
  }

  public static Termination of(Ending ending) {
    return valueOf(ending.name());
  }

  public static Termination of(Fault fault) {
    return valueOf(fault.name());
  }

  public static Termination parse(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  public static List<Termination> forfeits() {
    return Arrays.stream(values()).filter(Termination::isForfeit).toList();
  }

  /** Returns the ending of the rules that this is, unless it is an adjudication or a forfeit. */
  public Optional<Ending> ending() {
    return Arrays.stream(Ending.values()).filter(ending -> of(ending) == this).findAny();
  }

  public boolean isForfeit() {
    return forfeit;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
