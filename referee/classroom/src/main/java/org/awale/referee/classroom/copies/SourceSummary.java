package org.awale.referee.classroom.copies;

import java.util.List;
import org.awale.referee.tournament.store.Attachment;

/**
 * What is kept of the sources of a submission's version, to look for copies.
 *
 * @param codeHash the same for the same code without comments and white space, or "" if the
 *     submission was not understood
 * @param untouched whether it is still a starter
 */
public record SourceSummary(String entry, int version, String codeHash, boolean untouched) {
  /** A tournament's summaries, also those of versions that no longer play. */
  public static final Attachment<SourceSummary> STORED =
      new Attachment<>(
          "source", SourceSummary.class, each -> each.version() + " " + each.entry(), List.of());
}
