package org.awale.referee.league.pages;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.grading.ExpectedGrade;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Meeting;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.standings.Results;
import org.jspecify.annotations.Nullable;

/**
 * The grade that a student can expect with the version that plays.
 *
 * @param grade null until each rung has been played
 * @param settled whether all the games for it have been played
 * @param rank the points that the rank in the class gives, or null if it gives none
 * @param lostPercent what lateness takes off, which the grade allows for
 */
record ExpectedGradeJson(
    int version,
    @Nullable ExpectedGrade grade,
    boolean settled,
    List<RungJson> rungs,
    @Nullable ExpectedGrade rank,
    double lostPercent) {

  record RungJson(String name, int games, double points, double outOf) {}

  static ExpectedGradeJson of(LeagueSnapshot league, LeagueVersion version, Grading grading) {
    List<ExpectedGrade.Rung> rungs =
        league.wanted().gradedRungs().stream()
            .map(
                rung -> {
                  String name = league.facts().entry(rung.entry()).name();
                  Meeting met = league.results().between(version.player(), rung.player());
                  Results rated = met.rated();
                  return new ExpectedGrade.Rung(
                      name,
                      new Results(
                          rated.wins(), rated.draws(), rated.losses() + met.bothForfeited()),
                      grading.rungs().getOrDefault(name, 0.0));
                })
            .toList();
    LeagueEntry entry = league.facts().entry(version.entry());
    double lost =
        grading.lostShare(
            Author.enrolled(entry.id(), entry.name(), entry.members(), entry.alias())
                .lateBy(league.handInTimes(entry).secondsLate(version)));
    ExpectedGrade rank = rank(league, version, grading.rank());
    boolean isKnown =
        league.results().hasPlayed(version)
            && rungs.stream().allMatch(rung -> rung.results().games() > 0);
    return new ExpectedGradeJson(
        version.number(),
        isKnown
            ? ExpectedGrade.of(
                    rungs, LeagueFile.gamesPerRungInFinal(league.config().games().settings()))
                .plus(rank)
                .less(lost)
            : null,
        league.wanted().hasMetGradedRungs(version),
        rungs.stream()
            .map(
                rung ->
                    new RungJson(rung.name(), rung.results().games(), rung.points(), rung.outOf()))
            .toList(),
        isKnown && grading.rank() > 0 ? rank : null,
        100 * lost);
  }

  /** The rank is that among the versions that play today. */
  private static ExpectedGrade rank(LeagueSnapshot league, LeagueVersion own, double outOf) {
    LeagueRatings ratings = league.ratings();
    List<Integer> others =
        league.facts().playing().stream()
            .filter(
                other ->
                    !league.facts().isRung(other)
                        && other.player() != own.player()
                        && league.results().hasPlayed(other))
            .map(LeagueVersion::player)
            .toList();
    DoubleUnaryOperator withLuck =
        luck ->
            outOf
                * Grading.shareOfRank(
                    others.stream()
                        .filter(
                            other ->
                                ratings.elo(other)
                                    > ratings.elo(own.player())
                                        + luck * ratings.marginBetween(own.player(), other))
                        .count(),
                    others.size() + 1);
    // The final's ratings have luck of their own, about as much as the league's.
    double luck = Math.sqrt(2);
    return new ExpectedGrade(
        withLuck.applyAsDouble(0),
        withLuck.applyAsDouble(-luck),
        withLuck.applyAsDouble(luck),
        outOf);
  }
}
