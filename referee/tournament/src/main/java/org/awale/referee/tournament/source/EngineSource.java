package org.awale.referee.tournament.source;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.tournament.model.StoredEntry;

/** Where an entry's engine comes from. */
public interface EngineSource {
  /** What stands before a file's name in a fingerprint. */
  String FILE_ASPECT = "file ";

  /** Returns what tells this version of the engine from any other, by aspects that a user knows. */
  Map<String, String> fingerprint();

  /** Returns the same for the files, such as a network, that the entry's options name. */
  default Map<String, String> fingerprintOfFiles(Collection<String> optionValues) {
    return Map.of();
  }

  /** Returns the kind of its entry. Whether a built-in engine is a rung depends on its time too. */
  StoredEntry.Kind kind();

  /** Returns the id that its entry has under any name, if the source has one. */
  default Optional<String> ownId() {
    return Optional.empty();
  }

  /** Names a file of its code that has changed since its fingerprint was taken. */
  default Optional<String> rebuiltFile() {
    return Optional.empty();
  }

  /** Returns how its engine is confined, and in which environment. */
  default Confinement confinement(RunResources resources) {
    return resources.confinement();
  }

  /** Returns what its engine speaks, where the settings name a protocol for engines of its kind. */
  default Protocol protocol(Protocol named) {
    return Protocol.UCI;
  }

  /** Returns the depth that takes the place of any clock, if its name gives one. */
  default Optional<TimeControl.Depth> fixedDepth() {
    return Optional.empty();
  }

  default Optional<Builtin> builtin() {
    return Optional.empty();
  }
}
