package org.awale.referee.tournament.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads rows of games within one transaction, and passes on none that is damaged. */
public final class GameScan {
  private final Database database;
  private final String select;
  private final boolean hasChecksums;
  private final GameCheck check;
  private boolean structureVerified;

  /**
   * Takes the schema's version. With version 1, the database must show its tables as those of
   * version 2.
   */
  public GameScan(Database database, int version) {
    this.database = database;
    this.select =
        version > Schema.WITHOUT_DETAILS ? GameRows.SELECT : GameRows.SELECT_WITHOUT_DETAILS;
    this.hasChecksums = version > Schema1.VERSION;
    this.check =
        hasChecksums
            ? GameCheck.BY_CHECKSUM
            : GameCheck.byReplay(database.decode(() -> ManifestRows.read(database)));
  }

  /** Passes on the games that a condition chooses, and returns the sum of their checksums. */
  public long some(String condition, Database.RowHandler handler, @Nullable Object... values) {
    long[] sum = {0};
    database.query(
        select + condition,
        row -> {
          requireSound(row);
          sum[0] += row.getLong("checksum");
          handler.take(row);
        },
        values);
    return sum[0];
  }

  /** Passes on every game, and then makes sure that none was lost. */
  void all(String order, Database.RowHandler handler) {
    long sum = some(order, handler);
    if (hasChecksums) {
      Checksums.verify(database, Checksums.GAMES, sum);
    } else {
      verifyStructure();
    }
  }

  /** Has SQLite check the whole file, unless this scan has done so. */
  void verifyStructure() {
    if (!structureVerified) {
      database.verifyStructure();
      structureVerified = true;
    }
  }

  private void requireSound(ResultSet row) throws SQLException {
    if (!database.decode(row, check::isSound)) {
      throw database.damaged(
          "the game with seq " + row.getLong("seq") + " is not as it was stored");
    }
  }
}
