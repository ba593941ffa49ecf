package org.awale.referee.league.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.stats.AnchoredFit;
import org.awale.referee.stats.AnchoredFit.Pairing;
import org.awale.referee.stats.AnchoredFit.Rating;
import org.awale.referee.tournament.standings.Results;

/**
 * The ratings of a league's versions: a joint fit, and a quick one for each version that has played
 * since. It is immutable. The rungs are rated by their games with each other alone, and then fixed,
 * so that nothing which students upload can move the scale.
 */
public final class LeagueRatings {
  public static final LeagueRatings NONE =
      new LeagueRatings(
          AnchoredFit.of(0, List.of(), Map.of(), player -> 0),
          Set.of(),
          LeagueResults.of(Map.of(), List.of()),
          PlayerMap.empty());

  private final AnchoredFit fit;
  private final Set<Integer> rungs;
  private final LeagueResults fittedTo;
  private final PlayerMap<Rating> sinceFit;

  private LeagueRatings(
      AnchoredFit fit, Set<Integer> rungs, LeagueResults fittedTo, PlayerMap<Rating> sinceFit) {
    this.fit = fit;
    this.rungs = rungs;
    this.fittedTo = fittedTo;
    this.sinceFit = sinceFit;
  }

  /** Fits all ratings jointly, starting from the present ones, which is too slow for a command. */
  public LeagueRatings refitted(LeagueFacts facts, LeagueResults results) {
    Map<Integer, Double> anchors =
        rateRungs(facts.versions().stream().filter(facts::isRung).toList(), results);
    return new LeagueRatings(
        AnchoredFit.of(facts.versions().size(), pairings(results.meetings()), anchors, this::elo),
        anchors.keySet(),
        results,
        PlayerMap.empty());
  }

  public boolean isFittedTo(LeagueResults results) {
    return results.games() == fittedTo.games();
  }

  /**
   * Fits one student's version and leaves the others as they are, which is quick enough for each
   * game.
   */
  public LeagueRatings refined(LeagueResults results, int player) {
    if (rungs.contains(player)) {
      return this;
    }
    Rating rating =
        fit.refined(player, elo(player), pairings(results.meetingsOf(player)), this::elo);
    return new LeagueRatings(fit, rungs, fittedTo, sinceFit.with(player, rating));
  }

  /** Refines each version that has played since the joint fit began. */
  public LeagueRatings caughtUp(LeagueFacts facts, LeagueResults results) {
    LeagueRatings ratings = this;
    for (int player = 0; player < facts.versions().size(); player++) {
      if (results.totals(player).games() > fittedTo.totals(player).games()) {
        ratings = ratings.refined(results, player);
      }
    }
    return ratings;
  }

  public double elo(int player) {
    return rating(player).elo();
  }

  /** Returns half the width of the rating's 95% interval. */
  public double margin(int player) {
    return rating(player).margin();
  }

  /** Returns half the width of the 95% interval of the difference between two ratings. */
  public double marginBetween(int player, int other) {
    return fit.marginBetween(player, rating(player), other, rating(other));
  }

  /** Returns the likelihood, from 0 to 1, that a version is stronger than another. */
  public double los(int player, int other) {
    return fit.los(player, rating(player), other, rating(other));
  }

  private Rating rating(int player) {
    return sinceFit.get(player).orElseGet(() -> fit.rating(player));
  }

  /** Returns each rung's rating by its player. The first rung is at 0. */
  private Map<Integer, Double> rateRungs(List<LeagueVersion> all, LeagueResults results) {
    if (all.stream().allMatch(rung -> rung.anchor() != null)) {
      return all.stream()
          .collect(
              Collectors.toUnmodifiableMap(
                  LeagueVersion::player, rung -> Objects.requireNonNull(rung.anchor())));
    }
    Map<Integer, Double> fixed = new HashMap<>(Map.of(0, 0.0));
    List<Pairing> pairings = new ArrayList<>();
    for (int rung = 0; rung < all.size(); rung++) {
      Double anchor = all.get(rung).anchor();
      if (anchor != null) {
        fixed.put(rung, anchor);
      }
      for (int other = 0; other < rung; other++) {
        Results rated = results.between(all.get(rung).player(), all.get(other).player()).rated();
        pairings.add(new Pairing(rung, other, rated.games(), rated.points()));
      }
    }
    AnchoredFit amongRungs =
        AnchoredFit.aroundOwnMean(all.size(), pairings, fixed, rung -> elo(all.get(rung).player()));
    return IntStream.range(0, all.size())
        .boxed()
        .collect(
            Collectors.toUnmodifiableMap(
                rung -> all.get(rung).player(), rung -> amongRungs.rating(rung).elo()));
  }

  private static List<Pairing> pairings(List<Meeting> meetings) {
    return meetings.stream()
        .map(
            each ->
                new Pairing(
                    each.player(), each.opponent(), each.rated().games(), each.rated().points()))
        .toList();
  }
}
