package org.awale.referee.tournament.settings;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.openings.SecretOpenings;
import org.awale.referee.tournament.schedule.Format;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as its settings ask for it.
 *
 * @param seeding null unless another run chooses the field among the entries
 */
public record TournamentConfig(
    Specification settings,
    Conditions conditions,
    Openings openings,
    Field field,
    @Nullable Seeding seeding) {
  public static final int MOST_ENTRIES = 1_000;

  public static final int MOST_CONCURRENCY = 1_024;
  public static final TimeControl DEFAULT_TIME_CONTROL = TimeControl.parse("10+0.1");
  public static final Duration DEFAULT_STARTUP = Duration.ofSeconds(15);

  /** Takes a specification that the file and all flags have filled. */
  public static TournamentConfig of(Specification settings) {
    Openings openings = settings.get(Keys.OPENINGS);
    return new TournamentConfig(
        settings,
        conditions(settings, openings.identity(), settings.get(Keys.SEED)),
        openings,
        settings.placed(() -> Field.of(settings)),
        settings.find(Keys.SEEDING).orElse(null));
  }

  private static Conditions conditions(Specification settings, String openings, long seed) {
    return new Conditions(
        settings.get(Keys.FORMAT).label(),
        Keys.rules(settings),
        settings.get(Keys.MARGIN),
        openings,
        seed,
        settings.get(Keys.ADJUDICATION),
        settings.find(Keys.TUNE).orElse(null));
  }

  public String name() {
    return settings.get(Keys.NAME);
  }

  public Format format() {
    return settings.get(Keys.FORMAT);
  }

  public int rounds() {
    return settings.get(Keys.ROUNDS);
  }

  public @Nullable Sprt sprt() {
    return settings.find(Keys.SPRT).orElse(null);
  }

  public Duration startup() {
    return settings.get(Keys.STARTUP);
  }

  public Duration maxMove() {
    return settings.get(Keys.MAX_MOVE);
  }

  public int concurrency() {
    return settings.get(Keys.CONCURRENCY);
  }

  public Set<SearchDetail> recorded() {
    return settings.get(Keys.RECORD);
  }

  public boolean strict() {
    return settings.get(Keys.STRICT);
  }

  public List<EntryConfig> entries() {
    return field.entries();
  }

  /** Tells whether neither openings nor a seed were named, so that a secret may choose them. */
  public boolean mayHaveSecret() {
    return !settings.has(Keys.OPENINGS) && !settings.has(Keys.SEED);
  }

  /** Returns the tournament with the openings that a secret gives. */
  public TournamentConfig withSecret(long secret) {
    return new TournamentConfig(
        settings, conditions(settings, Conditions.SECRET, secret), openings, field, seeding);
  }

  /** Returns the tournament with the openings of a stored run, if it left them to the default. */
  public TournamentConfig goingOnWith(String storedOpenings) {
    Openings kept = BuiltInOpenings.asStored(openings, storedOpenings, conditions.rules());
    return new TournamentConfig(
        settings, conditions(settings, kept.identity(), conditions.seed()), kept, field, seeding);
  }

  /** Returns the tournament with a field that is settled, and so with no seeding. */
  public TournamentConfig withField(Field settled) {
    return new TournamentConfig(settings, conditions, openings, settled, null);
  }

  /** Returns what is stored of the tournament if it is new, or refuses what cannot be played. */
  public Manifest describe(Shard shard) {
    int entries = entries().size();
    if (entries < 2 || entries > MOST_ENTRIES) {
      throw new InputException(
          "a tournament takes from 2 to 1,000 entries, and this one has " + entries + ".");
    }
    if (settings.has(Keys.SPRT)) {
      checkSprt();
    }
    if (!shard.isWhole()) {
      requireSplittable();
    }
    List<EntryConfig> entered =
        entries().stream()
            .map(
                entry ->
                    entry.withFromStart(
                        ProtocolSetting.playsFromStart(entry, settings, conditions.isSecret())))
            .toList();
    List<StoredEntry> described =
        new Field(entered, field.candidates(), field.isolation())
            .describe(format().hasCandidates()).stream()
                .map(entry -> entry.under(conditions.rules()))
                .toList();
    format().requirePlayable(described);
    if (described.stream().allMatch(StoredEntry::candidate)) {
      throw new InputException(
          "every entry is among the \"candidates\", so they have nobody to play. Enter an opponent, or use a round robin.");
    }
    int roundsWithOpenings = format().roundsWithOpenings(rounds(), entries);
    return new Manifest(
        name(),
        conditions,
        described,
        rounds(),
        conditions.isSecret()
            ? new SecretOpenings(conditions.seed(), roundsWithOpenings, conditions.rules())
            : openings.draw(roundsWithOpenings, conditions.seed()),
        sprt(),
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
