package org.awale.referee.tournament.export;

import java.io.IOException;
import java.nio.file.Path;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.standings.Standings;

/** Writes {@code games.ogn}. */
final class GamesOgn implements Export {
  private final ExportFile file;
  private final GameOgn ogn;

  GamesOgn(Path folder, Contest contest) throws IOException {
    file = new ExportFile(folder.resolve("games.ogn"));
    ogn = new GameOgn(contest);
  }

  @Override
  public void add(RuledGame game) throws IOException {
    file.writer().write(ogn.commented(game));
  }

  @Override
  public void finish(Standings standings) throws IOException {
    file.publish();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
