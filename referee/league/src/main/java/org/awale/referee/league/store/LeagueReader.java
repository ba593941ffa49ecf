package org.awale.referee.league.store;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.league.model.Assistant;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Meeting;
import org.awale.referee.league.model.Publication;
import org.awale.referee.league.model.SentMail;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.model.TeacherAction;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.SideSplit;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.DatabaseReader;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.GameScan;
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

  private final DatabaseReader file;

  private LeagueReader(DatabaseReader file) {
    this.file = file;
  }

  public static LeagueReader open(Path folder) {
    Path file = folder.resolve(LeagueSchema.FILE_NAME);
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          folder + " has no " + LeagueSchema.FILE_NAME + ". Name the league's folder with --out.");
    }
    DatabaseReader reader = new DatabaseReader(file, LeagueSchema.FORMAT);
    try {
      if (reader.isEmpty()) {
        throw new InputException(file + " " + LeagueSchema.NO_LEAGUE);
      }
      return new LeagueReader(reader);
    } catch (RuntimeException e) {
      reader.close();
      throw e;
    }
  }

  /** Does several reads that all see the league at one instant. */
  public <T> T atOneInstant(Supplier<T> reads) {
    return file.read(database -> reads.get());
  }

  public LeagueFacts facts() {
    return file.read(
        database ->
            new LeagueFacts(
                database.list(
                    "SELECT json FROM entries ORDER BY place",
                    row -> StoredJson.parse(row.getString(1), LeagueEntry.class)),
                database.list(
                    "SELECT json FROM versions ORDER BY player",
                    row ->
                        StoredJson.parse(
                            row.getString(1), LeagueVersion.class, "anchor", "replaced")),
                database.list(
                    "SELECT json FROM challenges ORDER BY rowid",
                    row -> StoredJson.parse(row.getString(1), Challenge.class))));
  }

  public LeagueResults results() {
    return file.read(
        database ->
            LeagueResults.of(
                database
                    .list(
                        "SELECT player, json FROM totals",
                        row ->
                            Map.entry(
                                row.getInt(1),
                                StoredJson.parse(row.getString(2), VersionTotals.class)))
                    .stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                database.list(
                    "SELECT * FROM meetings",
                    row ->
                        new Meeting(
                            row.getInt(1),
                            row.getInt(2),
                            new Results(row.getInt(3), row.getInt(4), row.getInt(5)),
                            row.getInt(6)))));
  }

  public Optional<String> setting(String key) {
    return file.read(database -> new Settings(database).get(key));
  }

  public Optional<Publication> publication() {
    return first(
        "SELECT value FROM settings WHERE key = ? AND value <> ''",
        row -> StoredJson.parse(row.getString(1), Publication.class, "points"),
        LeagueSchema.PUBLICATION);
  }

  public int lastRound() {
    return file.read(database -> (int) database.number("SELECT max(round) FROM played_games"));
  }

  public PackedUpload upload(LeagueVersion version) {
    return first(
            "SELECT content FROM uploads WHERE player = ?",
            row -> new PackedUpload(version.origin().fileName(), row.getBytes(1)),
            version.player())
        .orElseThrow(
            () -> file.read(database -> database.damaged("the files of an upload are missing")));
  }

  public CheckReport report(int player) {
    return first(
            "SELECT json FROM reports WHERE player = ?",
            row -> CheckReport.parse(JsonParser.parseString(row.getString(1))),
            player)
        .orElse(CheckReport.NONE);
  }

  /** Returns the costly moves of a version, if its games have been judged. */
  public Optional<List<Review>> reviews(int player) {
    return first(
        "SELECT json FROM reviews WHERE player = ?",
        row -> List.of(StoredJson.parse(row.getString(1), Review[].class)),
        player);
  }

  public Set<Integer> reviewedPlayers() {
    return file.read(
        database -> Set.copyOf(database.list("SELECT player FROM reviews", row -> row.getInt(1))));
  }

  public List<TeacherAction> latestActions(int limit) {
    return file.read(
        database ->
            database.list(
                "SELECT time_ms, text, deadline, assistant FROM actions ORDER BY rowid DESC LIMIT ?",
                row ->
                    new TeacherAction(
                        row.getLong(1),
                        new Staff(row.getString(4)),
                        row.getString(2),
                        row.getString(3)),
                limit));
  }

  public Extensions extensions() {
    return file.read(
        database ->
            new Extensions(
                database.list(
                    "SELECT number, entry, deadline_ms FROM extensions ORDER BY number",
                    row -> new Extension(row.getInt(1), row.getString(2), row.getLong(3))),
                Set.copyOf(
                    database.list("SELECT number FROM undone_extensions", row -> row.getInt(1)))));
  }

  public List<Assistant> assistants() {
    return file.read(
        database ->
            database.list(
                "SELECT id, name, link_hash FROM assistants ORDER BY rowid",
                row -> new Assistant(row.getString(1), row.getString(2), row.getString(3))));
  }

  public List<SentMail> mails() {
    return file.read(
        database ->
            database.list(
                "SELECT json FROM mails ORDER BY rowid",
                row -> StoredJson.parse(row.getString(1), SentMail.class)));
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

  /** Returns some of the games between two versions, counted from their first. */
  public List<GameRecord> between(
      LeagueVersion version, LeagueVersion opponent, int offset, int limit) {
    return select(
        "WHERE seq IN (SELECT seq FROM sides own WHERE entry = ? AND version = ? AND opponent = ? AND EXISTS"
            + " (SELECT 1 FROM sides WHERE entry = own.opponent AND seq = own.seq AND version = ?)"
            + " ORDER BY seq LIMIT ? OFFSET ?) ORDER BY seq",
        version.entry(),
        version.number(),
        opponent.entry(),
        opponent.number(),
        limit,
        offset);
  }

  public SideSplit sides(LeagueVersion version) {
    // A version plays its predecessor too, so the entry alone does not tell the side.
    List<Map.Entry<Side, Integer>> games =
        file.read(
            database ->
                database.list(
                    "SELECT south = entry AND south_version = version, half_points FROM sides JOIN played_games USING (seq) WHERE entry = ? AND version = ?",
                    row -> Map.entry(row.getBoolean(1) ? Side.SOUTH : Side.NORTH, row.getInt(2)),
                    version.entry(),
                    version.number()));
    SideSplit split = SideSplit.NONE;
    for (Map.Entry<Side, Integer> game : games) {
      split = split.plus(game.getKey(), game.getValue());
    }
    return split;
  }

  public List<Stderr> stderr(String entry) {
    return file.read(
        database ->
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
        "SELECT seq FROM sides own WHERE entry = ?4 AND (?5 IS NULL OR ?5 IN (entry, opponent)) AND (has_forfeit OR NOT ?6)"
            + " AND (half_points = 0 OR NOT ?8) AND ("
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
        eitherSide,
        filter.lostOnly());
  }

  public long forfeitedGames() {
    return file.read(
        database ->
            database.number(
                "SELECT count(DISTINCT seq) FROM sides INDEXED BY sides_that_forfeit WHERE forfeit <> ''"));
  }

  /** Writes a whole copy, as of one instant, into a folder that has none. */
  public void copyTo(Path folder) {
    file.backUpTo(folder.resolve(LeagueSchema.FILE_NAME));
  }

  @Override
  public void close() {
    file.close();
  }

  private List<GameRecord> latest(String seqs, @Nullable Object... values) {
    return select("WHERE seq IN (" + seqs + ") ORDER BY seq DESC", values);
  }

  private List<GameRecord> select(String condition, @Nullable Object... values) {
    return file.read(database -> new GameScan(database).games(condition, values));
  }

  private <T> Optional<T> first(String sql, Database.RowMapper<T> mapper, Object value) {
    return file.read(database -> database.list(sql, mapper, value).stream().findFirst());
  }
}
