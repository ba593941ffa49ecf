package org.awale.referee.tournament.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;

/** Reads rows of games within one transaction, and passes on none that is damaged. */
public record GameScan(Database database) {
  /** Returns the games that a condition chooses. */
  public List<GameRecord> games(String condition, @Nullable Object... values) {
    List<GameRecord> found = new ArrayList<>();
    some(condition, row -> found.add(database.decode(row, GameRows::read)), values);
    return found;
  }

  /** Passes on the games that a condition chooses, and returns the sum of their checksums. */
  public long some(String condition, Database.RowHandler handler, @Nullable Object... values) {
    long[] sum = {0};
    database.query(
        GameRows.SELECT + condition,
        row -> {
          if (!row.getBoolean("sound")) {
            throw damaged(database, row);
          }
          sum[0] += row.getLong("checksum");
          handler.take(row);
        },
        values);
    return sum[0];
  }

  /** Passes on every game, and then makes sure that none was lost. */
  void all(String order, Database.RowHandler handler) {
    Checksums.verify(database, Checksums.GAMES, some(order, handler));
  }

  static InputException damaged(Database database, ResultSet row) throws SQLException {
    return database.damaged("the game with seq " + row.getLong("seq") + " is not as it was stored");
  }
}
