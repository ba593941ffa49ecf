package org.awale.referee.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.text.PrivateFolders;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.StoredEntry;

/**
 * Closes a new results folder of a class to the machine's other users. One that was there keeps the
 * rights that its owner gave it.
 */
record ResultsPrivacy(Path folder, boolean isNew) {
  /** Call it before the folder is locked, which makes it. */
  static ResultsPrivacy of(Path folder) {
    return new ResultsPrivacy(folder, !Files.exists(folder));
  }

  void protect(Contest contest, Notices notices) {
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
