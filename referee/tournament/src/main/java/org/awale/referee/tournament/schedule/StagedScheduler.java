package org.awale.referee.tournament.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Pairing;

/**
 * Schedules a format that pairs each stage by the results of those before. A stored pairing stands,
 * whatever is ruled later: only the games that it lacks are played, and then the next stage is
 * paired.
 */
abstract class StagedScheduler implements Scheduler {
  final Contest contest;

  private final List<List<Pairing>> stages = new ArrayList<>();
  private final Map<GameKey, Winner> results = new HashMap<>();
  private final List<GameResult> unpaired = new ArrayList<>();
  private final Set<GameKey> handedOut = new HashSet<>();
  private final Deque<List<GameKey>> pairsToHandOut = new ArrayDeque<>();

  StagedScheduler(Contest contest) {
    this.contest = contest;
    stages.addAll(
        contest.pairings().stream()
            .collect(Collectors.groupingBy(Pairing::stage, TreeMap::new, Collectors.toList()))
            .values());
  }

  abstract int stageCount();

  /** Returns the pairings of the next stage. All ties before it are decided. */
  abstract List<Pairing> pair(int stage);

  /** Returns how a pairing of two entries that are not withdrawn stands. */
  abstract Tie standingOf(Pairing pairing);

  /** Returns how many games the stages that are not paired yet will have, at least. */
  abstract long unpairedGames();

  @Override
  public Next next() {
    if (pairsToHandOut.isEmpty()) {
      missingPairs()
          .map(this::notHandedOut)
          .filter(games -> !games.isEmpty())
          .forEach(pairsToHandOut::add);
    }
    if (!pairsToHandOut.isEmpty()) {
      List<GameKey> games = pairsToHandOut.remove();
      handedOut.addAll(games);
      return Next.Play.of(contest, games);
    }
    if (!handedOut.isEmpty()) {
      return new Next.Wait();
    }
    List<Pairing> pairings = stages.size() < stageCount() ? pair(stages.size() + 1) : List.of();
    if (pairings.isEmpty()) {
      return new Next.Done(Next.Reason.ALL_GAMES_HANDED_OUT);
    }
    stages.add(pairings);
    if (!unpaired.isEmpty()) {
      Contest paired = contest.withPairings(pairings);
      unpaired.forEach(game -> paired.counted(game).ifPresent(this::record));
    }
    return new Next.Pair(pairings);
  }

  /** A game whose stage is paired again counts once more if its entries meet there again. */
  @Override
  public boolean resumeWith(Contest stored, GameResult game) {
    if (stored.status(game.game()) == GameStatus.UNPAIRED) {
      unpaired.add(game);
    }
    return Scheduler.super.resumeWith(stored, game);
  }

  @Override
  public void record(GameResult game) {
    results.put(game.key(), game.winner());
    if (!handedOut.remove(game.key())) {
      pairsToHandOut.clear();
    }
  }

  @Override
  public long scheduledGames() {
    return results.size() + missingPairs().mapToLong(List::size).sum() + unpairedGames();
  }

  @Override
  public List<Tie> ties() {
    return stages.stream().flatMap(List::stream).map(this::tie).toList();
  }

  List<List<Pairing>> stages() {
    return stages;
  }

  Tie tie(Pairing pairing) {
    List<String> present =
        pairing.entries().stream().filter(id -> !contest.isWithdrawn(id)).toList();
    return present.size() == 2
        ? standingOf(pairing)
        : new Tie(
            pairing,
            0,
            0,
            pairing.firstRound() - 1,
            pairing.isBye() ? Tie.Verdict.BYE : Tie.Verdict.WALKOVER,
            present.isEmpty() ? null : present.get(0),
            false);
  }

  /** Adds up a pairing's games as far as a round. The verdict is pending, level or by points. */
  Tie score(Pairing pairing, int lastRound) {
    int first = 0;
    int second = 0;
    boolean complete = true;
    for (int round = pairing.firstRound(); round <= lastRound; round++) {
      for (Side firstPlays : Side.values()) {
        GameKey key = pairing.game(round);
        Winner winner = results.get(firstPlays == Side.SOUTH ? key : key.swapped());
        complete &= winner != null;
        first += winner == null ? 0 : winner.halfPoints(firstPlays);
        second += winner == null ? 0 : winner.halfPoints(firstPlays.opponent());
      }
    }
    Tie tie = new Tie(pairing, first, second, lastRound, Tie.Verdict.PENDING, null, false);
    if (!complete) {
      return tie;
    }
    return first == second
        ? tie.decided(Tie.Verdict.LEVEL, null)
        : tie.decided(Tie.Verdict.POINTS, first > second ? pairing.first() : pairing.second());
  }

  /** Returns, for each pair of games that is due, those of the two that have no result. */
  private Stream<List<GameKey>> missingPairs() {
    return stages.stream()
        .flatMap(List::stream)
        .flatMap(
            pairing ->
                IntStream.rangeClosed(pairing.firstRound(), tie(pairing).lastRoundDue())
                    .mapToObj(pairing::game))
        .map(
            key ->
                Stream.of(key, key.swapped()).filter(game -> !results.containsKey(game)).toList());
  }

  private List<GameKey> notHandedOut(List<GameKey> games) {
    return games.stream().filter(game -> !handedOut.contains(game)).toList();
  }
}
