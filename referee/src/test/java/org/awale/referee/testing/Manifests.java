package org.awale.referee.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Opening;
import org.awale.referee.match.Outcome;
import org.awale.referee.match.Termination;
import org.awale.referee.match.Winner;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.rules.Score;
import org.awale.referee.tournament.Conditions;
import org.awale.referee.tournament.Format;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;
import org.awale.referee.tournament.StoredEntry;

/** Small tournaments and their games, for tests that start no engine. */
public final class Manifests {
  private Manifests() {}

  public static Manifest of(Format format, int rounds, String... names) {
    Conditions conditions =
        new Conditions(format, Rules.of(RuleSet.AWALE), Duration.ofMillis(100), "none", 1);
    List<StoredEntry> entrants =
        Stream.of(names)
            .map(name -> new StoredEntry(name, "depth=1", false, Map.of("command", name)))
            .toList();
    return new Manifest(
        "test", conditions, entrants, Collections.nCopies(rounds, Opening.NONE), null, Shard.WHOLE);
  }

  /** Returns a game with a result. Games of the same players and moves count as duplicates. */
  public static GameRecord game(GameKey key, Winner winner, String moves) {
    return new GameRecord(
        key,
        Position.START,
        moves,
        new Outcome(new Score(24, 24), winner, Termination.REPETITION),
        List.of(),
        List.of(),
        Instant.EPOCH,
        "here");
  }
}
