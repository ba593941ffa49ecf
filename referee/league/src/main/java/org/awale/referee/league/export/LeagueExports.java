package org.awale.referee.league.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.PrivateFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.TournamentFile;

/** Takes things out of a league's folder, whether or not the league is running. */
public final class LeagueExports {
  private interface FolderWriter {
    void writeTo(Path folder) throws IOException;
  }

  private LeagueExports() {}

  /** Copies the league, as of one instant, into a new folder from which it can be started. */
  public static void backUp(Path folder, Path backup) {
    try (LeagueReader reader = LeagueReader.open(folder)) {
      requireNew(backup);
      writeWhole(
          backup,
          draft -> {
            reader.copyTo(draft);
            new LinkFiles(folder).copyTo(new LinkFiles(draft));
          });
    }
  }

  /**
   * Writes a tournament of what each student hands in beside the league's file, and returns its
   * file.
   */
  public static Path writeFinal(Path file, Path folder, Instant now, Notices notices) {
    LeagueConfig config = LeagueFile.read(file);
    String name = TournamentFile.stem(file) + "-final";
    Path tournament = file.resolveSibling(name + ".json");
    Path files = file.resolveSibling(name);
    try (LeagueReader reader = LeagueReader.open(folder)) {
      String text =
          LeagueFile.forFinal(
              file, name + "/entries", name + "/roster.csv", toHide(file, config, folder));
      requireNew(tournament);
      requireNew(files);
      requireNoneArriving(folder, now);
      LeagueFinal written = reader.atOneInstant(() -> writeEntries(config, reader, files));
      ExportFile.write(tournament, text);
      written.describe(files, now, notices);
    } catch (IOException e) {
      throw cannotWrite(tournament, e);
    }
    for (String key : LeagueFile.keysOfOpenings(file)) {
      notices.say(
          "The final keeps the league's \"%s\", so students can know its openings. Remove that key from %s to have them drawn from a secret."
              .formatted(key, tournament));
    }
    return tournament;
  }

  /** A run hides its file's folder anyway, and a final that names nothing else can be moved. */
  private static List<Path> toHide(Path file, LeagueConfig config, Path folder) throws IOException {
    Path base = file.toAbsolutePath().resolveSibling(".").toRealPath();
    return Stream.concat(Stream.of(folder.toRealPath()), config.privateFiles().stream())
        .filter(path -> !path.startsWith(base) && !Confinement.isNeededByAll(path))
        .distinct()
        .toList();
  }

  private static LeagueFinal writeEntries(LeagueConfig config, LeagueReader reader, Path files) {
    LeagueFacts facts = RosterFollower.catchUp(reader.facts(), config.roster());
    LeagueFinal handIns = new LeagueFinal(config, reader, facts);
    handIns.requireReady();
    writeWhole(files, handIns::writeTo);
    return handIns;
  }

  /** An arriving file that a killed league has left is older than any upload can be. */
  private static void requireNoneArriving(Path folder, Instant now) {
    long oldestMs = now.minus(LeagueConfig.Quotas.TIME_TO_SEND).toEpochMilli();
    File[] arriving =
        folder
            .resolve(UploadQueue.ARRIVING)
            .toFile()
            .listFiles(file -> file.lastModified() > oldestMs);
    if (arriving != null && arriving.length > 0) {
      throw new InputException(
          "an upload is still arriving, and the final would miss it. Try again in five minutes.");
    }
  }

  /** Only a whole folder gets the name. */
  private static void writeWhole(Path folder, FolderWriter writer) {
    Path draft = folder.resolveSibling(Folders.nameOf(folder) + ".unfinished");
    try {
      Folders.delete(PrivateFolders.create(draft));
      writer.writeTo(PrivateFolders.create(draft));
      Files.move(draft, folder);
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  private static RunFailure cannotWrite(Path path, IOException cause) {
    return new RunFailure("cannot write " + path + ": " + TextFiles.reason(cause) + ".", cause);
  }

  private static void requireNew(Path path) {
    if (Files.exists(path)) {
      throw new InputException(
          path + " is there already, and is left as it is. Move it away first.");
    }
  }
}
