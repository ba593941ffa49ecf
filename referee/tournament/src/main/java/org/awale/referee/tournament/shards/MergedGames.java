package org.awale.referee.tournament.shards;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.NumberedScheduler;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/**
 * Copies games into the folder of a merge, each once. Those that do not count come too, as history.
 */
final class MergedGames {
  private final Contest contest;
  private final TournamentWriter writer;
  private final Notices notices;
  private final NumberedScheduler beforeMerge;
  private final NumberedScheduler now;
  private final Set<GameRef> history = new HashSet<>();
  private long repeats;

  MergedGames(Path out, Contest contest, TournamentWriter writer, Notices notices) {
    this.contest = contest;
    this.writer = writer;
    this.notices = notices;
    beforeMerge = Formats.numbered(contest);
    now = Formats.numbered(contest);
    try (TournamentReader reader = TournamentReader.open(out)) {
      reader.forEachResult(this::noteStored);
    }
    long kept = now.scheduledGames() - now.gamesLeft().count();
    if (kept > 0) {
      notices.say(out + " keeps the " + Text.count(kept, "game") + " that it has.");
    }
  }

  /** Returns the scheduler that knows all games so far. */
  NumberedScheduler scheduler() {
    return now;
  }

  void copy(Shards shards, Path folder, FactRenumbering fromWhole) {
    repeats = 0;
    shards.forEachGame(
        folder,
        (game, inWhole) -> {
          GameRef ref = fromWhole.game(inWhole);
          copy(game.filedAs(ref.key(), ref.attempt(), game.idNames()));
        });
    if (repeats > 0) {
      notices.say(
          folder
              + " has "
              + Text.count(repeats, "game")
              + " that a folder named before it has too. The first counts.");
    }
  }

  private void noteStored(GameResult result) {
    if (contest.status(result.game()) == GameStatus.COUNTS) {
      beforeMerge.record(result);
      now.record(result);
    } else {
      history.add(result.game());
    }
  }

  private void copy(GameRecord game) {
    GameResult result = GameResult.of(game);
    if (contest.status(result.game()) != GameStatus.COUNTS) {
      if (history.add(result.game())) {
        writer.save(game);
      }
    } else if (now.isLeft(game.key())) {
      now.record(result);
      writer.save(game);
    } else if (beforeMerge.isLeft(game.key())) {
      repeats++;
    }
  }
}
