package org.awale.referee.tournament.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.schedule.Formats;

/** Small tournaments and their games, for tests that start no engine. */
public final class Manifests {
  private Manifests() {}

  /** In a gauntlet, the first entry is the candidate, and in a ladder the rung. */
  public static Manifest of(String format, int rounds, String... names) {
    Conditions conditions =
        new Conditions(format, Rules.DEFAULT, Duration.ofMillis(100), "none", 1);
    List<StoredEntry> entries =
        Stream.of(names)
            .map(name -> entry(name, format.endsWith("gauntlet") && name.equals(names[0])))
            .map(
                entry ->
                    format.equals("ladder") && !entry.id().equals(names[0])
                        ? new StoredEntry(
                            entry.id(),
                            entry.id(),
                            StoredEntry.Kind.SUBMISSION,
                            false,
                            entry.versions())
                        : entry)
            .toList();
    int openings = Formats.named(format).roundsWithOpenings(rounds, names.length);
    return new Manifest(
        "test",
        conditions,
        entries,
        rounds,
        Collections.nCopies(openings, Opening.NONE),
        null,
        Shard.WHOLE);
  }

  /** Returns a tournament of the entries e1, e2 and so on. */
  public static Manifest of(String format, int rounds, int entries) {
    return of(
        format,
        rounds,
        IntStream.rangeClosed(1, entries).mapToObj(i -> "e" + i).toArray(String[]::new));
  }

  public static StoredEntry entry(String name, boolean candidate) {
    return new StoredEntry(
        name,
        name,
        StoredEntry.Kind.COMMAND,
        candidate,
        List.of(new Version(1, "depth=1", Map.of("command", name))));
  }

  /** Returns a game with a result. Games of the same players and moves count as duplicates. */
  public static GameRecord game(GameKey key, Winner winner, String moves) {
    return new GameRecord(
        key,
        Position.STARTPOS,
        moves,
        new Outcome(new Score(24, 24), winner, Termination.REPETITION),
        List.of(),
        List.of(),
        Instant.EPOCH,
        "here");
  }
}
