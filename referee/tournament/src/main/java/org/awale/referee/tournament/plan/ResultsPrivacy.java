package org.awale.referee.tournament.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.arbiter.text.PrivateFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;

/**
 * Closes a new results folder that will hold submissions to the machine's other users. One that was
 * there keeps the rights that its owner gave it.
 */
public record ResultsPrivacy(Path folder, boolean isNew) {
  /** Call it before the folder is locked, which makes it. */
  public static ResultsPrivacy of(Path folder) {
    return new ResultsPrivacy(folder, !Files.exists(folder));
  }

  public void protect(Contest contest, Notices notices) {
    if (isNew
        && contest.manifest().entries().stream()
            .anyMatch(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)) {
      try {
        PrivateFolders.close(folder);
      } catch (IOException e) {
        notices.warn(folder + " could not be closed to other users: " + TextFiles.reason(e) + ".");
      }
    }
  }
}
