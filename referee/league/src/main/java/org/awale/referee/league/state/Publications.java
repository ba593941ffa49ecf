package org.awale.referee.league.state;

import java.util.Optional;
import java.util.function.Consumer;
import org.awale.referee.league.model.Publication;

/** Holds the publication that is in force. Every student's page reads it, so it stays in memory. */
public final class Publications {
  private final LeagueState state;
  private volatile Optional<Publication> inForce;

  public Publications(LeagueState state) {
    this.state = state;
    this.inForce = state.reader().publication();
  }

  public Optional<Publication> inForce() {
    return inForce;
  }

  /** Puts a publication in force, or none, in one commit with its line in the log. */
  public synchronized void replace(Optional<Publication> next, Consumer<Change> log) {
    state.run(
        change -> {
          change.store(writer -> writer.put(next));
          log.accept(change);
        });
    inForce = next;
  }
}
