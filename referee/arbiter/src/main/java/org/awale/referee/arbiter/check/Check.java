package org.awale.referee.arbiter.check;

import java.util.List;
import org.awale.referee.arbiter.player.EngineFailure;

/** One requirement of the specification, and the procedure that tests it. */
public record Check(
    String id, String title, String section, boolean required, Procedure procedure) {
  /** Talks to an engine, and throws at the first thing that is wrong. */
  @FunctionalInterface
  interface Procedure {
    void run(EngineUnderTest session) throws EngineFailure;
  }

  static Check required(String id, String section, String title, Procedure procedure) {
    return new Check(id, title, section, true, procedure);
  }

  static Check optional(String id, String section, String title, Procedure procedure) {
    return new Check(id, title, section, false, procedure);
  }

  public Finding run(EngineUnderTest session) {
    try {
      procedure.run(session);
      return withStatus(Finding.Status.PASS);
    } catch (EngineFailure failure) {
      String stderr = session.killEngine().stderr();
      return new Finding(
          id,
          title,
          section,
          required ? Finding.Status.FAIL : Finding.Status.WARN,
          failure.cause(),
          session.lastLines(),
          stderr.isEmpty() ? failure.exitReport().stderr() : stderr);
    }
  }

  Finding withStatus(Finding.Status status) {
    return new Finding(id, title, section, status, null, List.of(), "");
  }
}
