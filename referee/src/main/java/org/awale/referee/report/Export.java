package org.awale.referee.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.awale.referee.standings.Standings;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;

/**
 * One kind of file that is derived from the games. It sees each game that counts, then the
 * standings.
 */
interface Export extends Closeable {
  /** Makes an export for a results folder. */
  interface Factory {
    Export open(Path folder, Contest contest, TournamentReader reader) throws IOException;
  }

  default void add(RuledGame game) throws IOException {}

  default void finish(Standings standings) throws IOException {}

  @Override
  default void close() throws IOException {}
}
