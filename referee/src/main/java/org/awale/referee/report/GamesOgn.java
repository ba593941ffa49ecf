package org.awale.referee.report;

import java.io.IOException;
import java.nio.file.Path;
import org.awale.referee.standings.Standings;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;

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
