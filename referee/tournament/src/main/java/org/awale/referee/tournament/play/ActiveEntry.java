package org.awale.referee.tournament.play;

import java.util.concurrent.Semaphore;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.EngineSpec;

/** An entry during a run: the way to its engine, and what its games share. */
public final class ActiveEntry {
  private final String id;
  private final String name;
  private final TimeControl timeControl;
  private final Handling handling;
  private final EngineSpec spec;
  private final Semaphore freeLinks;
  private final StartupBackoff backoff;

  public ActiveEntry(
      String id, String name, TimeControl timeControl, Handling handling, EngineSpec spec) {
    this.handling = handling;
    this.id = id;
    this.name = name;
    this.timeControl = timeControl;
    this.spec = spec;
    this.freeLinks = new Semaphore(spec.connector().capacity(), true);
    this.backoff = new StartupBackoff(spec.startup());
  }

  public String id() {
    return id;
  }

  public String name() {
    return name;
  }

  public EngineSpec spec() {
    return spec;
  }

  public TimeControl timeControl() {
    return timeControl;
  }

  public Handling handling() {
    return handling;
  }

  Semaphore freeLinks() {
    return freeLinks;
  }

  StartupBackoff backoff() {
    return backoff;
  }
}
