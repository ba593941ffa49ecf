package org.awale.referee.tournament.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the engines for a run's games. Each slot's thread calls it. */
@FunctionalInterface
public interface ActiveField {
  /** Returns the same object for as long as that version's running engines are to be reused. */
  ActiveEntry entry(String id, int version, int slot);

  /** Returns a field in which each entry has one version. */
  static ActiveField of(List<ActiveEntry> entries) {
    Map<String, ActiveEntry> byId = new HashMap<>();
    entries.forEach(entry -> byId.put(entry.id(), entry));
    return (id, version, slot) -> Objects.requireNonNull(byId.get(id), id);
  }
}
