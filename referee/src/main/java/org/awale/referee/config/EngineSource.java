package org.awale.referee.config;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.player.Connector;
import org.awale.referee.player.process.Builtin;

/** Where an entry's engine comes from. */
public interface EngineSource {
  /** The aspect of a fingerprint whose change is pointed out, but does not stop a resume. */
  String RELEASE = "release";

  /** The aspect of a fingerprint that only a submission has. */
  String SUBMISSION = "submission";

  /** Returns what tells this version of the engine from any other, by aspects that a user knows. */
  Map<String, String> fingerprint();

  /** Returns the same for the files, such as a network, that the entry's options name. */
  default Map<String, String> fingerprintOfFiles(Collection<String> optionValues) {
    return Map.of();
  }

  /** Returns the way to the engine. It is called once in a run. */
  Connector connector(RunResources resources);

  default boolean isSubmission() {
    return false;
  }

  default Optional<Builtin> builtin() {
    return Optional.empty();
  }
}
