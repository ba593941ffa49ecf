package org.awale.referee.tournament.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.settings.match.StoredMatch;

/** The one writer of a results folder. Each change is one transaction, and deletes no fact. */
public final class TournamentWriter implements AutoCloseable {
  private static final int READER_PATIENCE_MILLIS = 5_000;

  private final Path folder;
  private final Database database;
  private final Settings settings;
  private final CommitQueue commits;
  private final Consumer<String> notices;
  private volatile Contest contest;

  private TournamentWriter(
      Path folder, Database database, Contest contest, Consumer<String> notices) {
    this.folder = folder;
    this.notices = notices;
    this.database = database;
    this.settings = new Settings(database);
    this.contest = contest;
    this.commits = new CommitQueue(this::commit);
  }

  /**
   * Opens or makes the database of a locked folder, and stores a contest in it: the stored one,
   * with whatever is new. A database of an earlier release is migrated first.
   *
   * @param replacing the ids of the entries that get a new version whose games are yet to be played
   * @param shared whether other machines may read it. SQLite's write-ahead log needs memory that
   *     all readers share, so there and on a network file system the rollback journal is used.
   */
  public static TournamentWriter open(
      FolderLock lock,
      Contest contest,
      Set<String> replacing,
      boolean shared,
      Consumer<String> notices) {
    Database database = Database.toWrite(lock.folder().resolve(Database.FILE_NAME));
    try {
      database.execute("PRAGMA synchronous = FULL");
      if (database.transaction(() -> migrateAndVerify(database))) {
        notices.accept(
            database.file()
                + " is now in this release's format, which earlier releases cannot read.");
      }
      database.execute(
          "PRAGMA journal_mode = "
              + (shared || Mounts.isOnNetwork(lock.folder()) ? "DELETE" : "WAL"));
      database.change(
          () -> {
            // The tables of a new database come in one commit with its tournament.
            Schema.FORMAT.bringUpToDate(database);
            ContestRows.write(database, contest);
            replacing.forEach(id -> new Settings(database).put(Settings.REPLACING + id, id));
            noteChange(database, contest);
            Checksums.updateAll(database);
          });
      return new TournamentWriter(lock.folder(), database, contest, notices);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Notes the tournament file, so that another run can take its entries from it. */
  public void noteFile(Path file) {
    try {
      Path from = folder.toRealPath();
      Path to =
          Objects.requireNonNull(file.toAbsolutePath().getParent())
              .toRealPath()
              .resolve(file.getFileName());
      Path path = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
      changeSettings(() -> settings.put(Settings.FILE, path.toString()));
    } catch (IOException e) {
      throw new RunFailure("cannot find " + file + " again: " + TextFiles.reason(e) + ".", e);
    }
  }

  /** Notes how a match's engines are started, so that one of its games can be played again. */
  public void noteMatch(StoredMatch match) {
    changeSettings(() -> settings.put(Settings.MATCH, StoredJson.format(match)));
  }

  /**
   * Notes how runs were confined, before their games are stored.
   *
   * @param builds by entries' ids, how each was built otherwise than as written
   */
  public void noteRuns(List<RunConfinement> runs, Map<String, List<String>> builds) {
    changeSettings(
        () -> {
          RunNotes.writeConfinement(database, runs);
          builds.forEach(
              (id, sentences) -> RunNotes.writeBuild(database, contest.entry(id), sentences));
        });
  }

  /** Stores records of a product's own, all or none. Any thread may call it. */
  public <T> void attach(Attachment<T> kind, List<T> records) {
    database.change(() -> kind.write(database, records));
  }

  /**
   * Takes a game, to be committed at once without holding up the caller. Any thread may call it.
   *
   * @throws RunFailure if games can no longer be stored
   */
  public void save(GameRecord game) {
    commits.add(game);
  }

  /** Stores pairings, but not before the games that they follow from. */
  public void save(List<Pairing> pairings) {
    commits.flush();
    Contest paired = contest.withPairings(pairings);
    database.change(
        () -> {
          ContestRows.writePairings(database, pairings);
          noteChange(database, paired);
          Stream.of(Checksums.PAIRINGS, Checksums.STATUSES, Checksums.SETTINGS)
              .forEach(table -> Checksums.update(database, table));
        });
    contest = paired;
  }

  /** Waits until every game is committed. */
  public void flush() {
    commits.flush();
    requireFile();
  }

  /** Waits until every game is committed, and notes that no replacement is under way. */
  public void complete() {
    flush();
    changeSettings(() -> settings.removeStartingWith(Settings.REPLACING));
  }

  /** Waits until every game is committed, and leaves them all in the database's own file. */
  @Override
  public void close() {
    try (database) {
      commits.finish();
      requireFile();
      copyLog();
      leaveLog(database);
    }
  }

  /**
   * Returns whether it migrated. New checksums would make damage look like data, so nothing is
   * written over any, and a migration that shows some is rolled back.
   */
  private static boolean migrateAndVerify(Database database) {
    if (Schema.FORMAT.versionOf(database) == DatabaseFormat.EMPTY) {
      return false;
    }
    boolean migrated = Schema.FORMAT.bringUpToDate(database);
    ContestRows.read(database);
    database.verifyStructure();
    new GameScan(database).all("", row -> {});
    return migrated;
  }

  private void changeSettings(Runnable change) {
    database.change(
        () -> {
          change.run();
          Checksums.update(database, Checksums.SETTINGS);
        });
  }

  private static void noteChange(Database database, Contest contest) {
    ContestRows.writeStatuses(database, contest, 0);
    new Settings(database).countRevision();
  }

  /** SQLite goes on writing to a file that has been deleted. */
  private void requireFile() {
    if (!Files.exists(database.file())) {
      throw new RunFailure(
          database.file()
              + " has gone, and the games with it. Bring the folder back, or run again to start afresh.");
    }
  }

  private void commit(List<GameRecord> games) {
    requireFile();
    database.change(
        () -> {
          long before = database.number("SELECT max(seq) FROM played_games");
          Checksums.changeRows(
              database,
              Checksums.GAMES,
              () -> database.executeForEach(GameRows.INSERT, games, GameRows::values),
              "seq > ?",
              before);
          // Only a merge brings games that do not simply count.
          if (games.stream()
              .map(GameRef::of)
              .anyMatch(
                  game ->
                      contest.status(game) != GameStatus.COUNTS
                          || contest.award(game).isPresent())) {
            Checksums.changeRows(
                database,
                Checksums.STATUSES,
                () -> ContestRows.writeStatuses(database, contest, before),
                "seq > ?",
                before);
          }
        });
  }

  /**
   * Copies the write-ahead log into the database. SQLite does so when the last connection closes,
   * but that may be a reader's, which cannot write.
   */
  private void copyLog() {
    database.execute("PRAGMA busy_timeout = " + READER_PATIENCE_MILLIS);
    boolean heldUp = database.number("PRAGMA wal_checkpoint(FULL)") != 0;
    if (heldUp) {
      notices.accept(
          "Another program is in the middle of reading "
              + database.file()
              + ", so the latest changes are only in "
              + Database.FILE_NAME
              + "-wal. Copy the two files together.");
    }
  }

  /** Takes the database of a folder out of write-ahead mode, unless it is in use or gone. */
  public static void leaveLog(Path folder) {
    if (Files.isWritable(folder.resolve(Database.FILE_NAME))) {
      try (Database database = Database.toWrite(folder.resolve(Database.FILE_NAME))) {
        leaveLog(database);
      } catch (RunFailure | InputException e) {
        // The run has said what is wrong with it.
      }
    }
  }

  /** A database with a write-ahead log cannot be read from a read-only folder. */
  private static void leaveLog(Database database) {
    try {
      database.execute("PRAGMA busy_timeout = 0");
      database.execute("PRAGMA journal_mode = DELETE");
    } catch (RunFailure e) {
      // Somebody is reading it. The games are committed either way.
    }
  }
}
