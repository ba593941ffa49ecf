package org.awale.referee.tournament.schedule;

import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;

/** Every format that a tournament may have. */
public final class Formats {
  public static final Format DEFAULT = RoundRobinScheduler.FORMAT;

  private static final Format[] ALL = {
    RoundRobinScheduler.FORMAT,
    GauntletScheduler.FORMAT,
    GauntletScheduler.SEEDED,
    LadderScheduler.FORMAT,
    SwissScheduler.FORMAT,
    KnockoutScheduler.FORMAT,
  };

  /** The two engines of a game, for a caller that plays none. */
  private static final int FEWEST_ENGINES = 2;

  private Formats() {}

  public static Format named(String label) {
    return Spelling.choose("format", label, ALL, Format::label);
  }

  public static Format of(Manifest manifest) {
    return of(manifest.conditions());
  }

  public static Format of(Conditions conditions) {
    return conditions.tuning() != null ? SpsaScheduler.FORMAT : named(conditions.format());
  }

  /** Returns a contest's scheduler, which has been told of no game yet. */
  public static Scheduler scheduler(Contest contest, int enginesKept) {
    Scheduler games = of(contest.manifest()).scheduler(contest, enginesKept);
    return SprtProgress.of(contest.manifest())
        .<Scheduler>map(test -> new SprtScheduler(games, test))
        .orElse(games);
  }

  /** Returns all games of a format that can be split, also those that an SPRT may never need. */
  public static NumberedScheduler numbered(Contest contest) {
    return (NumberedScheduler) of(contest.manifest()).scheduler(contest, FEWEST_ENGINES);
  }

  public static Scheduler scheduler(Contest contest) {
    return scheduler(contest, FEWEST_ENGINES);
  }
}
