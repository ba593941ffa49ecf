package org.awale.referee.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.file.BuiltInOpenings;
import org.awale.referee.config.match.EngineSettings;
import org.awale.referee.config.match.MatchSettings;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.Hashes;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;
import org.jspecify.annotations.Nullable;

/** Chooses the folder of a match, and the names that its engines have there. */
public record MatchFolder(Path path, List<EngineSettings> engines, TournamentConfig tournament) {
  /**
   * Takes the folder that was asked for, or null. A match that release 1.0.0 began keeps the names
   * that it gave.
   */
  public static MatchFolder of(MatchSettings match, Shard shard, @Nullable Path out) {
    return match
        .enginesAsReleased()
        .map(engines -> of(match, engines, shard, out))
        .filter(MatchFolder::isBegun)
        .orElseGet(() -> of(match, match.namedEngines(), shard, out));
  }

  private static MatchFolder of(
      MatchSettings match, List<EngineSettings> engines, Shard shard, @Nullable Path out) {
    TournamentConfig tournament = match.tournament(engines);
    return new MatchFolder(
        out != null ? out : Path.of("results", name(tournament) + shard.folderSuffix()),
        engines,
        tournament);
  }

  private boolean isBegun() {
    Optional<TournamentReader> reader = TournamentReader.find(path);
    try {
      return reader
          .filter(stored -> stored.contest().manifest().ids().contains(engines.get(0).name()))
          .isPresent();
    } finally {
      reader.ifPresent(TournamentReader::close);
    }
  }

  /**
   * The same match finds its folder again, and resumes, whichever openings are its default. A
   * rebuilt engine gets a new one.
   */
  private static String name(TournamentConfig tournament) {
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
        + Hashes.ofText(versions).substring(0, 6);
  }
}
