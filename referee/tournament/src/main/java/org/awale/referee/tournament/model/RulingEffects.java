package org.awale.referee.tournament.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.Winner;
import org.jspecify.annotations.Nullable;

/** What a list of rulings comes to, when each is applied in turn. */
final class RulingEffects {
  /** The game that stands for a place in the schedule, and the result that it was awarded. */
  record GameInForce(String replay, @Nullable Winner award) {
    static final GameInForce AS_PLAYED = new GameInForce("", null);
  }

  private final Set<String> undone = new HashSet<>();
  private final Set<String> withdrawn = new HashSet<>();
  private final Map<String, String> newNames = new HashMap<>();
  private final Map<GameRef, GameInForce> games = new HashMap<>();
  private final Map<GameRef, List<Ruling>> byGame = new HashMap<>();
  private final Map<String, List<Ruling>> byEntry = new HashMap<>();
  private final TreeMap<Integer, String> pairedAgainFrom = new TreeMap<>(Map.of(0, ""));

  /** Takes the rulings in their order. */
  RulingEffects(List<Ruling> rulings) {
    // Backwards, since an undo can be undone too.
    for (int i = rulings.size() - 1; i >= 0; i--) {
      if (!isUndone(rulings.get(i)) && rulings.get(i).decision() instanceof Decision.Undo undo) {
        undone.add(undo.ruling());
      }
    }
    rulings.stream().filter(ruling -> !isUndone(ruling)).forEach(this::apply);
  }

  boolean isUndone(Ruling ruling) {
    return undone.contains(ruling.id());
  }

  boolean isWithdrawn(String entry) {
    return withdrawn.contains(entry);
  }

  String name(StoredEntry entry) {
    return newNames.getOrDefault(entry.id(), entry.enteredAs());
  }

  GameInForce inForce(GameRef game) {
    return games.isEmpty()
        ? GameInForce.AS_PLAYED
        : games.getOrDefault(game.original(), GameInForce.AS_PLAYED);
  }

  List<Ruling> onGame(GameRef game) {
    return byGame.isEmpty() ? List.of() : byGame.getOrDefault(game.original(), List.of());
  }

  List<Ruling> onEntry(String entry) {
    return byEntry.getOrDefault(entry, List.of());
  }

  /** Returns the id of the last ruling that had a stage paired again, or "". */
  String pairedAgainBy(int stage) {
    return pairedAgainFrom.floorEntry(stage).getValue();
  }

  private void apply(Ruling ruling) {
    Decision decision = ruling.decision();
    if (decision instanceof Decision.Withdraw withdraw) {
      withdrawn.add(withdraw.entry());
    } else if (decision instanceof Decision.Reinstate reinstate) {
      withdrawn.remove(reinstate.entry());
    } else if (decision instanceof Decision.Rename rename) {
      newNames.put(rename.entry(), rename.to());
    } else if (decision instanceof Decision.Replay replay) {
      replay
          .games()
          .forEach(game -> games.put(game.original(), new GameInForce(ruling.id(), null)));
    } else if (decision instanceof Decision.Award award) {
      games.put(
          award.game().original(),
          new GameInForce(award.game().attempt().replay(), award.winner()));
    } else if (decision instanceof Decision.PairAgain pairAgain) {
      pairedAgainFrom.tailMap(pairAgain.stage()).clear();
      pairedAgainFrom.put(pairAgain.stage(), ruling.id());
    }
    index(ruling);
  }

  private void index(Ruling ruling) {
    Set<String> entries = new HashSet<>();
    if (ruling.decision() instanceof Decision.OnEntry decision) {
      entries.add(decision.entry());
    } else if (ruling.decision() instanceof Decision.OnGames decision) {
      for (GameRef game : decision.games()) {
        byGame.computeIfAbsent(game.original(), key -> new ArrayList<>()).add(ruling);
        entries.addAll(List.of(game.key().south(), game.key().north()));
      }
    }
    entries.forEach(entry -> byEntry.computeIfAbsent(entry, key -> new ArrayList<>()).add(ruling));
  }
}
