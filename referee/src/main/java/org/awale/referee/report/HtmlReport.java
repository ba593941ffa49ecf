package org.awale.referee.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awale.referee.match.GameRecord;
import org.awale.referee.standings.Standings;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;

/**
 * Writes {@code report.html}. Its standings count every game, but it holds the replays of the last
 * rounds only, so that neither the file nor the memory that it takes grows with the tournament.
 */
public final class HtmlReport implements Export {
  /** What the page reads. */
  record Data(TournamentJson tournament, String omission, List<GameJson.Whole> games) {}

  private record Replay(Instant startedAt, int plies, Supplier<GameJson.Whole> json) {}

  private final Path target;
  private final Contest contest;
  private final LastGames ordinary = new LastGames(4_000, 600_000);
  private final LastGames forfeits = new LastGames(1_000, 100_000);
  private final LastGames ruledOn = new LastGames(1_000, 100_000);

  public HtmlReport(Path target, Contest contest) {
    this.target = target;
    this.contest = contest;
  }

  @Override
  public void add(RuledGame game) {
    if (game.played().outcome().termination().isForfeit() || !game.rulings().isEmpty()) {
      // Turned into JSON at once, to let go of the evidence, which is many times its size.
      GameJson.Whole json = GameJson.whole(contest, game);
      (game.rulings().isEmpty() ? forfeits : ruledOn).add(game.played(), () -> json);
    } else {
      ordinary.add(game.played(), () -> GameJson.whole(contest, game));
    }
  }

  @Override
  public void finish(Standings standings) throws IOException {
    List<GameJson.Whole> games =
        Stream.of(ordinary, forfeits, ruledOn)
            .flatMap(kept -> kept.replays.stream())
            .sorted(Comparator.comparing(Replay::startedAt).reversed())
            .map(replay -> replay.json.get())
            .toList();
    Data data =
        new Data(
            TournamentJson.of(standings, List.of(), RunState.UNFINISHED, null),
            omission(games.size(), standings.games()),
            games);
    try (ExportFile file = new ExportFile(target)) {
      StandalonePage.write(file.writer(), Json.text(data));
      file.publish();
    }
  }

  private static String omission(int held, long games) {
    return held == games
        ? ""
        : String.format(
            Locale.ROOT,
            "This file holds the replays of %,d of the %,d games: the last rounds, the last forfeits, and those with a ruling.  "
                + "The standings count them all, and “awale serve” replays them all.",
            held,
            games);
  }

  /** The last games that fit under a limit on their number and one on their moves. */
  private static final class LastGames {
    private final Deque<Replay> replays = new ArrayDeque<>();
    private final int mostGames;
    private final int mostPlies;
    private int plies;

    LastGames(int mostGames, int mostPlies) {
      this.mostGames = mostGames;
      this.mostPlies = mostPlies;
    }

    void add(GameRecord game, Supplier<GameJson.Whole> json) {
      replays.addLast(new Replay(game.startedAt(), game.moves().length(), json));
      plies += game.moves().length();
      while (replays.size() > mostGames || plies > mostPlies) {
        plies -= replays.removeFirst().plies();
      }
    }
  }
}
