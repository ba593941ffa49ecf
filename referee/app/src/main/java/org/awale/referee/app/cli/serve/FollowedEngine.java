package org.awale.referee.app.cli.serve;

import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.source.ConnectableSource;

/** Starts a submission as its files are now, so that its author can mend it between two tries. */
final class FollowedEngine implements Connector {
  private final Supplier<ConnectableSource> source;
  private final Function<ConnectableSource, Connector> build;
  private Map<String, String> builtFrom;
  private Connector built;

  FollowedEngine(Supplier<ConnectableSource> source, Function<ConnectableSource, Connector> build) {
    this.source = source;
    this.build = build;
    ConnectableSource first = source.get();
    builtFrom = first.fingerprint();
    built = build.apply(first);
  }

  @Override
  public synchronized Link open(int slot, Duration limit) throws EngineFailure {
    try {
      ConnectableSource now = source.get();
      if (!now.fingerprint().equals(builtFrom)) {
        built = build.apply(now);
        builtFrom = now.fingerprint();
      }
    } catch (InputException e) {
      throw new EngineFailure(
          Cause.of(CauseKind.NOT_UNDERSTOOD).with(Argument.DETAIL, e.getMessage()));
    }
    return built.open(slot, limit);
  }
}
