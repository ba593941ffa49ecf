package org.awale.referee.tournament.shards;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.NumberedScheduler;

/** The scheduled games that a merge did not find. */
public final class MissingGames {
  private static final int IDS_A_SHARD = 8;

  private final NumberedScheduler merged;
  private final FactRenumbering fromShards;
  private final int parts;

  /** What one shard lacks. */
  private static final class Gap {
    private final List<String> firstIds = new ArrayList<>();
    private long games;

    @Override
    public String toString() {
      long more = games - firstIds.size();
      return Text.count(games, "game")
          + ": "
          + String.join(", ", firstIds)
          + (more == 0 ? "" : String.format(Locale.ROOT, " and %,d more", more));
    }
  }

  MissingGames(NumberedScheduler merged, FactRenumbering fromShards, int parts) {
    this.merged = merged;
    this.fromShards = fromShards;
    this.parts = parts;
  }

  public long count() {
    return merged.gamesLeft().count();
  }

  public Stream<String> ids() {
    return merged.gamesLeft().map(GameKey::id);
  }

  /** Returns a line for each shard that lacks games, with the first of their ids. */
  public List<String> byShard() {
    // The merged folder may list the entries in another order than the shards, which split by
    // theirs.
    Contest ofShards =
        Contest.of(FactRenumbering.withIds(fromShards.source().manifest(), fromShards.ids()));
    ToIntFunction<GameKey> shardOf = Formats.numbered(ofShards).split(parts);
    Map<Integer, Gap> gaps = new TreeMap<>();
    merged
        .gamesLeft()
        .forEach(
            key -> {
              // A replay is due wherever it was ruled, which may be the merged folder.
              Gap gap =
                  gaps.computeIfAbsent(
                      isReplay(key) ? 0 : shardOf.applyAsInt(key), part -> new Gap());
              if (gap.games++ < IDS_A_SHARD) {
                gap.firstIds.add(key.id());
              }
            });
    return gaps.entrySet().stream().map(gap -> heading(gap.getKey()) + gap.getValue()).toList();
  }

  private boolean isReplay(GameKey key) {
    return !merged.contest().attemptDue(key).replay().isEmpty();
  }

  private String heading(int part) {
    if (part == 0) {
      return "rulings ask for the replay of ";
    }
    return parts == 1 ? "" : "shard " + new Shard(part, parts) + " lacks ";
  }
}
