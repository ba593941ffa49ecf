package org.awale.referee.arbiter.check;

import java.util.Map;

/**
 * What the checks do to an engine because its games will.
 *
 * @param options what to send with {@code setoption}, as far as the engine offers it
 * @param restart whether each game gets a fresh process
 */
public record EngineTreatment(Map<String, String> options, boolean restart) {
  public static final EngineTreatment PLAIN = new EngineTreatment(Map.of(), false);
}
