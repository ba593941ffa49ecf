package org.awale.referee.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Termination;
import org.awale.referee.tournament.GameSink;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.RunFailure;

/** The one writer of a results folder. */
public final class TournamentWriter implements GameSink, AutoCloseable {
  private static final Pattern NETWORK_FILE_SYSTEM =
      Pattern.compile(
          "nfs.*|cifs|smb.*|lustre|gpfs|beegfs|ceph|afs|9p|panfs|wekafs|virtiofs|fuse.*");

  private final Database database;
  private final CommitQueue commits;

  private TournamentWriter(Database database) {
    this.database = database;
    this.commits = new CommitQueue(database);
  }

  /**
   * Opens or makes the database of a locked folder.
   *
   * @param shared whether other machines may read it. SQLite's write-ahead log needs memory that
   *     all readers share, so there and on a network file system the rollback journal is used.
   */
  public static TournamentWriter open(FolderLock lock, boolean shared) {
    Database database = new Database(lock.folder(), true);
    try {
      Schema.exists(database);
      database.execute(
          "PRAGMA journal_mode = " + (shared || isOnNetwork(lock.folder()) ? "DELETE" : "WAL"));
      database.execute("PRAGMA synchronous = FULL");
      return new TournamentWriter(database);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  public Optional<Manifest> manifest() {
    return Schema.exists(database) ? Optional.of(ManifestRows.read(database)) : Optional.empty();
  }

  public int lastRoundPlayed() {
    return (int) database.number("SELECT max(round) FROM games");
  }

  /**
   * Stores the manifest, and in the same commit sets aside the games of the entries that it
   * replaces.
   */
  public void begin(Manifest manifest, Set<String> replaced) {
    database.transaction(
        () -> {
          if (!Schema.exists(database)) {
            Schema.create(database);
          }
          for (String name : replaced) {
            setAside("? IN (south, north)", name);
          }
          ManifestRows.write(database, manifest);
          return manifest;
        });
  }

  /** Sets aside the games that an engine lost by not starting. */
  public void setAsideNoStarts() {
    database.transaction(
        () -> {
          setAside("termination = ?", Termination.NO_START.label());
          return true;
        });
  }

  /** Returns the entries that were replaced by a run that did not get to its end. */
  public Set<String> replacing() {
    Set<String> names = new HashSet<>();
    if (Schema.exists(database)) {
      database.query(
          "SELECT value FROM settings WHERE key GLOB 'replacing *'",
          row -> names.add(row.getString(1)));
    }
    return names;
  }

  public void markReplacing(Set<String> names) {
    for (String name : names) {
      database.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", "replacing " + name, name);
    }
  }

  /** Waits until every game is committed, and notes that no replacement is under way. */
  public void complete() {
    finish();
    database.execute("DELETE FROM settings WHERE key GLOB 'replacing *'");
  }

  @Override
  public void save(GameRecord game) {
    commits.add(game);
  }

  /** Waits until every game is committed. No more can be saved. */
  public void finish() {
    commits.finish();
  }

  /** Waits until every game is committed, and leaves the database as a single file. */
  @Override
  public void close() {
    try (database) {
      commits.finish();
      leaveLog();
    }
  }

  private void setAside(String condition, String value) {
    database.execute("INSERT INTO replaced_games SELECT * FROM games WHERE " + condition, value);
    database.execute("DELETE FROM games WHERE " + condition, value);
  }

  /** A database with a write-ahead log cannot be read from a read-only folder. */
  private void leaveLog() {
    try {
      database.execute("PRAGMA busy_timeout = 0");
      database.execute("PRAGMA journal_mode = DELETE");
    } catch (RunFailure e) {
      // Somebody is reading it. The games are committed either way.
    }
  }

  private static boolean isOnNetwork(Path folder) {
    try {
      return NETWORK_FILE_SYSTEM.matcher(Files.getFileStore(folder).type()).matches();
    } catch (IOException e) {
      return true;
    }
  }
}
