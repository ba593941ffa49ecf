package org.awale.referee.tournament.json;

import java.util.LinkedHashMap;
import java.util.Map;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.standings.Merit;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;

/** What both {@code results.json} and the pages show of an entry's standing. */
public record StandingJson(
    int rank,
    String name,
    @Flattened Score score,
    @Flattened RatingJson rating,
    Map<String, Integer> forfeits,
    @Flattened Engine engine,
    @Flattened TieBreaks tieBreaks) {

  /** The points include those for byes and walkovers. */
  public record Score(int games, int wins, int draws, int losses, double points) {
    public static Score of(Results results, double points) {
      return new Score(results.games(), results.wins(), results.draws(), results.losses(), points);
    }
  }

  /** The version that plays, and what it calls itself. */
  public record Engine(int version, String fingerprint, String idName) {
    public static Engine of(Version version, String idName) {
      return new Engine(version.number(), version.digest(), idName);
    }
  }

  /** See {@link Merit}. */
  public record TieBreaks(int byes, int walkovers, double buchholz, double sonnebornBerger) {
    public static final TieBreaks NONE = new TieBreaks(0, 0, 0, 0);
  }

  /** Returns it as {@code results.json} has it. */
  public StandingJson rounded() {
    return new StandingJson(rank, name, score, rating.rounded(), forfeits, engine, tieBreaks);
  }

  public static StandingJson of(Standing row) {
    Merit merit = row.merit();
    Map<String, Integer> forfeits = new LinkedHashMap<>();
    row.conduct().forfeits().forEach((kind, count) -> forfeits.put(kind.label(), count));
    return new StandingJson(
        row.rank(),
        row.name(),
        Score.of(row.results(), merit.points()),
        new RatingJson(row.rating().elo(), row.rating().margin()),
        forfeits,
        Engine.of(row.version(), row.conduct().idName()),
        new TieBreaks(merit.byes(), merit.walkovers(), merit.buchholz(), merit.sonnebornBerger()));
  }
}
