package org.awale.referee.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.awale.referee.match.GameRecord;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Manifest;

/** One kind of file that is derived from the games. It sees each game once, then the standings. */
public interface Export extends Closeable {
  /** Makes an export for a results folder. */
  interface Factory {
    Export open(Path folder, Manifest manifest, TournamentReader archive) throws IOException;
  }

  default void add(GameRecord game) throws IOException {}

  default void finish(Standings standings) throws IOException {}

  @Override
  default void close() throws IOException {}
}
