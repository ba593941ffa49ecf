package org.awale.referee.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.awale.referee.match.GameRecord;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;

/** Results folders that have been seen to hold parts of one tournament. */
public final class Shards {
  private final List<Path> folders = new ArrayList<>();
  private final Set<Integer> splits = new HashSet<>();
  private final Set<List<String>> orders = new HashSet<>();
  private final Manifest first;

  /** Reads each folder's tournament, and refuses one that is not the first one's. */
  public Shards(List<Path> named, Consumer<String> notices) {
    List<Path> begun = begun(named, notices);
    first = manifestOf(begun.get(0));
    Set<Path> seen = new HashSet<>();
    Set<String> upgraded = new TreeSet<>();
    for (Path folder : begun) {
      Manifest manifest = manifestOf(folder);
      if (!seen.add(realPath(folder))) {
        notices.accept(folder + " is named twice, and counts once.");
        continue;
      }
      folders.add(folder);
      upgraded.addAll(checked(folder, manifest).ofTwoReleases());
      if (!manifest.shard().isWhole()) {
        splits.add(manifest.shard().parts());
        orders.add(manifest.names());
      }
    }
    if (orders.size() > 1) {
      notices.accept(
          "warning: the shards took the entries in different orders, as one was added before all had begun. So they may leave games to each other, which only `awale run` on the merged folder plays.");
    }
    upgraded.forEach(
        name ->
            notices.accept(
                "warning: the built-in engine of "
                    + Text.quoted(name)
                    + " is not of one release in all shards."));
  }

  /** Returns the tournament that they are parts of. */
  public Manifest whole() {
    return first.withShard(Shard.WHOLE);
  }

  List<Path> folders() {
    return folders;
  }

  /** Returns how many shards the tournament was split into, or 1 if the folders do not tell. */
  int parts() {
    return splits.size() == 1 && orders.size() == 1 ? splits.iterator().next() : 1;
  }

  /**
   * A shard that is running may have been extended since it was checked, so it is checked again.
   */
  void forEachGame(Path folder, Consumer<GameRecord> reader) {
    try (TournamentReader archive = TournamentReader.open(folder)) {
      archive.atOneInstant(
          () -> {
            checked(folder, archive.manifest());
            return archive.forEachGameSince(0, reader);
          });
    }
  }

  private ManifestDiff checked(Path folder, Manifest manifest) {
    if (manifest.sprt() != null) {
      throw new InputException(
          folder
              + " holds an SPRT, which cannot be split or merged: it decides after each pair, from all pairs so far, whether to stop.");
    }
    ManifestDiff likeness = new ManifestDiff(manifest, first);
    likeness
        .difference()
        .ifPresent(
            difference -> {
              throw new InputException(
                  folder
                      + " is not of the same tournament as "
                      + folders.get(0)
                      + ": "
                      + difference
                      + ". Leave it out, or run every shard from the same file and entries.");
            });
    return likeness;
  }

  private static List<Path> begun(List<Path> named, Consumer<String> notices) {
    List<Path> begun = new ArrayList<>();
    for (Path folder : named) {
      if (TournamentReader.isUninitialized(folder)) {
        notices.accept(folder + " holds no tournament yet, and is left out.");
      } else {
        begun.add(folder);
      }
    }
    if (begun.isEmpty()) {
      throw new InputException("no folder holds a tournament yet. Run the shards first.");
    }
    return begun;
  }

  private static Manifest manifestOf(Path folder) {
    try (TournamentReader archive = TournamentReader.open(folder)) {
      return archive.manifest();
    }
  }

  private static Path realPath(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw new InputException("cannot read " + folder + ": " + TextFiles.reason(e), e);
    }
  }
}
