package org.awale.referee.classroom.grading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.hipparchus.distribution.continuous.TDistribution;

/** Adds up the games against the rungs, and gives the grades. */
public final class GradeTally {
  private static final double UPPER_QUANTILE = 0.975;

  private final Course course;
  private final Grading grading;

  /** For each entry, its results against each rung from each opening. */
  private final Map<String, Map<Opening, Map<String, Results>>> results = new HashMap<>();

  private GradeTally(Course course, Grading grading) {
    this.course = course;
    this.grading = grading;
  }

  /** Returns nothing for a course that has no grading. */
  public static Optional<GradeTally> of(Course course) {
    return Optional.ofNullable(course.grading()).map(grading -> new GradeTally(course, grading));
  }

  public Grading grading() {
    return grading;
  }

  /** Takes a game that counts. */
  public void add(RuledGame game) {
    GameRecord played = game.played();
    for (Side side : Side.values()) {
      String rung = game.key().name(side.opponent());
      if (grading.rungs().containsKey(rung)) {
        Opening opening =
            new Opening(played.start(), played.moves().substring(0, played.openingPlies()));
        results
            .computeIfAbsent(game.key().name(side), id -> new HashMap<>())
            .computeIfAbsent(opening, key -> new HashMap<>())
            .compute(
                rung,
                (id, sum) ->
                    (sum == null ? Results.NONE : sum).plus(game.winner().halfPoints(side)));
      }
    }
  }

  /** Returns a grade for each submission that is not withdrawn, by rank. */
  public List<Grade> grades(Standings standings) {
    Map<String, Standing> rows =
        standings.rows().stream().collect(Collectors.toMap(Standing::id, row -> row));
    // A withdrawn rung gives nobody points, and counts towards nobody's full marks.
    List<Standing> rungs =
        grading.rungs().keySet().stream().filter(rows::containsKey).map(rows::get).toList();
    List<Standing> students = standings.submissions();
    return students.stream().map(row -> grade(row, rungs, students, standings)).toList();
  }

  /** Returns the full marks, which a withdrawn rung is no part of. */
  public double outOf(Standings standings) {
    return grading.rank() + standings.rows().stream().mapToDouble(this::weight).sum();
  }

  private Grade grade(
      Standing row, List<Standing> rungs, List<Standing> students, Standings standings) {
    List<Grade.Part> parts = new ArrayList<>();
    rungs.forEach(
        rung ->
            parts.add(new Grade.Part(rung, standings.between(row, rung).share(), weight(rung))));
    double earned = sum(parts, Grade.Part::points);
    double margin = margin(row, rungs, standings);
    double low = Math.max(0, earned - margin);
    double high = Math.min(sum(parts, Grade.Part::outOf), earned + margin);
    if (grading.rank() > 0) {
      int rank = standings.rankAmongSubmissions(row);
      long surelyAbove =
          students.stream()
              .filter(other -> other.rating().elo() > row.rating().elo() + row.rating().margin())
              .count();
      long perhapsAbove =
          students.stream()
                  .filter(
                      other -> other.rating().elo() >= row.rating().elo() - row.rating().margin())
                  .count()
              - 1;
      parts.add(
          new Grade.Part(null, Grading.shareOfRank(rank - 1, students.size()), grading.rank()));
      low +=
          grading.rank() * Grading.shareOfRank(Math.max(rank - 1, perhapsAbove), students.size());
      high +=
          grading.rank() * Grading.shareOfRank(Math.min(rank - 1, surelyAbove), students.size());
    }
    Author author = course.author(row.id(), row.name());
    Origin origin =
        course.origins().getOrDefault(row.id(), Origin.OWN).given(row.conduct().idName());
    double total = sum(parts, Grade.Part::points);
    double lost = grading.lostShare(author);
    boolean countsDays = grading.isLate(author) && grading.latePenaltyPerDay() > 0;
    long days = countsDays ? grading.daysLate(author) : 0;
    Grade.Lateness lateness =
        new Grade.Lateness(grading.isLate(author), days, countsDays && days == 0, total * lost);
    double adjustment =
        standings.contest().adjustmentsOf(row.id()).stream()
            .mapToDouble(ruling -> ((Decision.Adjust) ruling.decision()).points())
            .sum();
    double outOf = sum(parts, Grade.Part::outOf);
    DoubleUnaryOperator given =
        points -> rounded(Math.max(0, Math.min(outOf, points * (1 - lost) + adjustment)));
    double from = given.applyAsDouble(low);
    double to = given.applyAsDouble(high);
    List<Double> closeTo =
        grading.boundaries().stream()
            .filter(boundary -> from < boundary && boundary <= to)
            .toList();
    return new Grade(
        row,
        author,
        origin,
        parts,
        lateness,
        Figures.rounded(adjustment, 2),
        given.applyAsDouble(total),
        new Grade.Interval(from, to, closeTo));
  }

  /**
   * The games from one opening go together, also across rungs and when it comes round again, so an
   * opening is one observation. One imagined opening with the opposite result against each rung
   * keeps a clean sweep from looking certain.
   */
  private double margin(Standing row, List<Standing> rungs, Standings standings) {
    Collection<Map<String, Results>> openings = results.getOrDefault(row.id(), Map.of()).values();
    int count = openings.size();
    if (row.results().games() > 0
        && row.conduct().forfeits().getOrDefault(Termination.NO_START, 0)
            == row.results().games()) {
      // No opening would have helped.
      return 0;
    }
    if (count < 2) {
      return Double.POSITIVE_INFINITY;
    }
    double variance = 0;
    for (Map<String, Results> opening : openings) {
      double influence = 0;
      for (Standing rung : rungs) {
        Results all = standings.between(row, rung);
        Results here = opening.getOrDefault(rung.id(), Results.NONE);
        influence +=
            weight(rung) * (here.points() - here.games() * all.share()) / Math.max(1, all.games());
      }
      variance += influence * influence * count / (count - 1);
    }
    variance += rungs.stream().mapToDouble(rung -> Math.pow(weight(rung) / count, 2)).sum();
    return new TDistribution(count - 1).inverseCumulativeProbability(UPPER_QUANTILE)
        * Math.sqrt(variance);
  }

  private double weight(Standing rung) {
    return grading.rungs().getOrDefault(rung.id(), 0.0);
  }

  private static double sum(List<Grade.Part> parts, ToDoubleFunction<Grade.Part> figure) {
    return parts.stream().mapToDouble(figure).sum();
  }

  private static double rounded(double points) {
    return Math.round(points * 10) / 10.0;
  }
}
