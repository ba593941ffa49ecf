package org.awale.referee.arbiter.check;

import java.util.Map;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.rules.Rules;

/**
 * What the checks do to an engine because its games will.
 *
 * @param options what to send with {@code setoption}, as far as the engine offers it
 * @param restart whether each game gets a fresh process
 * @param harnessed whether a teacher's harness speaks the protocol for the engine's author
 */
public record EngineTreatment(
    Rules rules,
    Protocol protocol,
    Map<String, String> options,
    boolean restart,
    boolean harnessed) {
  public static final EngineTreatment PLAIN = of(Rules.DEFAULT, Protocol.UCI, false);

  public static EngineTreatment of(Rules rules, Protocol protocol, boolean harnessed) {
    return new EngineTreatment(rules, protocol, Map.of(), false, harnessed);
  }
}
