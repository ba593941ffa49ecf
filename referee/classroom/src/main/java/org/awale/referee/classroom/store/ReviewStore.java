package org.awale.referee.classroom.store;

import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.copies.SourceSummary;
import org.awale.referee.classroom.feedback.GameSide;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.store.Checksums;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.GameRows;
import org.awale.referee.tournament.store.Schema;
import org.awale.referee.tournament.store.Schema1;
import org.awale.referee.tournament.store.StoredJson;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/** What was found out about submissions: reviews of their games, and summaries of their sources. */
public final class ReviewStore {
  public static final String REVIEWS = "reviews";
  public static final String SOURCES = "source_summaries";

  public static final String TABLES =
      """
      CREATE TABLE reviews (seq INTEGER PRIMARY KEY, game INTEGER NOT NULL, side TEXT NOT NULL,
        costly_moves TEXT NOT NULL, UNIQUE (game, side));
      CREATE TABLE source_summaries (entry TEXT NOT NULL, version INTEGER NOT NULL,
        code_hash TEXT NOT NULL, untouched INTEGER NOT NULL, PRIMARY KEY (entry, version)) WITHOUT ROWID""";

  private final Database database;

  public ReviewStore(Database database) {
    this.database = database;
  }

  public static ReviewStore of(TournamentReader reader) {
    return reader.reviewStore();
  }

  public static ReviewStore of(TournamentWriter writer) {
    return writer.reviewStore();
  }

  /** Returns the reviews, also those of games that no longer count. */
  public List<Review> reviews() {
    return read(
        REVIEWS,
        "SELECT round, south, north, south_version, north_version, replay, side, costly_moves"
            + " FROM reviews JOIN played_games ON played_games.seq = game ORDER BY reviews.seq",
        row ->
            new Review(
                new GameSide(
                    GameRows.ref(row), Side.valueOf(row.getString(7).toUpperCase(Locale.ROOT))),
                ReviewJson.costlyMoves(row.getString(8))));
  }

  /** Returns the summaries, also those of versions that no longer play. */
  public List<SourceSummary> sources() {
    return read(
        SOURCES,
        "SELECT entry, version, code_hash, untouched FROM source_summaries",
        row ->
            new SourceSummary(
                row.getString(1), row.getInt(2), row.getString(3), row.getBoolean(4)));
  }

  /** Stores new reviews of committed games, all or none. */
  public void saveReviews(List<Review> reviews) {
    database.change(
        () -> {
          long before = database.number("SELECT max(seq) FROM reviews");
          database.executeForEach(
              "INSERT INTO reviews (game, side, costly_moves) SELECT seq, ?, ? FROM played_games"
                  + " WHERE (round, south, north, south_version, north_version, replay)"
                  + " = (?, ?, ?, ?, ?, ?)",
              reviews,
              ReviewStore::values);
          Checksums.add(database, REVIEWS, before);
        });
  }

  public void saveSources(List<SourceSummary> sources) {
    database.change(
        () -> {
          database.executeForEach(
              "INSERT OR REPLACE INTO source_summaries VALUES (?, ?, ?, ?)",
              sources,
              each ->
                  new Object[] {each.entry(), each.version(), each.codeHash(), each.untouched()});
          Checksums.update(database, SOURCES);
        });
  }

  private static Object[] values(Review review) {
    GameRef game = review.of().game();
    return new Object[] {
      review.of().side().name().toLowerCase(Locale.ROOT),
      StoredJson.format(review.costlyMoves()),
      game.key().round(),
      game.key().south(),
      game.key().north(),
      game.attempt().southVersion(),
      game.attempt().northVersion(),
      game.attempt().replay()
    };
  }

  private <T> List<T> read(String table, String query, Database.RowMapper<T> mapper) {
    return database.transaction(
        () -> {
          if (Schema.versionOf(database) == Schema1.VERSION) {
            return List.<T>of();
          }
          Checksums.verify(database, table);
          return database.list(query, mapper);
        });
  }
}
