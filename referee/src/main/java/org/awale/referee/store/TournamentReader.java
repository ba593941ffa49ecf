package org.awale.referee.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.text.InputException;
import org.awale.referee.tournament.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads a results folder, also during a run or after a kill. For one thread at a time. */
public final class TournamentReader implements AutoCloseable {
  private final Database database;

  private TournamentReader(Database database) {
    this.database = database;
  }

  public static TournamentReader open(Path folder) {
    if (!Files.isRegularFile(folder.resolve(Database.FILE_NAME))) {
      throw new InputException(
          folder
              + " has no "
              + Database.FILE_NAME
              + ". Name the folder that a run wrote its results to.");
    }
    Database database = new Database(folder, false);
    try {
      if (!Schema.exists(database)) {
        throw new InputException(folder + " holds no tournament yet. Run it first.");
      }
      return new TournamentReader(database);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Tells whether a run took the folder, and ended before it had stored its tournament. */
  public static boolean isUninitialized(Path folder) {
    if (!Files.isRegularFile(folder.resolve(Database.FILE_NAME))) {
      return Files.exists(folder.resolve(FolderLock.FILE_NAME));
    }
    try (Database database = new Database(folder, false)) {
      return !Schema.exists(database);
    }
  }

  /** Does several reads that all see the tournament at one instant. */
  public <T> T atOneInstant(Supplier<T> reads) {
    return database.transaction(reads::get);
  }

  public Manifest manifest() {
    return atOneInstant(() -> ManifestRows.read(database));
  }

  /** Passes on every game, by round and then by names, without holding them in memory. */
  public void forEachGame(Consumer<GameRecord> reader) {
    database.query(
        GameRows.SELECT + "ORDER BY round, south, north", row -> reader.accept(GameRows.read(row)));
  }

  /**
   * Passes on the games stored since a mark, in the order of storing. The first mark is 0.
   *
   * @return the mark for the next call
   */
  public long forEachGameSince(long mark, Consumer<GameRecord> reader) {
    long[] last = {mark};
    database.query(
        GameRows.SELECT + "WHERE seq > ? ORDER BY seq",
        row -> {
          reader.accept(GameRows.read(row));
          last[0] = row.getLong("seq");
        },
        mark);
    return last[0];
  }

  public void forEachKey(Consumer<GameKey> reader) {
    database.query(
        "SELECT round, south, north FROM games", row -> reader.accept(GameRows.key(row)));
  }

  public Optional<GameRecord> game(String id) {
    return select("WHERE id = ?", id).stream().findFirst();
  }

  /**
   * Returns a page of games, the latest first. Each name that is not null must have played in them.
   */
  public List<GameRecord> latest(
      @Nullable String entry, @Nullable String opponent, long offset, int limit) {
    return latest(entry, opponent, false, offset, limit);
  }

  /** Returns such a page of all games, or of the forfeits alone. */
  public List<GameRecord> latest(
      @Nullable String entry, @Nullable String opponent, boolean forfeits, long offset, int limit) {
    return select(
        "WHERE (?1 IS NULL OR ?1 IN (south, north)) AND (?2 IS NULL OR ?2 IN (south, north)) AND (NOT ?5 OR evidence <> '[]') ORDER BY seq DESC LIMIT ?3 OFFSET ?4",
        entry,
        opponent,
        limit,
        offset,
        forfeits);
  }

  /**
   * Returns how many games {@code --replace} has set aside. When it grows, start reading afresh.
   */
  public long replacedGames() {
    return database.number("SELECT count(*) FROM replaced_games");
  }

  /** Passes on the ids of the forfeits that {@code --replace} has set aside. */
  public void forEachReplacedForfeit(Consumer<String> reader) {
    database.query(
        "SELECT DISTINCT id FROM replaced_games WHERE evidence <> '[]'",
        row -> reader.accept(row.getString(1)));
  }

  @Override
  public void close() {
    database.close();
  }

  private List<GameRecord> select(String condition, @Nullable Object... values) {
    List<GameRecord> games = new ArrayList<>();
    database.query(GameRows.SELECT + condition, row -> games.add(GameRows.read(row)), values);
    return games;
  }
}
