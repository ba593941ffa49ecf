package org.awale.referee.service.league;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.awale.referee.config.LeagueConfig;
import org.awale.referee.config.file.LeagueFile;
import org.awale.referee.store.FolderLock;
import org.awale.referee.store.LeagueReader;
import org.awale.referee.store.LeagueWriter;
import org.awale.referee.tournament.league.LeagueEntry;
import org.awale.referee.tournament.league.LeagueFacts;
import org.awale.referee.tournament.league.LeagueVersion;

/** The parts of a league that know who is who, on real files and a real database. */
final class LeagueWithoutGames implements AutoCloseable {
  final Path rosterFile;
  final Path folder;
  LeagueState state;
  RosterFollower follower;

  private final LeagueConfig config;
  private FolderLock lock;
  private Links links;

  LeagueWithoutGames(Path dir, String roster) throws IOException {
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

  void restart() throws IOException {
    close();
    start();
  }

  /** Saves the roster, and lets the league notice. */
  void edit(String roster) throws IOException {
    Files.writeString(rosterFile, roster);
    follower.follow();
    follower.follow();
  }

  List<RosterQuestion> questions() {
    return follower.held().map(RosterFollower.HeldEdit::questions).orElse(List.of());
  }

  void answer(Map<String, String> answers) throws IOException {
    follower.settle(follower.held().orElseThrow().id(), answers);
  }

  /** Returns the secrets in {@code links.csv}, by the names there. */
  Map<String, String> links() throws IOException {
    Map<String, String> secrets = new LinkedHashMap<>();
    rowsOfLinks().forEach(row -> secrets.put(row.getKey(), row.getValue()));
    return secrets;
  }

  List<Map.Entry<String, String>> rowsOfLinks() throws IOException {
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
  Optional<LeagueEntry> open(String secret) {
    try {
      return Optional.of(state.facts.entry(links.student(secret)));
    } catch (LeagueRefusal wrongLink) {
      return Optional.empty();
    }
  }

  void upload(String secret, String fileName) {
    String entry = links.student(secret);
    int player = state.facts.players();
    int number = state.facts.versionsOf(entry).size() + 1;
    state.save(
        List.of(state.facts.entry(entry).choosing(number)),
        List.of(
            new LeagueVersion(
                player, entry, number, 0, fileName, "", LeagueVersion.Status.PASSED, true, null)),
        () -> state.writer.putUpload(player, fileName.getBytes(UTF_8)));
  }

  List<String> uploadsOf(LeagueEntry entry) {
    return state.facts.versionsOf(entry.id()).stream().map(LeagueVersion::fileName).toList();
  }

  /** Returns the league as {@code --final} finds it. */
  LeagueFacts forTheFinal() {
    LeagueFacts facts = state.reader.facts();
    RosterFollower.catchUp(facts, rosterFile);
    return facts;
  }

  @Override
  public void close() {
    state.reader.close();
    state.writer.close();
    lock.close();
  }

  private void start() throws IOException {
    lock = FolderLock.take(folder);
    LeagueWriter writer = LeagueWriter.open(lock);
    state =
        new LeagueState(config, writer, LeagueReader.open(folder), Clock.systemUTC(), said -> {});
    links = new Links(state, folder);
    links.publishAt("https://course.example.edu/");
    follower = new RosterFollower(state, links);
    follower.start();
  }
}
