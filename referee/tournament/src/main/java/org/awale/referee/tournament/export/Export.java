package org.awale.referee.tournament.export;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * One kind of file that is derived from the games. It sees each game that counts, then the
 * standings.
 */
public interface Export extends Closeable {
  /** Makes an export for a results folder. */
  interface Factory {
    Export open(Path folder, Contest contest, TournamentReader reader) throws IOException;
  }

  /** A column of {@code standings.csv}. */
  record Column(String heading, Function<Standing, Object> cell) {}

  /** Returns the columns that it adds at the end of {@code standings.csv}. */
  default List<Column> columns() {
    return List.of();
  }

  default void add(RuledGame game) throws IOException {}

  default void finish(Standings standings) throws IOException {}

  @Override
  default void close() throws IOException {}
}
