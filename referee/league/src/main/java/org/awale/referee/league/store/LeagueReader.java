package org.awale.referee.league.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.classroom.store.ReviewJson;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.GameRows;
import org.awale.referee.tournament.store.GameScan;
import org.awale.referee.tournament.store.Schema;
import org.awale.referee.tournament.store.Settings;
import org.awale.referee.tournament.store.StoredJson;
import org.jspecify.annotations.Nullable;

/** Reads a league's database, also while the league runs. Any thread may call it. */
public final class LeagueReader implements AutoCloseable {
  private static final String OWN_SIDES = "SELECT seq FROM sides WHERE entry = ?1 AND ";
  private static final String OF_KINDS =
      "(?1 = '[]' OR forfeit IN (SELECT value FROM json_each(?1)))";
  private static final String PAGE = " ORDER BY seq DESC LIMIT ?2 OFFSET ?3";

  /** The end of an engine's stderr in one game. */
  public record Stderr(GameRecord game, String text) {}

  /** Something that the teacher did. */
  public record Action(long timeMs, String text) {}

  private final Database database;

  private LeagueReader(Database database) {
    this.database = database;
  }

  public static LeagueReader open(Path folder) {
    Path file = folder.resolve(LeagueSchema.FILE_NAME);
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          folder + " has no " + LeagueSchema.FILE_NAME + ". Name the league's folder with --out.");
    }
    Database database = Database.at(file, false);
    try {
      LeagueSchema.check(database);
      return new LeagueReader(database);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Does several reads that all see the league at one instant. */
  public <T> T atOneInstant(Supplier<T> reads) {
    return database.transaction(reads);
  }

  /** Reads all but the games and the files. The ratings are not fitted yet. */
  public LeagueFacts facts() {
    return atOneInstant(
        () -> {
          LeagueFacts facts = new LeagueFacts();
          LeagueSchema.entries(database).forEach(facts::put);
          LeagueSchema.versions(database).forEach(facts::put);
          database
              .list(
                  "SELECT json FROM challenges ORDER BY rowid",
                  row -> StoredJson.parse(row.getString(1), Challenge.class))
              .forEach(facts::add);
          database.query(
              "SELECT player, json FROM totals",
              row ->
                  facts.put(
                      row.getInt(1),
                      database.decode(
                          row, it -> StoredJson.parse(it.getString(2), VersionTotals.class))));
          database.query(
              "SELECT * FROM meetings ORDER BY player, opponent",
              row ->
                  facts
                      .ratings()
                      .add(
                          row.getInt(1),
                          row.getInt(2),
                          row.getInt(3),
                          row.getInt(4),
                          row.getInt(5),
                          row.getInt(6)));
          return facts;
        });
  }

  public Optional<String> setting(String key) {
    return atOneInstant(() -> new Settings(database).get(key));
  }

  public long games() {
    return atOneInstant(() -> database.number("SELECT max(seq) FROM played_games"));
  }

  public int lastRound() {
    return atOneInstant(() -> (int) database.number("SELECT max(round) FROM played_games"));
  }

  public PackedUpload upload(LeagueVersion version) {
    return first(
            "SELECT content FROM uploads WHERE player = ?",
            row -> new PackedUpload(version.fileName(), row.getBytes(1)),
            version.player())
        .orElseThrow(() -> database.damaged("the files of an upload are missing"));
  }

  /** Returns what the checks of a version found, in words. */
  public String report(int player) {
    return first("SELECT text FROM reports WHERE player = ?", row -> row.getString(1), player)
        .orElse("");
  }

  /** Returns the costly moves of a version, if its games have been judged. */
  public Optional<List<Review>> reviews(int player) {
    return first(
        "SELECT json FROM reviews WHERE player = ?",
        row -> ReviewJson.reviews(row.getString(1)),
        player);
  }

  public Set<Integer> reviewedPlayers() {
    return atOneInstant(
        () -> Set.copyOf(database.list("SELECT player FROM reviews", row -> row.getInt(1))));
  }

  public List<Action> latestActions(int limit) {
    return atOneInstant(
        () ->
            database.list(
                "SELECT time_ms, text FROM actions ORDER BY rowid DESC LIMIT ?",
                row -> new Action(row.getLong(1), row.getString(2)),
                limit));
  }

  /** Returns the two games of a round, or fewer. */
  public List<GameRecord> round(int round) {
    return select("WHERE round = ?", round);
  }

  /**
   * Returns the latest games that an entry lost on the board, with one version or, for 0, with any.
   */
  public List<GameRecord> losses(String entry, int version, int limit) {
    return latest(
        OWN_SIDES
            + "half_points = 0 AND forfeit = '' AND ?2 IN (0, version) ORDER BY seq DESC LIMIT ?3",
        entry,
        version,
        limit);
  }

  public List<GameRecord> forfeits(String entry, int limit) {
    return latest(OWN_SIDES + "forfeit <> '' ORDER BY seq DESC LIMIT ?2", entry, limit);
  }

  public List<Stderr> stderr(String entry) {
    return atOneInstant(
        () ->
            database.list(
                "SELECT seq, text FROM stderr WHERE entry = ? ORDER BY seq DESC",
                row -> new Stderr(select("WHERE seq = ?", row.getLong(1)).get(0), row.getString(2)),
                entry));
  }

  /** Returns a page of the games, the latest first. */
  public List<GameRecord> latest(GameFilter filter, long offset, int limit) {
    List<String> faults = filter.faults().stream().map(Termination::label).toList();
    if (filter.entry() == null && filter.opponent() == null) {
      return faults.isEmpty() && !filter.forfeitsOnly()
          ? select("ORDER BY seq DESC LIMIT ? OFFSET ?", limit, offset)
          : latest(
              "SELECT DISTINCT seq FROM sides INDEXED BY sides_that_forfeit WHERE forfeit <> '' AND "
                  + OF_KINDS
                  + PAGE,
              StoredJson.format(faults),
              limit,
              offset);
    }
    // Without an entry, the faults may be either side's.
    boolean eitherSide = filter.entry() == null;
    return latest(
        "SELECT seq FROM sides own WHERE entry = ?4 AND (?5 IS NULL OR ?5 IN (entry, opponent)) AND (has_forfeit OR NOT ?6) AND ("
            + OF_KINDS
            + " OR (?7 AND has_forfeit AND EXISTS (SELECT 1 FROM sides WHERE entry = own.opponent AND seq = own.seq AND "
            + OF_KINDS
            + ")))"
            + PAGE,
        StoredJson.format(faults),
        limit,
        offset,
        eitherSide ? filter.opponent() : filter.entry(),
        filter.opponent(),
        filter.forfeitsOnly(),
        eitherSide);
  }

  public long forfeitedGames() {
    return atOneInstant(
        () ->
            database.number(
                "SELECT count(DISTINCT seq) FROM sides INDEXED BY sides_that_forfeit WHERE forfeit <> ''"));
  }

  /** Writes a whole copy, as of one instant, into a folder that has none. */
  public void copyTo(Path folder) {
    database.execute(
        "VACUUM INTO ?", folder.resolve(LeagueSchema.FILE_NAME).toAbsolutePath().toString());
  }

  @Override
  public void close() {
    database.close();
  }

  private List<GameRecord> latest(String seqs, @Nullable Object... values) {
    return select("WHERE seq IN (" + seqs + ") ORDER BY seq DESC", values);
  }

  private List<GameRecord> select(String condition, @Nullable Object... values) {
    List<GameRecord> found = new ArrayList<>();
    database.change(
        () ->
            new GameScan(database, Schema.VERSION)
                .some(condition, row -> found.add(database.decode(row, GameRows::read)), values));
    return found;
  }

  private <T> Optional<T> first(String sql, Database.RowMapper<T> mapper, Object value) {
    return atOneInstant(() -> database.list(sql, mapper, value).stream().findFirst());
  }
}
