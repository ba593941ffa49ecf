package org.awale.referee.league.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.PrivateFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.league.finals.FinalFiles;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.tournament.model.DiskFull;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.store.TournamentReader;

/** Copies a league, whether or not it is running. */
public final class LeagueBackup {
  private LeagueBackup() {}

  /**
   * Copies the league, as of one instant, into a new folder from which it can be started. Its final
   * goes beside that, where the copy will look for it. Returns the folders that it has made.
   */
  public static List<Path> write(Path folder, Path backup) {
    Path results = FinalFiles.resultsBeside(folder);
    Path copyOfResults = FinalFiles.resultsBeside(backup);
    try (LeagueReader reader = LeagueReader.open(folder)) {
      requireNew(backup);
      requireNew(copyOfResults);
      Map<Path, FolderWriter> copies = new LinkedHashMap<>();
      copies.put(
          backup,
          draft -> {
            reader.copyTo(draft);
            new LinkFiles(folder).copyTo(new LinkFiles(draft));
          });
      if (TournamentReader.read(results, played -> true).isPresent()) {
        copies.put(
            copyOfResults,
            draft -> {
              try (TournamentReader played = TournamentReader.open(results)) {
                played.copyTo(draft);
              }
            });
      }
      writeWhole(copies, backup);
      return List.copyOf(copies.keySet());
    }
  }

  private interface FolderWriter {
    void writeTo(Path folder) throws IOException;
  }

  /** Only whole folders get their names, and no draft is left to fill the disk. */
  private static void writeWhole(Map<Path, FolderWriter> copies, Path backup) {
    try {
      try {
        for (Map.Entry<Path, FolderWriter> copy : copies.entrySet()) {
          Folders.delete(PrivateFolders.create(draftOf(copy.getKey())));
          copy.getValue().writeTo(PrivateFolders.create(draftOf(copy.getKey())));
        }
        for (Path copy : copies.keySet()) {
          Files.move(draftOf(copy), copy);
        }
      } finally {
        for (Path copy : copies.keySet()) {
          if (Files.exists(draftOf(copy))) {
            Folders.delete(draftOf(copy));
          }
        }
      }
    } catch (DiskFull e) {
      throw cannotWrite(backup, "its disk is full or failing", e);
    } catch (IOException e) {
      throw cannotWrite(backup, TextFiles.reason(e), e);
    }
  }

  private static Path draftOf(Path folder) {
    return folder.resolveSibling(Folders.nameOf(folder) + ".unfinished");
  }

  private static RunFailure cannotWrite(Path backup, String reason, Exception cause) {
    return new RunFailure(
        "cannot write the backup " + backup + ": " + reason + ". The league itself is as it was.",
        cause);
  }

  private static void requireNew(Path path) {
    if (Files.exists(path)) {
      throw new InputException(
          path + " is there already, and is left as it is. Move it away first.");
    }
  }
}
