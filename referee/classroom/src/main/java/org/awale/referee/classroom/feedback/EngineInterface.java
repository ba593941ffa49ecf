package org.awale.referee.classroom.feedback;

import java.util.Map;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.submission.detect.Harness;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;

/**
 * What a student wrote their engine against. Advice on the protocol helps only those who see it.
 */
enum EngineInterface {
  PROTOCOL,
  CODINGAME,
  HARNESS;

  static EngineInterface of(StoredEntry entry) {
    Map<String, String> fingerprint = entry.current().fingerprint();
    if (fingerprint.containsKey(Harness.ASPECT)) {
      return HARNESS;
    }
    return Protocol.CODINGAME.label().equals(fingerprint.get(Version.PROTOCOL))
        ? CODINGAME
        : PROTOCOL;
  }
}
