package org.awale.referee.tournament.shards;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.EntryMatcher;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.store.TournamentReader;

/** Results folders that have been seen to hold parts of one tournament. */
final class Shards {
  /** One folder, as it was when it was checked. Its ids are mapped to those of the whole. */
  private record Part(long revision, Map<String, String> ids, Manifest manifest) {}

  private final Map<Path, Part> parts = new LinkedHashMap<>();
  private final Set<Integer> splits = new HashSet<>();
  private final Set<List<String>> orders = new HashSet<>();
  private final Optional<Path> tournamentFile;

  private Contest whole;

  /** Reads each folder's tournament, and refuses one that is not the first one's. */
  Shards(List<Path> named, Phases phases, Notices notices) {
    List<Path> begun = begun(named, notices);
    try (TournamentReader first = TournamentReader.open(begun.get(0))) {
      whole = Contest.of(first.contest().manifest().withShard(Shard.WHOLE));

      tournamentFile = first.tournamentFile().filter(Files::isRegularFile);
    }
    Set<Path> seen = new HashSet<>();
    for (Path folder : begun) {
      try (TournamentReader reader = TournamentReader.open(folder)) {
        if (seen.add(realPath(folder))) {
          parts.put(folder, reader.atOneInstant(() -> add(folder, reader, phases)));
        } else {
          notices.say(folder + " is named twice, and counts once.");
        }
      }
    }
    check(notices);
  }

  /** Returns the tournament that they are parts of, with the rulings of all. */
  Contest whole() {
    return whole;
  }

  /** Returns the file that the first shard was played from, if it is still there. */
  Optional<Path> tournamentFile() {
    return tournamentFile;
  }

  Set<Path> folders() {
    return parts.keySet();
  }

  /** Returns how many shards the tournament was split into, or 1 if the folders do not tell. */
  int splitInto() {
    return splits.size() == 1 && orders.size() == 1 ? splits.iterator().next() : 1;
  }

  /** Passes on a folder's games, each with what it is known by in the whole tournament. */
  void forEachGame(Path folder, BiConsumer<GameRecord, GameRef> taker) {
    Part part = Objects.requireNonNull(parts.get(folder));
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.atOneInstant(
          () -> {
            Contest now = reader.contest();
            // A shard that is running may have been extended since it was checked.
            if (reader.revision() != part.revision && !isUnchanged(now, part)) {
              throw new InputException(folder + " was changed during the merge. Merge again.");
            }
            FactRenumbering renumbering = new FactRenumbering(now, whole, part.ids);
            return reader.forEachGameSince(
                0, game -> taker.accept(game, renumbering.game(GameRef.of(game))));
          });
    }
  }

  private static boolean isUnchanged(Contest now, Part part) {
    return part.ids.keySet().containsAll(now.manifest().ids())
        && FactRenumbering.withIds(now.manifest(), part.ids).equals(part.manifest);
  }

  private Part add(Path folder, TournamentReader reader, Phases phases) {
    Contest shard = reader.contest();
    requireMergeable(folder, shard.manifest());
    Map<String, String> ids = EntryMatcher.ofFolder(whole, shard, phases);
    Manifest manifest = FactRenumbering.withIds(shard.manifest(), ids);
    Set<String> known = Set.copyOf(whole.manifest().ids());
    whole =
        whole.with(
            whole
                .manifest()
                .withEntries(
                    Stream.concat(
                            whole.manifest().entries().stream(),
                            manifest.entries().stream()
                                .filter(entry -> !known.contains(entry.id())))
                        .toList()));
    whole = whole.withRulings(new FactRenumbering(shard, whole, ids).rulings());
    if (!manifest.shard().isWhole()) {
      splits.add(manifest.shard().parts());
      orders.add(manifest.ids());
    }
    // Shards of one tournament have the same openings, and many shards would each hold a copy.
    List<Opening> openings = whole.manifest().roundOpenings();
    return new Part(
        reader.revision(),
        ids,
        manifest.roundOpenings().equals(openings) ? manifest.withOpenings(openings) : manifest);
  }

  private void check(Notices notices) {
    Map.Entry<Path, Part> first = parts.entrySet().iterator().next();
    parts.forEach(
        (folder, part) -> {
          ManifestDiff diff = new ManifestDiff(part.manifest, first.getValue().manifest, whole);
          diff.difference()
              .ifPresent(
                  difference -> {
                    throw new InputException(
                        folder
                            + " is not of the same tournament as "
                            + first.getKey()
                            + ": "
                            + difference
                            + ". Leave it out, or run every shard from the same file and entries.");
                  });
        });
    if (orders.size() > 1) {
      notices.warn(
          "the shards took the entries in different orders, as one was added or dropped before all had begun. So they may leave games to each other, which only `awale run` on the merged folder plays.");
    }
  }

  private static void requireMergeable(Path folder, Manifest manifest) {

    if (Formats.of(manifest).pairsByResults()) {
      throw new InputException(
          folder
              + " holds a "
              + manifest.conditions().format()
              + " tournament, which cannot be split or merged: it pairs each round from all results so far.");
    }
  }

  private static List<Path> begun(List<Path> named, Notices notices) {
    List<Path> begun = new ArrayList<>();
    for (Path folder : named) {
      if (TournamentReader.isUninitialized(folder)) {
        notices.say(folder + " holds no tournament yet, and is left out.");
      } else {
        begun.add(folder);
      }
    }
    if (begun.isEmpty()) {
      throw new InputException("no folder holds a tournament yet. Run the shards first.");
    }
    return begun;
  }

  private static Path realPath(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw new InputException("cannot read " + folder + ": " + TextFiles.reason(e), e);
    }
  }
}
