package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/** The folder of a match, and its tournament with the seed that it has there. */
public record MatchFolder(Path path, TournamentConfig tournament) {
  /** Keeps a match that draws its seed out of the folder of one whose seed was given. */
  private static final String DRAWN_SEED = "drawn seed";

  /** Takes the folder that was asked for, or null. */
  public static MatchFolder of(MatchSettings match, Shard shard, @Nullable Path out) {
    TournamentConfig tournament = match.tournament();
    Path path =
        out != null
            ? out
            : Path.of(
                "results",
                name(tournament, match.drawsSeed ? DRAWN_SEED : "") + shard.folderSuffix());
    if (!match.drawsSeed) {
      return new MatchFolder(path, tournament);
    }
    match.settings.set(
        Keys.SEED,
        TournamentReader.read(path, reader -> reader.contest().manifest().conditions().seed())
            .orElseGet(() -> newSeed(shard)));
    return new MatchFolder(path, TournamentConfig.of(match.settings));
  }

  private static long newSeed(Shard shard) {
    if (!shard.isWhole()) {
      throw new InputException(
          "with order=random, each shard would draw other openings. Give them all the same -srand N.");
    }
    // It is short enough to type again, and for a script to read from JSON whole.
    return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
  }

  /**
   * The same match finds its folder again, and resumes, whichever openings are its default. A
   * rebuilt engine gets a new one.
   */
  private static String name(TournamentConfig tournament, String distinction) {
    Manifest manifest =
        tournament.goingOnWith(BuiltInOpenings.BALANCED.identity()).describe(Shard.WHOLE);
    String versions =
        manifest.conditions().byKey()
            + manifest.entries().stream()
                .map(entry -> entry.current().fingerprint())
                .toList()
                .toString();
    return manifest.name().replaceAll("[^A-Za-z0-9_]+", "-")
        + "-"
        + Hashes.ofText(
                versions
                    + distinction
                    + Objects.toString(tournament.field().isolation().environment().folder(), ""))
            .substring(0, 6);
  }
}
