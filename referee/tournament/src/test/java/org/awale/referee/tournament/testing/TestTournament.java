package org.awale.referee.tournament.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.Gson;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.rulings.Amendment;
import org.awale.referee.tournament.rulings.Decisions;
import org.awale.referee.tournament.run.DryRun;
import org.awale.referee.tournament.run.RunListener;
import org.awale.referee.tournament.run.TournamentRun;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.shards.Merge;
import org.awale.referee.tournament.shards.MissingGames;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.text.StandingsText;

/**
 * A tournament file in a scratch folder and its results, played in this JVM by {@link
 * MemoryEngine}s.
 */
public final class TestTournament {
  private final Path file;
  private final Path out;
  private final SettingsReader settings;
  private final Phases phases;
  private final Exports exports;
  private final Map<String, Object> keys = new LinkedHashMap<>();
  private final Map<String, String> styles = new LinkedHashMap<>();

  /** What a command left, and the sentences that it had for its user. */
  public record Ended(Standings standings, String said) {
    public String text() {
      return StandingsText.of(standings);
    }
  }

  /** What a merge left, and the sentences that it had for its user. */
  public record Merged(Standings standings, MissingGames missing, String said) {}

  /** Its file is NAME.json, and its results are in the folder NAME. */
  public TestTournament(Path dir, String name) {
    this(dir, name, new SettingsReader(MemoryEngine.ENTRIES), Phases.NONE, new Exports());
  }

  public TestTournament(
      Path dir, String name, SettingsReader settings, Phases phases, Exports exports) {
    this.file = dir.resolve(name + ".json");
    this.out = dir.resolve(name);
    this.settings = settings;
    this.phases = phases;
    this.exports = exports;
    keys.putAll(
        Map.of(
            "inMemory",
            styles,
            "timeControl",
            "depth=1",
            "maxPlies",
            30,
            "concurrency",
            1,
            "sandbox",
            "off"));
  }

  /** Returns the message with which a command is refused as bad input. */
  public static String refusal(Runnable command) {
    return assertThrows(InputException.class, command::run).getMessage();
  }

  /** A value of null removes the key. */
  public TestTournament set(String key, Object value) {
    keys.put(key, value);
    return this;
  }

  /** Enters an engine, or makes a new version of one that is entered. */
  public TestTournament enter(String name, String style) {
    styles.put(name, style);
    return this;
  }

  /** Has the file list just these entries. One that it has listed so far keeps its style. */
  public TestTournament field(String... names) {
    Map<String, String> before = Map.copyOf(styles);
    styles.clear();
    Stream.of(names).forEach(name -> enter(name, before.getOrDefault(name, "good")));
    return this;
  }

  public Path out() {
    return out;
  }

  /** Returns a folder beside the results. */
  public Path folder(String name) {
    return out.resolveSibling(name);
  }

  public Ended run(String... replace) {
    return run(RunRequest.Replays.replacing(List.of(replace)));
  }

  public Ended run(RunRequest.Replays replays) {
    return run(request(out, Shard.WHOLE, replays));
  }

  public Ended runInto(String folder, String shard, String... replace) {
    return run(
        request(
            folder(folder), Shard.parse(shard), RunRequest.Replays.replacing(List.of(replace))));
  }

  /** Cancels the run as soon as some games have ended. */
  public void interruptAfter(int games, String... replace) {
    Listener listener = new Listener(games);
    assertThat(
            call(
                request(out, Shard.WHOLE, RunRequest.Replays.replacing(List.of(replace))),
                listener))
        .isEmpty();
  }

  /** Returns the summary. */
  public String dryRun() {
    Listener listener = new Listener();
    new DryRun(request(out, Shard.WHOLE, RunRequest.Replays.NONE), phases, listener).call();
    return listener.said();
  }

  public Ended amend(Function<Decisions, Decision> ruling) {
    return amend("", ruling);
  }

  public Ended amend(String reason, Function<Decisions, Decision> ruling) {
    return amend(out, reason, ruling);
  }

  public Ended amend(Path folder, String reason, Function<Decisions, Decision> ruling) {
    Listener listener = new Listener();
    return new Ended(
        new Amendment(folder, exports, listener).rule(reason, ruling), listener.said());
  }

  /** Merges folders that lie beside the results into them. */
  public Merged merge(String... folders) {
    return merge(List.of(), folders);
  }

  public Merged merge(List<String> replace, String... folders) {
    Listener listener = new Listener();
    Merge.Merged merged =
        new Merge(
                Stream.of(folders).map(this::folder).toList(),
                out,
                replace,
                phases,
                exports,
                listener)
            .call();
    return new Merged(merged.standings(), merged.missing(), listener.said());
  }

  public List<GameRecord> games() {
    return games(out);
  }

  /** Returns the games that count, in the order of storing. */
  public static List<GameRecord> games(Path folder) {
    List<GameRecord> games = new ArrayList<>();
    try (TournamentReader reader = TournamentReader.open(folder)) {
      Contest contest = reader.contest();
      reader.forEachGameSince(0, games::add);
      games.removeIf(game -> !contest.ruled(game).counts());
    }
    return games;
  }

  /** Returns the first column of a user's query of the database. */
  public List<String> sql(String query) {
    List<String> values = new ArrayList<>();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + out.resolve("tournament.db"));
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

  /** Returns the text of a file in the results. */
  public String read(String name) {
    return Awale.read(out.resolve(name));
  }

  public JsonObject results() {
    return JsonParser.parseString(read("results.json")).getAsJsonObject();
  }

  /** Writes a file beside the tournament's. */
  public void write(String name, String text) {
    try {
      Files.createDirectories(folder(name).getParent());
      Files.writeString(folder(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private RunRequest request(Path folder, Shard shard, RunRequest.Replays replays) {
    write(file.getFileName().toString(), new Gson().toJson(keys));
    return RunRequest.of(settings.tournament(file), shard, folder, replays);
  }

  private Ended run(RunRequest request) {
    Listener listener = new Listener();
    return new Ended(call(request, listener).orElseThrow(), listener.said());
  }

  private Optional<Standings> call(RunRequest request, Listener listener) {
    try {
      return new TournamentRun(request, phases, exports, listener, listener).call();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Keeps what a command says, and cancels a run after some games. */
  private static final class Listener implements RunListener, Cancellation {
    private final StringBuilder said = new StringBuilder();
    private final AtomicInteger gamesUntilCancelled;
    private volatile Runnable stop = () -> {};

    Listener() {
      this(Integer.MAX_VALUE);
    }

    Listener(int games) {
      gamesUntilCancelled = new AtomicInteger(games);
    }

    synchronized String said() {
      return said.toString();
    }

    @Override
    public synchronized void say(String sentence) {
      said.append(sentence).append('\n');
    }

    @Override
    public Optional<Watcher> stored(Path folder) {
      return Optional.empty();
    }

    @Override
    public void playStarted(long storedGames, long scheduledGames, Supplier<String> status) {}

    @Override
    public void rescheduled(long scheduledGames) {}

    @Override
    public void gameEnded(RuledGame game) {
      if (gamesUntilCancelled.decrementAndGet() == 0) {
        stop.run();
      }
    }

    @Override
    public void playEnded() {}

    @Override
    public void stopWith(Runnable action) {
      stop = action;
    }

    @Override
    public boolean happened() {
      return gamesUntilCancelled.get() <= 0;
    }
  }
}
