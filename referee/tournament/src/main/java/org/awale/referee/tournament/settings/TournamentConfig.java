package org.awale.referee.tournament.settings;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.grading.Grading;
import org.awale.referee.classroom.grading.SecretOpenings;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.LadderScheduler;
import org.awale.referee.tournament.schedule.RoundRobinScheduler;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as its file, or a command line, asks for it.
 *
 * @param seeding null unless another run chooses the field among the entries
 * @param grading with each rung under its name
 * @param startup how long {@code uciok} and {@code readyok} may take
 * @param maxMove how long a move may take under a depth or node limit
 * @param concurrency how many games are played at once
 * @param recorded what is stored of each search, beside its score and depth
 * @param strict whether the first forfeit or warning of an engine ends the run
 */
public record TournamentConfig(
    String name,
    Conditions conditions,
    Openings openings,
    int rounds,
    Field field,
    @Nullable Seeding seeding,
    @Nullable Sprt sprt,
    @Nullable Grading grading,
    Duration startup,
    Duration maxMove,
    int concurrency,
    Set<SearchDetail> recorded,
    boolean strict) {
  public static final int MOST_ENTRIES = 1_000;
  public static final int MOST_ROUNDS = Format.MOST_ROUNDS;
  public static final int MOST_CONCURRENCY = 1_024;
  public static final int DEFAULT_SPRT_ROUNDS = 20_000;
  public static final TimeControl DEFAULT_TIME_CONTROL = TimeControl.parse("10+0.1");
  public static final Duration DEFAULT_STARTUP = Duration.ofSeconds(15);

  public List<EntryConfig> entries() {
    return field.entries();
  }

  public Format format() {
    return Formats.of(conditions);
  }

  public TournamentConfig withConcurrency(int games) {
    return new TournamentConfig(
        name,
        conditions,
        openings,
        rounds,
        field,
        seeding,
        sprt,
        grading,
        startup,
        maxMove,
        games,
        recorded,
        strict);
  }

  /** Tells whether it grades students, and leaves the openings to the referee. */
  public boolean needsSecret() {
    return openings.mayBeSecret()
        && sprt == null
        && (grading != null || format().equals(LadderScheduler.FORMAT));
  }

  public TournamentConfig withSecret(long secret) {
    return with(conditions.withSecret(secret), openings);
  }

  public TournamentConfig withOpenings(Openings others) {
    return with(conditions.withOpenings(others.identity()), others);
  }

  private TournamentConfig with(Conditions changed, Openings others) {
    return new TournamentConfig(
        name,
        changed,
        others,
        rounds,
        field,
        seeding,
        sprt,
        grading,
        startup,
        maxMove,
        concurrency,
        recorded,
        strict);
  }

  /** Returns it with some more recorded, and perhaps strict. */
  public TournamentConfig watching(Collection<SearchDetail> more, boolean strictly) {
    return new TournamentConfig(
        name,
        conditions,
        openings,
        rounds,
        field,
        seeding,
        sprt,
        grading,
        startup,
        maxMove,
        concurrency,
        Stream.concat(recorded.stream(), more.stream()).collect(Collectors.toSet()),
        strict || strictly);
  }

  /** Returns the tournament with a field that is settled, and so with no seeding. */
  public TournamentConfig withField(Field settled) {
    return new TournamentConfig(
        name,
        conditions,
        openings,
        rounds,
        settled,
        null,
        sprt,
        grading,
        startup,
        maxMove,
        concurrency,
        recorded,
        strict);
  }

  /** One core is left to the referee and the rest of the machine. */
  public static int defaultConcurrency() {
    return Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
  }

  /** Returns what is stored of the tournament if it is new, or refuses what cannot be played. */
  public Manifest describe(Shard shard) {
    int entries = entries().size();
    if (entries < 2 || entries > MOST_ENTRIES) {
      throw new InputException(
          "a tournament takes from 2 to 1,000 entries, and this one has " + entries + ".");
    }
    if (sprt != null) {
      checkSprt();
    }
    if (!shard.isWhole()) {
      requireSplittable();
    }
    List<StoredEntry> described = field.describe(format().isGauntlet());
    if (format().equals(LadderScheduler.FORMAT)) {
      checkLadder(described);
    }
    if (grading != null
        && !grading.rungs().isEmpty()
        && !format().equals(LadderScheduler.FORMAT)
        && !format().equals(RoundRobinScheduler.FORMAT)) {
      throw new InputException(
          "\"grading\" by rungs needs every student to play them. Use the format ladder or round-robin, or grade by \"rank\" alone.");
    }
    if (described.stream().allMatch(StoredEntry::candidate)) {
      throw new InputException(
          "every entry is among the \"candidates\", so they have nobody to play. Enter an opponent, or use a round robin.");
    }
    int roundsWithOpenings = format().roundsWithOpenings(rounds, entries);
    return new Manifest(
        name,
        conditions,
        described,
        rounds,
        conditions.isSecret()
            ? new SecretOpenings(
                conditions.seed(), roundsWithOpenings, conditions.rules().maxPlies())
            : openings.draw(roundsWithOpenings, conditions.seed()),
        sprt,
        shard);
  }

  /** Refuses a tournament that cannot be played in shards and merged. */
  public void requireSplittable() {

    if (format().pairsByResults()) {
      throw new InputException(
          "a "
              + format().label()
              + " tournament cannot be split into shards: it pairs each round from all results so far. Run it on one machine.");
    }
  }

  private static void checkLadder(List<StoredEntry> entries) {
    if (entries.stream().allMatch(LadderScheduler::isRung)) {
      throw new InputException(
          "a ladder has submissions play the rungs, and there is no submission yet. Put the course site's download, or each student's work, where \"submissions\" says.");
    }
    if (entries.stream().noneMatch(LadderScheduler::isRung)) {
      throw new InputException(
          "a ladder needs rungs. List them in \"engines\", as `awale init` does.");
    }
  }

  private void checkSprt() {
    if (entries().size() != 2) {
      throw new InputException(
          "\"sprt\" compares exactly 2 entries, and this tournament has " + entries().size() + ".");
    }
    if (format().pairsByResults()) {
      throw new InputException(
          "\"sprt\" does not go with the format " + format().label() + ". Remove one of them.");
    }
  }
}
