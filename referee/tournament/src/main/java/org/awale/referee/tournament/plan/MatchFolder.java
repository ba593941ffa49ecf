package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.BuiltInOpenings;
import org.awale.referee.tournament.settings.match.EngineSettings;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/** Chooses the folder of a match, and the names and the conditions that it has there. */
public record MatchFolder(Path path, List<EngineSettings> engines, TournamentConfig tournament) {
  /** Keeps a match that draws its seed out of the folder of one whose seed was given. */
  private static final String DRAWN_SEED = "drawn seed";

  /**
   * Takes the folder that was asked for, or null. A match that an earlier release began goes on as
   * that release read its command.
   */
  public static MatchFolder of(MatchSettings match, Shard shard, @Nullable Path out) {
    List<EngineSettings> engines = match.namedEngines();
    TournamentConfig tournament = match.tournament(engines);
    Function<List<EngineSettings>, MatchFolder> asReleased =
        named -> of(named, match.tournamentAsReleased(named), "", shard, out);
    boolean wasReadOtherwise =
        match.drawsSeed
            || !match.tournamentAsReleased(engines).conditions().equals(tournament.conditions());
    return match
        .enginesAsReleased()
        .map(asReleased)
        .filter(MatchFolder::isBegun)
        .or(
            () ->
                Optional.of(engines)
                    .filter(all -> wasReadOtherwise)
                    .map(asReleased)
                    .filter(folder -> folder.isBegun() && folder.hasGamesOfAnEarlierRelease()))
        .orElseGet(
            () ->
                match.drawsSeed
                    ? of(engines, tournament, DRAWN_SEED, shard, out).withOwnSeed(match, shard)
                    : of(engines, tournament, "", shard, out));
  }

  private static MatchFolder of(
      List<EngineSettings> engines,
      TournamentConfig tournament,
      String distinction,
      Shard shard,
      @Nullable Path out) {
    return new MatchFolder(
        out != null
            ? out
            : Path.of("results", name(tournament, distinction) + shard.folderSuffix()),
        engines,
        tournament);
  }

  private MatchFolder withOwnSeed(MatchSettings match, Shard shard) {
    long seed =
        stored().map(manifest -> manifest.conditions().seed()).orElseGet(() -> newSeed(shard));
    return new MatchFolder(path, engines, match.tournament(engines, seed));
  }

  private static long newSeed(Shard shard) {
    if (!shard.isWhole()) {
      throw new InputException(
          "with order=random, each shard would draw other openings. Give them all the same -srand N.");
    }
    // It is short enough to type again, and for a script to read from JSON whole.
    return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
  }

  /** Which built-in openings are the default is left to the resume, which keeps the stored ones. */
  private boolean isBegun() {
    return stored()
        .filter(manifest -> manifest.ids().contains(engines.get(0).name()))
        .map(manifest -> manifest.conditions().withOpenings(tournament.conditions().openings()))
        .filter(tournament.conditions()::equals)
        .isPresent();
  }

  /** Those releases did not note how their runs were confined. */
  private boolean hasGamesOfAnEarlierRelease() {
    return read(reader -> reader.runNotes().confinement().contains(RunConfinement.UNKNOWN))
        .orElse(false);
  }

  private Optional<Manifest> stored() {
    return read(reader -> reader.contest().manifest());
  }

  private <T> Optional<T> read(Function<TournamentReader, T> query) {
    Optional<TournamentReader> reader = TournamentReader.find(path);
    try {
      return reader.map(query);
    } finally {
      reader.ifPresent(TournamentReader::close);
    }
  }

  /**
   * The same match finds its folder again, and resumes, whichever openings are its default. A
   * rebuilt engine gets a new one.
   */
  private static String name(TournamentConfig tournament, String distinction) {
    Manifest manifest =
        tournament
            .withOpenings(
                BuiltInOpenings.asStored(
                    tournament.openings(), BuiltInOpenings.BALANCED.identity()))
            .describe(Shard.WHOLE);
    String versions =
        manifest.conditions().byKey()
            + manifest.entries().stream()
                .map(entry -> entry.current().fingerprint())
                .toList()
                .toString();
    return manifest.name().replaceAll("[^A-Za-z0-9_]+", "-")
        + "-"
        + Hashes.ofText(versions + distinction).substring(0, 6);
  }
}
