package org.awale.referee.check;

import java.util.List;
import org.awale.referee.player.EngineFailure;

/** One demand of the specification, and the way to try it. */
record Check(String id, String title, String section, boolean required, Trial trial) {
  /** Talks to an engine, and throws at the first thing that is wrong. */
  @FunctionalInterface
  interface Trial {
    void run(Session session) throws EngineFailure;
  }

  static Check required(String id, String section, String title, Trial trial) {
    return new Check(id, title, section, true, trial);
  }

  static Check optional(String id, String section, String title, Trial trial) {
    return new Check(id, title, section, false, trial);
  }

  Finding run(Session session) {
    try {
      trial.run(session);
      return plain(Finding.Status.PASS);
    } catch (EngineFailure failure) {
      String stderr = session.dismiss().stderr();
      return new Finding(
          id,
          title,
          section,
          required ? Finding.Status.FAIL : Finding.Status.WARN,
          String.valueOf(failure.getMessage()),
          failure.advice(),
          session.lastLines(),
          stderr.isEmpty() ? failure.exitReport().stderr() : stderr);
    }
  }

  Finding plain(Finding.Status status) {
    return new Finding(id, title, section, status, "", "", List.of(), "");
  }
}
