package org.awale.referee.cluster;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.referee.store.FolderLock;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.store.TournamentWriter;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Resumption;
import org.awale.referee.tournament.Schedule;

/**
 * Copies the games of shards into one folder, which then is that of an ordinary run. A folder that
 * has games already is resumed, so a merge can be repeated, and a kill at any instant does no harm.
 *
 * @param replaced the entries whose games in the folder give way to those of the shards
 */
public record Merge(Shards shards, Set<String> replaced, Consumer<String> notices) {
  /** Returns the games that the folder still lacks. */
  public MissingGames into(FolderLock out) {
    try (TournamentWriter store = TournamentWriter.open(out, /* shared= */ true)) {
      Manifest manifest =
          store
              .manifest()
              .map(stored -> resumed(stored, store, out.folder()))
              .orElse(shards.whole());
      store.begin(manifest, replaced);
      Schedule schedule = new Schedule(manifest);
      BitSet earlier = stored(out.folder(), schedule);
      BitSet merged = new BitSet();
      for (Path folder : shards.folders()) {
        copy(folder, schedule, earlier, merged, store);
      }
      BitSet missing = schedule.games();
      missing.andNot(earlier);
      missing.andNot(merged);
      return new MissingGames(shards.whole(), shards.parts(), renumbered(missing, schedule));
    }
  }

  private Manifest resumed(Manifest stored, TournamentWriter store, Path out) {
    try {
      Manifest manifest =
          new Resumption(stored, shards.whole(), replaced).merged(store.lastRoundPlayed());
      new ManifestDiff(manifest, shards.whole())
          .opening()
          .ifPresent(
              difference -> {
                throw new InputException(difference + ". Choose another folder with --out.");
              });
      return manifest;
    } catch (InputException e) {
      throw e.at("cannot merge into " + out);
    }
  }

  private BitSet stored(Path out, Schedule schedule) {
    BitSet stored = new BitSet();
    try (TournamentReader archive = TournamentReader.open(out)) {
      archive.forEachKey(key -> stored.set(schedule.number(key)));
    }
    if (!stored.isEmpty()) {
      notices.accept(
          out + " keeps the " + Text.count(stored.cardinality(), "game") + " that it has.");
    }
    return stored;
  }

  private void copy(
      Path folder, Schedule schedule, BitSet earlier, BitSet merged, TournamentWriter store) {
    long[] repeats = {0};
    shards.forEachGame(
        folder,
        game -> {
          int number = schedule.number(game.key());
          if (merged.get(number)) {
            repeats[0]++;
          } else if (!earlier.get(number)) {
            store.save(game);
            merged.set(number);
          }
        });
    if (repeats[0] > 0) {
      notices.accept(
          folder
              + " has "
              + Text.count(repeats[0], "game")
              + " that a folder named before it has too. The first counts.");
    }
  }

  /** The folder may list the entries in another order than the shards, which split by theirs. */
  private BitSet renumbered(BitSet games, Schedule schedule) {
    Schedule ofShards = new Schedule(shards.whole());
    BitSet numbers = new BitSet();
    games.stream().forEach(game -> numbers.set(ofShards.number(schedule.key(game))));
    return numbers;
  }
}
