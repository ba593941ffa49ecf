package org.awale.referee.league.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeagueReaderTest {
  private static final List<String> ENTRIES = List.of("a", "b", "c");

  @TempDir Path dir;

  @Test
  void eachFilterFindsWhatItFindsInATournament() {
    List<GameRecord> games = madeUpGames();
    try (FolderLock lock = FolderLock.take(dir);
        LeagueWriter writer = LeagueWriter.open(lock)) {
      writer.together(
          () ->
              games.forEach(
                  game -> writer.add(game, row(game.key().south()), row(game.key().north()))));
    }
    Collections.reverse(games);

    try (LeagueReader reader = LeagueReader.open(dir)) {
      assertThat(reader.forfeitedGames())
          .isEqualTo(games.stream().filter(game -> !game.evidence().isEmpty()).count())
          .isPositive();
      for (GameFilter filter : filters()) {
        assertThat(reader.latest(filter, 2, 5))
            .as("%s", filter)
            .extracting(GameRecord::key)
            .isEqualTo(
                games.stream()
                    .filter(game -> passes(filter, game))
                    .skip(2)
                    .limit(5)
                    .map(GameRecord::key)
                    .toList());
      }
    }
  }

  private static List<GameFilter> filters() {
    List<GameFilter> filters = new ArrayList<>();
    for (String entry : Arrays.asList(null, "a", "nobody")) {
      for (String opponent : Arrays.asList(null, "a", "b")) {
        for (Set<Termination> faults :
            List.of(
                Set.<Termination>of(),
                Set.of(Termination.TIME),
                Set.copyOf(Termination.forfeits()))) {
          filters.add(new GameFilter(entry, opponent, false, faults));
          filters.add(new GameFilter(entry, opponent, true, faults));
          if (entry != null) {
            filters.add(new GameFilter(entry, opponent, false, true, faults, Long.MAX_VALUE));
          }
        }
      }
    }
    return filters;
  }

  private static boolean passes(GameFilter filter, GameRecord game) {
    return Stream.of(filter.entry(), filter.opponent())
            .allMatch(id -> id == null || game.key().involves(id))
        && !(filter.forfeitsOnly() && game.evidence().isEmpty())
        && (!filter.lostOnly()
            || Stream.of(Side.values())
                .anyMatch(
                    side ->
                        game.key().name(side).equals(filter.entry())
                            && game.outcome().winner().halfPoints(side) == 0))
        && (filter.faults().isEmpty()
            || game.evidence().stream()
                .anyMatch(
                    evidence ->
                        filter.faults().contains(evidence.termination())
                            && (filter.entry() == null
                                || game.key().name(evidence.side()).equals(filter.entry()))));
  }

  private static List<GameRecord> madeUpGames() {
    SplittableRandom random = new SplittableRandom(1);
    List<GameRecord> games = new ArrayList<>();
    for (int round = 1; round <= 200; round++) {
      int[] sides = random.ints(0, ENTRIES.size()).distinct().limit(2).toArray();
      GameRecord game =
          Manifests.game(
              new GameKey(round, ENTRIES.get(sides[0]), ENTRIES.get(sides[1])), Winner.DRAW, "");
      List<Evidence> evidence =
          Stream.of(Side.values())
              .filter(side -> random.nextInt(4) == 0)
              .map(
                  side ->
                      new Evidence(
                          side,
                          random.nextBoolean() ? Termination.TIME : Termination.CRASH,
                          Cause.of(CauseKind.GONE),
                          game.start().toString(),
                          new Clocks(null, null),
                          List.of(),
                          ExitReport.NONE))
              .toList();
      games.add(
          new GameRecord(
              game.key(),
              game.start(),
              "",
              game.outcome(),
              List.of(),
              evidence,
              Instant.EPOCH,
              ""));
    }
    return games;
  }

  private static LeagueWriter.GameSideRow row(String entry) {
    return new LeagueWriter.GameSideRow(ENTRIES.indexOf(entry), VersionTotals.NONE, "");
  }
}
