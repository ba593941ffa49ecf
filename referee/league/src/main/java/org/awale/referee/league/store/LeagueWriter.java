package org.awale.referee.league.store;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.league.model.Assistant;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Meeting;
import org.awale.referee.league.model.Publication;
import org.awale.referee.league.model.SentMail;
import org.awale.referee.league.model.TeacherAction;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.GameRows;
import org.awale.referee.tournament.store.Mounts;
import org.awale.referee.tournament.store.Settings;
import org.awale.referee.tournament.store.StoredJson;

/**
 * The one writer of a league's database. The uploads are in it too, so one commit makes an upload
 * safe and one copy is a backup. What it has committed survives a power cut.
 */
public final class LeagueWriter implements AutoCloseable {
  private static final int GAMES_WITH_STDERR = 10;

  /** Past this size, the write-ahead log is cut back after a large upload. */
  private static final int LOG_BYTES = 8 << 20;

  private final Database database;

  private LeagueWriter(Database database) {
    this.database = database;
  }

  public static LeagueWriter open(FolderLock lock) {
    if (Files.exists(lock.folder().resolve(Database.FILE_NAME))) {
      throw new InputException(
          lock.folder() + " holds a tournament. Give the league another folder with --out.");
    }
    Database database = Database.toWrite(lock.folder().resolve(LeagueSchema.FILE_NAME));
    try {
      LeagueSchema.FORMAT.bringUpToDate(database);
      database.execute(
          "PRAGMA journal_mode = " + (Mounts.isOnNetwork(lock.folder()) ? "DELETE" : "WAL"));
      database.execute("PRAGMA synchronous = FULL");
      database.execute("PRAGMA journal_size_limit = " + LOG_BYTES);
      return new LeagueWriter(database);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Does writes in one commit. A game or a version is several rows, and is whole only in one. */
  public void together(Runnable writes) {
    database.change(writes);
  }

  public void putSetting(String key, String value) {
    new Settings(database).put(key, value);
  }

  public void put(Optional<Publication> publication) {
    putSetting(LeagueSchema.PUBLICATION, publication.map(StoredJson::format).orElse(""));
  }

  public void put(LeagueEntry entry) {
    database.execute(
        "INSERT INTO entries (id, json) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET json = excluded.json",
        entry.id(),
        StoredJson.format(entry));
  }

  /** Stores a version, and removes its files and its review if it no longer keeps them. */
  public void put(LeagueVersion version) {
    database.execute(
        "INSERT OR REPLACE INTO versions VALUES (?, ?)",
        version.player(),
        StoredJson.format(version));
    if (!version.kept()) {
      Stream.of("uploads", "reviews")
          .forEach(
              table ->
                  database.execute("DELETE FROM " + table + " WHERE player = ?", version.player()));
    }
  }

  public void putUpload(int player, byte[] content) {
    database.execute("INSERT INTO uploads VALUES (?, ?)", player, content);
  }

  public void copyUpload(int from, int to) {
    database.execute(
        "INSERT INTO uploads SELECT ?, content FROM uploads WHERE player = ?", to, from);
  }

  public void putReport(int player, CheckReport report) {
    database.execute(
        "INSERT OR REPLACE INTO reports VALUES (?, ?)", player, report.json().toString());
  }

  public void putReviews(int player, List<Review> reviews) {
    database.execute(
        "INSERT OR REPLACE INTO reviews VALUES (?, ?)", player, StoredJson.format(reviews));
  }

  public void add(Challenge challenge) {
    database.execute("INSERT INTO challenges VALUES (?)", StoredJson.format(challenge));
  }

  public void add(TeacherAction action) {
    database.execute(
        "INSERT INTO actions VALUES (?, ?, ?, ?)",
        action.timeMs(),
        action.lead(),
        action.deadline(),
        action.by().assistant());
  }

  public void add(Extension extension) {
    database.execute(
        "INSERT INTO extensions VALUES (?, ?, ?)",
        extension.number(),
        extension.entry(),
        extension.deadlineMs());
  }

  public void undo(Extension extension) {
    database.execute("INSERT INTO undone_extensions VALUES (?)", extension.number());
  }

  public void add(Assistant assistant) {
    database.execute(
        "INSERT INTO assistants VALUES (?, ?, ?)",
        assistant.id(),
        assistant.name(),
        assistant.linkHash());
  }

  public void remove(Assistant assistant) {
    database.execute("DELETE FROM assistants WHERE id = ?", assistant.id());
  }

  public void add(SentMail mail) {
    database.execute("INSERT INTO mails VALUES (?)", StoredJson.format(mail));
  }

  /** One side of a game that is being stored, with its version's totals after it. */
  public record GameSideRow(int player, VersionTotals totals, String stderr) {}

  public void add(GameRecord game, GameSideRow south, GameSideRow north) {
    database.execute(GameRows.INSERT, GameRows.values(game));
    long seq = database.number("SELECT last_insert_rowid()");
    addSide(game, seq, Side.SOUTH, south);
    addSide(game, seq, Side.NORTH, north);
    Meeting played = Meeting.of(south.player, north.player, game.outcome().winner());
    Meeting meeting = south.player > north.player ? played : played.reversed();
    database.execute(
        """
        INSERT INTO meetings VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
        SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5, both_forfeited = both_forfeited + ?6""",
        meeting.player(),
        meeting.opponent(),
        meeting.rated().wins(),
        meeting.rated().draws(),
        meeting.rated().losses(),
        meeting.bothForfeited());
  }

  /** Returns the bytes of the pages that hold something. SQLite reuses the others. */
  public long bytesInUse() {
    return database.transaction(
        () ->
            database.number(
                "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"));
  }

  @Override
  public void close() {
    database.close();
  }

  private void addSide(GameRecord game, long seq, Side side, GameSideRow row) {
    String entry = game.key().name(side);
    String forfeit =
        game.evidence().stream()
            .filter(evidence -> evidence.side() == side)
            .map(evidence -> evidence.termination().label())
            .findFirst()
            .orElse("");
    database.execute(
        "INSERT INTO sides VALUES (?, ?, ?, ?, ?, ?, ?)",
        entry,
        seq,
        game.attempt().version(side),
        game.key().name(side.opponent()),
        game.outcome().winner().halfPoints(side),
        forfeit,
        !game.evidence().isEmpty());
    database.execute(
        "INSERT OR REPLACE INTO totals VALUES (?, ?)", row.player, StoredJson.format(row.totals));
    if (!row.stderr.isBlank()) {
      database.execute("INSERT INTO stderr VALUES (?, ?, ?)", entry, seq, row.stderr);
      database.execute(
          "DELETE FROM stderr WHERE entry = ?1 AND seq NOT IN (SELECT seq FROM stderr WHERE entry = ?1 ORDER BY seq DESC LIMIT ?2)",
          entry,
          GAMES_WITH_STDERR);
    }
  }
}
