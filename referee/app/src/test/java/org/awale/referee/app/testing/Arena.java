package org.awale.referee.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * A tournament file in a scratch folder, with engines of chosen vices, and the results of running
 * it.
 */
public final class Arena {
  private static final String PYTHON = findPython();

  private final Path dir;
  private final JsonObject file = new JsonObject();
  private final JsonArray engines = new JsonArray();

  public Arena(Path dir) {
    this.dir = dir;
    file.add("engines", engines);
    set("timeControl", "depth=1").set("concurrency", 2);
    try {
      Files.copy(Awale.ROOT.resolve("referee/fixtures/engines/scripted.py"), script());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Arena set(String key, Object value) {
    file.add(key, new Gson().toJsonTree(value));
    return this;
  }

  /** Enters an engine with the keys of a tournament file, and returns its entry. */
  public JsonObject enter(Map<String, ?> keys) {
    JsonObject entry = new Gson().toJsonTree(keys).getAsJsonObject();
    engines.add(entry);
    return entry;
  }

  /** Enters {@code scripted.py}; "good" is no vice. */
  public JsonObject enter(String name, String... vice) {
    return enter(Map.of("name", name, "command", scripted(vice)));
  }

  /** Gives a scripted entry another vice, and so makes a new version of it. */
  public void edit(String name, String... vice) {
    engines.asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(entry -> entry.has("name") && entry.get("name").getAsString().equals(name))
        .forEach(entry -> entry.add("command", new Gson().toJsonTree(scripted(vice))));
  }

  public List<String> scripted(String... vice) {
    return Stream.concat(Stream.of(PYTHON, "-SE", script().toString()), Stream.of(vice)).toList();
  }

  /** Writes the file, and returns the command that runs it. */
  public List<String> command(String... flags) {
    return Awale.command(arguments(flags));
  }

  private String[] arguments(String... flags) {
    write("t.json", file.toString());
    List<String> out = List.of(flags).contains("--out") ? List.of() : List.of("--out", "out");
    return Stream.of(List.of("run", "t.json"), out, List.of(flags))
        .flatMap(List::stream)
        .toArray(String[]::new);
  }

  public Awale.Running start(String... flags) {
    return Awale.start(dir, command(flags));
  }

  /** A build that runs in the background ignores SIGINT, and would hand that down. */
  public Awale.Running startForCtrlC() {
    String restore =
        "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])";
    return Awale.start(
        dir, Stream.concat(Stream.of(PYTHON, "-c", restore), command().stream()).toList());
  }

  /** Plays it in this JVM. {@link #start} gives the referee a process of its own. */
  public Awale.Ended run(String... flags) {
    return InProcess.run(dir, arguments(flags));
  }

  public Path write(String name, String text) {
    try {
      Files.createDirectories(dir.resolve(name).getParent());
      return Files.writeString(dir.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path out() {
    return dir.resolve("out");
  }

  public JsonObject results() {
    return JsonParser.parseString(Awale.read(out().resolve("results.json"))).getAsJsonObject();
  }

  /** Returns the games that count, in the order of storing; none before the database is there. */
  public List<GameRecord> games() {
    List<GameRecord> games = new ArrayList<>();
    try (TournamentReader reader = TournamentReader.open(out())) {
      reader.atOneInstant(
          () -> {
            Contest contest = reader.contest();
            reader.forEachGameSince(0, games::add);
            return games.removeIf(game -> !contest.ruled(game).counts());
          });
    } catch (InputException notYet) {
      assertThat(notYet).hasMessageFindingMatch("has no tournament.db|holds no tournament yet");
    }
    return games;
  }

  /** Returns the first column of a user's query of the database. */
  public List<String> sql(String query) {
    List<String> values = new ArrayList<>();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + out().resolve("tournament.db"));
        Statement statement = database.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
    return values;
  }

  public List<GameRecord> gamesOf(String name) {
    return games().stream()
        .filter(game -> game.key().south().equals(name) || game.key().north().equals(name))
        .toList();
  }

  /** Returns the evidence against an entry. */
  public List<Evidence> forfeitsOf(String name) {
    return games().stream()
        .flatMap(
            game ->
                game.evidence().stream().filter(item -> game.key().name(item.side()).equals(name)))
        .toList();
  }

  /** Returns how often an engine of a vice has been started. */
  public long starts(String vice) {
    return Awale.read(dir.resolve("starts")).lines().filter(vice::equals).count();
  }

  /** Tells whether a slow or hanging engine has been asked for a move. */
  public boolean isThinking() {
    return Files.exists(dir.resolve("thinking"));
  }

  /** Returns how many of this folder's scripted engines, and their children, are running. */
  public long liveEngines() {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").contains(script().toString()))
        .count();
  }

  public Path script() {
    return dir.resolve("scripted.py");
  }

  /** The interpreter itself: a version manager's shim takes longer to start than a game lasts. */
  private static String findPython() {
    try {
      Process python =
          new ProcessBuilder("python3", "-c", "import sys; print(sys.executable)").start();
      return new String(python.getInputStream().readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
