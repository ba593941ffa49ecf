package org.awale.referee.tournament.plan;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.python.Imports;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Has forfeits played again that say nothing of an engine's play. A result that was awarded stands.
 */
record Retries(Contest contest, TournamentReader reader) {
  private static final Set<Termination> EXITS = Set.of(Termination.NO_START, Termination.CRASH);

  /** Returns the contest with the games of engines that did not start to be played again. */
  Contest ofNoStarts() {
    // An engine that passes its limit while it loads forfeits by memory.
    Stream<GameRef> tooLarge =
        forfeits(Set.of(Termination.MEMORY)).stream()
            .filter(game -> unplayed(game).findAny().isPresent());
    return replaying(
        Stream.concat(forfeits(Set.of(Termination.NO_START)).stream(), tooLarge).toList(),
        "An engine did not start (--retry-no-starts).");
  }

  /** Does the same for the games that were lost for want of a package that is there by now. */
  Contest ofMissingPackages(RunPlan plan, Notices notices) {
    GameFilter exits = new GameFilter(null, null, /* forfeitsOnly= */ true, EXITS);
    if (reader.latest(exits, 0, 1).isEmpty()) {
      return contest;
    }
    Map<Lack, Set<GameRef>> gamesByLack = new LinkedHashMap<>();
    for (GameRef game : forfeits(EXITS)) {
      unplayed(game)
          .flatMap(played -> played.evidence().stream())
          .filter(evidence -> Imports.isForWantOfPackages(evidence.cause()))
          .map(evidence -> new Lack(game.key().name(evidence.side()), evidence.cause()))
          .forEach(
              lack -> gamesByLack.computeIfAbsent(lack, first -> new LinkedHashSet<>()).add(game));
    }
    if (gamesByLack.isEmpty()) {
      return contest;
    }
    try (RunResources resources =
        new RunResources(sentence -> {}, plan.tournament().field().isolation(), plan.folder())) {
      gamesByLack.keySet().removeIf(lack -> !lack.isMended(plan, resources));
    }
    if (!gamesByLack.isEmpty()) {
      notices.say(
          "What they lacked is installed now, so their forfeits are played again: "
              + gamesByLack.keySet().stream()
                  .map(lack -> contest.name(lack.entry))
                  .distinct()
                  .sorted()
                  .collect(Collectors.joining(", "))
              + ".");
    }
    return replaying(
        gamesByLack.values().stream().flatMap(Set::stream).distinct().toList(),
        "A package that an engine lacked has been installed.");
  }

  private record Lack(String entry, Cause cause) {
    boolean isMended(RunPlan plan, RunResources resources) {
      EntryConfig entered = plan.entries().get(entry);
      if (entered == null) {
        return false;
      }
      boolean isSubmission = entered.source().kind() == StoredEntry.Kind.SUBMISSION;
      Confinement confinement = entered.source().confinement(resources);
      // Where submissions cannot be played, the Python that they would get cannot be asked.
      return (!isSubmission
              || confinement.mayRunSubmissions()
              || entered.source() instanceof ConnectableSource)
          && Imports.isMended(cause, word -> confinement.python(word, isSubmission));
    }
  }

  /**
   * Returns a game's record if its loser made no move. An engine that has seen itself lose could
   * feign any cause.
   */
  private Stream<GameRecord> unplayed(GameRef game) {
    return reader.games(game.key().id()).stream()
        .filter(played -> GameRef.of(played).equals(game) && played.notes().size() < 2);
  }

  private List<GameRef> forfeits(Set<Termination> kinds) {
    List<GameRef> games = new ArrayList<>();
    reader.forEachResult(
        result -> {
          if (kinds.contains(result.termination())
              && contest.status(result.game()) == GameStatus.COUNTS
              && contest.award(result.game()).isEmpty()) {
            games.add(result.game());
          }
        });
    return games;
  }

  private Contest replaying(List<GameRef> games, String reason) {
    return games.isEmpty()
        ? contest
        : contest.withRulings(
            List.of(Ruling.after(contest, Instant.now(), new Decision.Replay(games), reason)));
  }
}
