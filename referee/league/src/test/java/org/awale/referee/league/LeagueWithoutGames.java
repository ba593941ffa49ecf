package org.awale.referee.league;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.awale.referee.league.model.HeldEdit;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.store.FolderLock;

/** The parts of a league that know who is who, on real files and a real database. */
public final class LeagueWithoutGames implements AutoCloseable {
  public final Path rosterFile;
  public final Path folder;
  private LeagueState state;
  public RosterFollower follower;

  private final LeagueConfig config;
  private FolderLock lock;
  private LeagueWriter writer;
  private Links links;

  public LeagueWithoutGames(Path dir, String roster) throws IOException {
    rosterFile = Files.writeString(dir.resolve("roster.csv"), roster);
    folder = Files.createDirectories(dir.resolve("out"));
    config =
        LeagueFile.read(
            Files.writeString(
                dir.resolve("league.json"),
                """
                {"roster": "roster.csv", "timeControl": "depth=1", "engines": [
                  {"name": "random", "builtin": "random"}, {"name": "greedy", "builtin": "greedy"}]}"""));
    start();
  }

  public void restart() throws IOException {
    close();
    start();
  }

  /** Saves the roster, and lets the league notice. */
  public void edit(String roster) throws IOException {
    Files.writeString(rosterFile, roster);
    follower.follow();
    follower.follow();
  }

  public List<RosterQuestion> questions() {
    return state.snapshot().heldEdit().map(HeldEdit::questions).orElse(List.of());
  }

  public void answer(Map<String, String> answers) throws IOException {
    follower.settle(Staff.TEACHER, state.snapshot().heldEdit().orElseThrow().id(), answers);
  }

  /** Returns the secrets in {@code links.csv}, by the names there. */
  public Map<String, String> links() throws IOException {
    Map<String, String> secrets = new LinkedHashMap<>();
    rowsOfLinks().forEach(row -> secrets.put(row.getKey(), row.getValue()));
    return secrets;
  }

  public List<Map.Entry<String, String>> rowsOfLinks() throws IOException {
    return secretsIn(folder);
  }

  static List<Map.Entry<String, String>> secretsIn(Path folder) throws IOException {
    try (CSVParser csv =
        CSVParser.parse(
            Files.readString(folder.resolve(LinkFiles.STUDENTS)).replace("\uFEFF", ""),
            CSVFormat.DEFAULT.builder().setHeader().get())) {
      return csv.stream()
          .map(row -> Map.entry(row.get("name"), row.get("link").replaceFirst(".*#", "")))
          .toList();
    }
  }

  /** Returns the entry that a link opens, if it works. */
  public Optional<LeagueEntry> open(String secret) {
    try {
      String id = links.student(secret);
      return Optional.of(facts().entry(id));
    } catch (LeagueRefusal wrongLink) {
      return Optional.empty();
    }
  }

  public void upload(String secret, String fileName) {
    String entry = links.student(secret);
    state.run(
        change -> {
          LeagueVersion version =
              change
                  .facts()
                  .nextVersion(entry, new LeagueVersion.Origin(0, fileName, ""))
                  .checked(true);
          change.put(
              List.of(change.facts().entry(entry).choosing(version.number())), List.of(version));
          change.store(writer -> writer.putUpload(version.player(), fileName.getBytes(UTF_8)));
        });
  }

  public LeagueFacts facts() {
    return state.snapshot().facts();
  }

  public Collection<String> problems() {
    return state.snapshot().problems().values();
  }

  public List<String> uploadsOf(LeagueEntry entry) {
    return facts().versionsOf(entry.id()).stream()
        .map(version -> version.origin().fileName())
        .toList();
  }

  /** Returns the league as {@code --final} finds it. */
  public LeagueFacts forTheFinal() {
    return RosterFollower.catchUp(state.reader().facts(), rosterFile);
  }

  @Override
  public void close() {
    state.reader().close();
    writer.close();
    lock.close();
  }

  private void start() throws IOException {
    lock = FolderLock.take(folder);
    writer = LeagueWriter.open(lock);
    state =
        new LeagueState(config, writer, LeagueReader.open(folder), Clock.systemUTC(), said -> {});
    links = new Links(state, folder);
    links.publishAt("https://course.example.edu/");
    follower = new RosterFollower(state, links);
    follower.start();
  }
}
