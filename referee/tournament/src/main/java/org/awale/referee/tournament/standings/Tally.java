package org.awale.referee.tournament.standings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.Ratings;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.Scheduler;
import org.awale.referee.tournament.schedule.SprtScheduler;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.schedule.Tie;

/** Adds up a contest's stored games, in any order, and gives the standings at any moment. */
public final class Tally {
  private final Contest contest;
  private final Scheduler scheduler;
  private final Map<String, EntryTally> entries = new LinkedHashMap<>();
  private final Crosstable crosstable;
  private final RatedGames rated;
  private final Map<Termination, Long> terminations = new EnumMap<>(Termination.class);
  private final Set<RuledResult> ruledResults = new HashSet<>();
  private Results south = Results.NONE;
  private long games;

  public Tally(Contest contest) {
    this.contest = contest;
    scheduler = Formats.scheduler(contest);
    for (StoredEntry entry : contest.activeEntries()) {
      entries.put(entry.id(), new EntryTally(entries.size(), entry, contest.name(entry.id())));
    }
    crosstable = new Crosstable(entries.size());
    rated = new RatedGames(entries.size());
  }

  /** Takes any stored game, and adds up only one that counts. */
  public void add(GameRecord game) {
    contest.counted(GameResult.of(game)).ifPresent(result -> count(game, result));
    if (!contest.rulings().isEmpty()) {
      RuledGame ruled = contest.ruled(game);
      if (RuledResult.isRuledOn(ruled)) {
        ruledResults.add(RuledResult.of(ruled));
      }
    }
  }

  public long games() {
    return games;
  }

  public Standings standings() {
    Format format = Formats.of(contest.manifest());
    List<Tie> ties = scheduler.ties();
    RatedGames.Summary summary = rated.summary();
    Ratings ratings = summary.ratings();
    Merits merits = new Merits(entries, crosstable, ties, format);
    return new Standings(
        contest,
        rows(new Ranking(entries.values(), merits, crosstable, format).entries(), ratings),
        crosstable.copy(),
        games,
        scheduler.scheduledGames(),
        new Standings.Totals(
            summary.duplicates(),
            new Standings.FirstMove(south, ratings.firstMoveElo(), ratings.firstMoveMargin()),
            new EnumMap<>(terminations),
            summary.pairs(),
            Set.copyOf(ruledResults)),
        scheduler instanceof SprtScheduler sprt ? sprt.test().state() : null,
        scheduler instanceof SpsaScheduler tuner ? tuner.state() : null,
        ties);
  }

  private void count(GameRecord game, GameResult result) {
    games++;
    terminations.merge(result.termination(), 1L, Long::sum);
    for (Side side : Side.values()) {
      int halfPoints = result.winner().halfPoints(side);
      entry(game, side).add(game, side, halfPoints);
      crosstable.add(entry(game, side).index, entry(game, side.opponent()).index, halfPoints);
    }
    if (result.winner() != Winner.NONE) {
      south = south.plus(result.winner().halfPoints(Side.SOUTH));
    }
    rated.add(entry(game, Side.SOUTH).index, entry(game, Side.NORTH).index, result);
    scheduler.record(result);
  }

  private EntryTally entry(GameRecord game, Side side) {
    return Objects.requireNonNull(entries.get(game.key().name(side)));
  }

  private static List<Standing> rows(List<Ranking.Ranked> ranking, Ratings ratings) {
    List<Standing> rows = new ArrayList<>();
    for (int i = 0; i < ranking.size(); i++) {
      Ranking.Ranked ranked = ranking.get(i);
      EntryTally entry = ranked.entry();
      Double los =
          i + 1 == ranking.size()
                  || (ranked.rank() != Standing.UNRANKED
                      && ranking.get(i + 1).rank() == Standing.UNRANKED)
              ? null
              : ratings.los(entry.index, ranking.get(i + 1).entry().index);
      rows.add(
          new Standing(
              ranked.rank(),
              entry.index,
              entry.entry,
              entry.name,
              entry.results,
              ranked.merit(),
              new Standing.Rating(ratings.elo(entry.index), ratings.margin(entry.index), los),
              entry.conduct()));
    }
    return rows;
  }
}
