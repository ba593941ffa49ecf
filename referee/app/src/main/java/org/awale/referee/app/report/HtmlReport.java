package org.awale.referee.app.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.export.Export;
import org.awale.referee.tournament.export.OgnTags;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.ConfinementText;

/**
 * Writes {@code report.html}. Its standings count every game, but it holds only a fair share of
 * each entry's replays, so that neither the file nor the memory that it takes grows with the games.
 */
public final class HtmlReport implements Export {
  /** What the page reads. */
  record Data(
      TournamentJson tournament,
      String omission,
      String confinement,
      List<GameJson.Whole> games,
      OgnTags ogn) {}

  private final Path target;
  private final Contest contest;
  private final List<RunConfinement> runs;
  private final BalancedGames ordinary = new BalancedGames(4_000, 600_000);
  private final GamesByOwner forfeits = new GamesByOwner(1_000, 100_000);
  private final BalancedGames ruledOn = new BalancedGames(1_000, 100_000);

  /** Makes a public page, which does not tell how well the machine is guarded. */
  public HtmlReport(Path target, Contest contest) {
    this(target, contest, List.of());
  }

  public HtmlReport(Path target, Contest contest, List<RunConfinement> runs) {
    this.runs = runs;
    this.target = target;
    this.contest = contest;
  }

  @Override
  public void add(RuledGame game) {
    KeptGame kept = KeptGame.of(game);
    if (!game.rulings().isEmpty()) {
      ruledOn.add(kept);
    } else if (game.played().outcome().termination().isForfeit()) {
      forfeits.add(fault(game), kept, dropped -> {});
    } else {
      ordinary.add(kept);
    }
  }

  @Override
  public void finish(Standings standings) throws IOException {
    List<RuledGame> games =
        Stream.of(ordinary.games(), forfeits.games(), ruledOn.games())
            .flatMap(kept -> kept.map(KeptGame::game))
            .sorted(
                Comparator.comparing((RuledGame game) -> game.played().startedAt())
                    .reversed()
                    .thenComparing(game -> game.key().south())
                    .thenComparing(game -> game.key().north()))
            .toList();
    Data data =
        new Data(
            TournamentJson.of(standings, List.of(), RunState.UNFINISHED, null),
            omission(games.size(), standings.games()),
            ConfinementText.of(runs),
            games.stream().map(game -> GameJson.whole(contest, game)).toList(),
            OgnTags.of(contest, games));
    try (ExportFile file = new ExportFile(target)) {
      StandalonePage.write(file.writer(), Json.text(data));
      file.publish();
    }
  }

  /** Each kind of an entry's forfeits gets a share, so that a common one hides no rare one. */
  private static String fault(RuledGame game) {
    String loser = game.winner() == Winner.SOUTH ? game.key().north() : game.key().south();
    return game.played().outcome().termination() + " " + loser;
  }

  private static String omission(int held, long games) {
    return held == games
        ? ""
        : String.format(
            Locale.ROOT,
            "This file holds the replays of %,d of the %,d games: a fair share for each entry, its forfeits and losses first. "
                + "The standings count them all, and “awale serve” replays them all.",
            held,
            games);
  }
}
