package org.awale.referee.app.web;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.app.Wiring;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.Simulation;

/**
 * Writes the results folder of a class without starting an engine. The games are random but legal.
 * The first entry has three versions, and the last ones forfeit: one crashes in some of its games,
 * and the two after it did not build.
 */
final class ClassResults {
  static final String PREFIX = "Introduction to Artificial Intelligence, group ";

  /** In a larger field, whose games no test opens, each is adjudicated after two plies. */
  private static final int MOST_ENTRIES_WITH_WHOLE_GAMES = 24;

  private static final Rules RULES = Rules.DEFAULT;

  private final List<String> names;
  private final Random random = new Random(1);

  private ClassResults(List<String> names) {
    this.names = names;
  }

  /** Returns the name of an entry, counted from 1. Two in three differ only in their middle. */
  static String name(int number) {
    return number % 3 == 0 ? "Kofi " + number : PREFIX + number + " (final submission)";
  }

  static void write(Path folder, String format, int rounds, int entries) {
    write(
        folder,
        format,
        rounds,
        IntStream.rangeClosed(1, entries).mapToObj(ClassResults::name).toList());
  }

  static void write(Path folder, String format, int rounds, List<String> names) {
    ClassResults results = new ClassResults(names);
    Manifest plain = Manifests.of(format, rounds, results.names.toArray(String[]::new));
    List<StoredEntry> field = new ArrayList<>(plain.entries());
    field.set(0, withVersions(field.get(0)));
    Simulation played =
        new Simulation(
                new Manifest(
                    "Class of " + names.size(),
                    plain.conditions(),
                    field,
                    rounds,
                    plain.roundOpenings(),
                    null,
                    plain.shard()),
                game -> results.winner(game.key()))
            .play();
    try (FolderLock lock = FolderLock.take(folder);
        TournamentWriter writer =
            TournamentWriter.open(
                lock, Contest.of(played.contest().manifest()), Set.of(), false, notice -> {})) {
      writer.save(played.contest().pairings());
      played.games().forEach(game -> writer.save(results.withMoves(game)));
    }
    Wiring.EXPORTS.write(folder);
  }

  private static StoredEntry withVersions(StoredEntry entry) {
    return new StoredEntry(
        entry.id(),
        entry.enteredAs(),
        entry.kind(),
        entry.candidate(),
        List.of(
            new Version(1, "depth=2", Map.of("command", "/secret/old")),
            new Version(2, "depth=2", Map.of("command", "/secret/new")),
            new Version(3, "depth=1", Map.of("command", "/secret/new"))));
  }

  private Winner winner(GameKey key) {
    List<Side> forfeiting = forfeiting(key);
    if (!forfeiting.isEmpty()) {
      return forfeiting.size() == 2 ? Winner.NONE : Winner.of(forfeiting.get(0).opponent());
    }
    double edge = (names.indexOf(key.north()) - names.indexOf(key.south())) / (double) names.size();
    double lead = edge + random.nextGaussian() / 3;
    return Math.abs(lead) < 0.03 ? Winner.DRAW : lead > 0 ? Winner.SOUTH : Winner.NORTH;
  }

  private List<Side> forfeiting(GameKey key) {
    List<Side> unbuilt =
        Stream.of(Side.values()).filter(side -> isUnbuilt(key.name(side))).toList();
    boolean crashes = key.south().equals(names.get(names.size() - 3));
    return unbuilt.isEmpty() && crashes ? List.of(Side.SOUTH) : unbuilt;
  }

  private boolean isUnbuilt(String name) {
    return names.indexOf(name) >= names.size() - 2;
  }

  private GameRecord withMoves(GameRecord result) {
    GameKey key = result.key();
    Winner winner = result.outcome().winner();
    List<Side> forfeiting = forfeiting(key);
    boolean unbuilt = isUnbuilt(key.south()) || isUnbuilt(key.north());
    Game game = forfeiting.isEmpty() ? wonBy(winner) : randomGame(unbuilt ? 0 : 12);
    Termination forfeit = unbuilt ? Termination.NO_START : Termination.CRASH;
    Termination end =
        game.ending()
            .map(Termination::of)
            .orElse(forfeiting.isEmpty() ? Termination.ADJUDICATION : forfeit);
    Cause cause =
        unbuilt
            ? Cause.of(CauseKind.BUILD_FAILED)
            : Cause.of(CauseKind.GONE)
                .with(Argument.EXIT_STATUS, 139)
                .with(Argument.AWAITED, Awaited.BESTMOVE);
    return new GameRecord(
            key,
            Position.STARTPOS,
            game.moves(),
            new Outcome(game.isOver() ? game.score() : game.position().stores(), winner, end),
            Stream.generate(
                    () -> new MoveNote(random.nextInt(90_000), random.nextInt(400) - 200, 1))
                .limit(game.plies())
                .toList(),
            forfeiting.stream()
                .map(
                    side ->
                        new Evidence(
                            side,
                            end,
                            cause.with(Argument.HINT, "secret"),
                            game.position().toString(),
                            new Clocks(null, null),
                            List.of(),
                            new ExitReport(139, "secret", false)))
                .toList(),
            Instant.EPOCH.plusSeconds(key.round()),
            "here")
        .filedAs(key, result.attempt(), IdNames.UNKNOWN);
  }

  private Game wonBy(Winner winner) {
    if (names.size() > MOST_ENTRIES_WITH_WHOLE_GAMES) {
      return randomGame(2);
    }
    return Stream.generate(() -> randomGame(Integer.MAX_VALUE))
        .filter(game -> Winner.by(game.score()) == winner)
        .findFirst()
        .orElseThrow();
  }

  private Game randomGame(int mostPlies) {
    Game game = new Game(RULES);
    while (!game.isOver() && game.plies() < mostPlies) {
      String legal = game.legalMoves();
      game = game.play(legal.charAt(random.nextInt(legal.length())));
    }
    return game;
  }
}
