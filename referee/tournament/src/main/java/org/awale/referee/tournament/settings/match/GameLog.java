package org.awale.referee.tournament.settings.match;

import java.nio.file.Path;

/**
 * A file of the user's choice, to which each game is added as it ends.
 *
 * @param append whether what it holds stays
 * @param site the OGN tag, or ""
 */
public record GameLog(Path file, Content content, boolean append, String site) {
  /** What is written of a game. */
  public enum Content {
    OGN,
    OGN_WITHOUT_COMMENTS,
    LAST_FEN
  }
}
