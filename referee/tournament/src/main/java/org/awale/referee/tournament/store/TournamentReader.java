package org.awale.referee.tournament.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.settings.match.StoredMatch;
import org.jspecify.annotations.Nullable;

/**
 * Reads a results folder of any release, also during a run or after a kill, and leaves it as it is.
 * Any thread may call it.
 */
public final class TournamentReader implements AutoCloseable {
  private static final String COUNTS =
      "seq NOT IN (SELECT seq FROM game_status WHERE status <> 'counts')";

  private final Path folder;
  private final DatabaseReader file;

  private TournamentReader(Path folder) {
    this.folder = folder;
    this.file = new DatabaseReader(folder.resolve(Database.FILE_NAME), Schema.FORMAT);
  }

  public static TournamentReader open(Path folder) {
    return find(folder)
        .orElseThrow(
            () ->
                new InputException(
                    hasDatabase(folder)
                        ? folder + " holds no tournament yet. Run it first."
                        : folder
                            + " has no "
                            + Database.FILE_NAME
                            + ". Name the folder that a run wrote its results to."));
  }

  /** Opens a folder if it holds a tournament. */
  public static Optional<TournamentReader> find(Path folder) {
    if (!hasDatabase(folder)) {
      return Optional.empty();
    }
    TournamentReader reader = new TournamentReader(folder);
    boolean found = false;
    try {
      found = !reader.file.isEmpty();
      return found ? Optional.of(reader) : Optional.empty();
    } finally {
      if (!found) {
        reader.close();
      }
    }
  }

  /** Returns what a function reads from a folder, if that holds a tournament. */
  public static <T> Optional<T> read(Path folder, Function<TournamentReader, T> reads) {
    return find(folder)
        .map(
            reader -> {
              try (reader) {
                return reads.apply(reader);
              }
            });
  }

  /** Tells whether a run took the folder, and ended before it had stored its tournament. */
  public static boolean isUninitialized(Path folder) {
    return read(folder, reader -> true).isEmpty()
        && (hasDatabase(folder) || Files.exists(folder.resolve(FolderLock.FILE_NAME)));
  }

  /** Does several reads that all see the tournament at one instant. */
  public <T> T atOneInstant(Supplier<T> reads) {
    return file.read(database -> reads.get());
  }

  public Contest contest() {
    return file.read(ContestRows::read);
  }

  /** Returns a number that changes whenever {@link #contest} does. */
  public long revision() {
    return file.read(database -> new Settings(database).revision());
  }

  /** Returns the tournament file that was last run into the folder, if that is known. */
  public Optional<Path> tournamentFile() {
    return file.read(database -> new Settings(database).get(Settings.FILE)).map(folder::resolve);
  }

  /**
   * Returns the engines of the match that was last run into the folder, if a command line named
   * them.
   */
  public Optional<StoredMatch> match() {
    return file.read(
        database -> new Settings(database).get(Settings.MATCH, StoredMatch.class, "marginMs"));
  }

  /** Returns the ids of the entries that were replaced by a run that did not get to its end. */
  public Set<String> replacing() {
    return file.read(database -> new Settings(database).all()).entrySet().stream()
        .filter(setting -> setting.getKey().startsWith(Settings.REPLACING))
        .map(Map.Entry::getValue)
        .collect(Collectors.toSet());
  }

  /** Returns the records of one kind that a product keeps here, in the order of storing. */
  public <T> List<T> attached(Attachment<T> kind) {
    return file.read(kind::read);
  }

  /** Passes on every stored game, by round and then by entries, without holding them in memory. */
  public void forEachGame(Consumer<GameRecord> reader) {
    visit(
        database -> {
          // The exports are the last word on a run, so they wait for a check of the whole file.
          database.verifyStructure();
          new GameScan(database)
              .all(
                  "ORDER BY round, south, north",
                  row -> reader.accept(database.decode(row, GameRows::read)));
        });
  }

  /**
   * Passes on the games stored since a mark, in the order of storing. The first mark is 0.
   *
   * @return the mark for the next call
   */
  public long forEachGameSince(long mark, Consumer<GameRecord> reader) {
    return file.read(
        database -> {
          long[] last = {mark};
          Database.RowHandler handler =
              row -> {
                reader.accept(database.decode(row, GameRows::read));
                last[0] = row.getLong("seq");
              };
          if (mark == 0) {
            new GameScan(database).all("ORDER BY seq", handler);
          } else {
            new GameScan(database).some("WHERE seq > ? ORDER BY seq", handler, mark);
          }
          return last[0];
        });
  }

  /** Passes on every stored game's result, which is far quicker to read than the game. */
  public void forEachResult(Consumer<GameResult> reader) {
    visit(
        database ->
            new GameScan(database)
                .all("", row -> reader.accept(database.decode(row, GameRows::result))));
  }

  /** Returns every game that was played under an id, the oldest first. */
  public List<GameRecord> games(String id) {
    return file.read(
        database -> {
          List<GameRecord> games = select("WHERE id = ? ORDER BY seq", id);
          // The + keeps SQLite from the index, whose damage would hide a game.
          if (games.isEmpty() && !select("WHERE +id = ?", id).isEmpty()) {
            throw database.damaged("its index lacks a game");
          }
          return games;
        });
  }

  /** Returns a page of the games that count, the latest first. */
  public List<GameRecord> latest(GameFilter filter, long offset, int limit) {
    return select(
        "WHERE "
            + COUNTS
            + " AND (?1 IS NULL OR ?1 IN (south, north)) AND (?2 IS NULL OR ?2 IN (south, north))"
            + " AND (NOT ?3 OR evidence <> '[]') AND seq <= ?6"
            + " AND (?7 = '[]' OR (evidence <> '[]' AND EXISTS (SELECT 1 FROM json_each(evidence)"
            + " WHERE value ->> 'termination' IN (SELECT value FROM json_each(?7))"
            + " AND (?1 IS NULL OR ?1 = iif(upper(value ->> 'side') = 'SOUTH', south, north)))))"
            + " AND (NOT ?8 OR coalesce((SELECT awarded FROM game_status WHERE game_status.seq = played_games.seq), winner)"
            + " NOT IN ('draw', iif(?1 = south, 'south', 'north')))"
            + " ORDER BY seq DESC LIMIT ?4 OFFSET ?5",
        filter.entry(),
        filter.opponent(),
        filter.forfeitsOnly(),
        limit,
        offset,
        filter.mark(),
        StoredJson.format(filter.faults().stream().map(Termination::label).toList()),
        filter.lostOnly());
  }

  /** Passes on the ids of the forfeits that do not count. */
  public void forEachUncountedForfeit(Consumer<String> reader) {
    visit(
        database ->
            database.query(
                "SELECT DISTINCT id FROM played_games WHERE seq IN (SELECT seq FROM game_status WHERE status <> 'counts') AND evidence <> '[]'",
                row -> reader.accept(row.getString(1))));
  }

  /** Writes a whole copy, as of one instant, into a folder that has none. */
  public void copyTo(Path folder) {
    file.backUpTo(folder.resolve(Database.FILE_NAME));
  }

  public RunNotes runNotes() {
    return new RunNotes(file);
  }

  @Override
  public void close() {
    file.close();
  }

  private List<GameRecord> select(String condition, @Nullable Object... values) {
    return file.read(database -> new GameScan(database).games(condition, values));
  }

  private void visit(Consumer<Database> reads) {
    file.read(
        database -> {
          reads.accept(database);
          return database;
        });
  }

  private static boolean hasDatabase(Path folder) {
    return Files.isRegularFile(folder.resolve(Database.FILE_NAME));
  }
}
