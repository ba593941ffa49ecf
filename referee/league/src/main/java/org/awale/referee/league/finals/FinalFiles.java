package org.awale.referee.league.finals;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentFile;

/**
 * Where a league's final is: its file lies beside the league's file, and its results beside the
 * league's folder.
 */
public record FinalFiles(Path leagueFile, Path leagueFolder) {
  private static final String SUFFIX = "-final";

  public static Path resultsBeside(Path leagueFolder) {
    Path named = leagueFolder.normalize();
    return named.resolveSibling(Folders.nameOf(named.toAbsolutePath().normalize()) + SUFFIX);
  }

  public Path file() {
    return leagueFile.resolveSibling(TournamentFile.stem(leagueFile) + SUFFIX + ".json");
  }

  public Path results() {
    return resultsBeside(leagueFolder);
  }

  /**
   * Writes the final's file unless it is there, says who will play, and returns its settings. A
   * league that cannot have a final yet gets no file.
   */
  public Specification prepare(Instant now, Notices notices) {
    var unused = HandedIn.read(LeagueFile.read(leagueFile), leagueFolder, file());
    JsonObject json = Files.exists(file()) ? existing() : new JsonObject();
    JsonObject league = new JsonObject();
    league.addProperty("file", Folders.nameOf(leagueFile));
    league.addProperty("folder", folderAsWritten());
    if (!league.equals(json.get(FinalSettings.NAME))) {
      json.add(FinalSettings.NAME, league);
      try {
        ExportFile.write(
            file(),
            new GsonBuilder()
                    .setPrettyPrinting()
                    .serializeNulls()
                    .disableHtmlEscaping()
                    .create()
                    .toJson(json)
                + "\n");
      } catch (IOException e) {
        throw OutputFiles.failure(file(), e);
      }
    }
    Specification settings = FinalSettings.READER.read(file());
    settings.get(FinalSettings.FINAL_OF).describe(settings, now, notices);
    return settings;
  }

  private JsonObject existing() {
    return TournamentFile.read(
        file(),
        (json, folder) -> {
          if (json.get(FinalSettings.NAME).isEmpty()) {
            throw json.refusal(
                "it is there already, has no \"finalOf\", and is left as it is. Move it away first, with its results.");
          }
          return json.element().getAsJsonObject();
        });
  }

  /** A relative path lets the class's folder be moved as a whole. */
  private String folderAsWritten() {
    Path base = leagueFile.toAbsolutePath().normalize().resolveSibling(".").normalize();
    Path folder = leagueFolder.toAbsolutePath().normalize();
    return (folder.startsWith(base) && !folder.equals(base) ? base.relativize(folder) : folder)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
