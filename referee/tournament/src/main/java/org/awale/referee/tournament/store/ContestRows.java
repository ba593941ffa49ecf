package org.awale.referee.tournament.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.Ruling;

/**
 * Keeps a contest: its manifest, and the tables {@code pairings}, {@code rulings} and {@code
 * game_status}.
 */
final class ContestRows {
  private ContestRows() {}

  /** Reads the contest, and refuses damage to anything but the games. */
  static Contest read(Database database) {
    Checksums.verifyFacts(database);
    return database.decode(() -> contest(database));
  }

  private static Contest contest(Database database) {
    List<Pairing> pairings =
        database.list(
            "SELECT stage, board, first, second, first_round, last_round, ruling FROM pairings",
            row ->
                new Pairing(
                    row.getInt(1),
                    row.getInt(2),
                    row.getString(3),
                    row.getString(4),
                    row.getInt(5),
                    row.getInt(6),
                    row.getString(7)));
    List<Ruling> rulings =
        database.list(
            "SELECT id, time_ms, kind, decision, reason FROM rulings",
            row ->
                new Ruling(
                    row.getString(1),
                    Instant.ofEpochMilli(row.getLong(2)),
                    StoredJson.parse(
                        row.getString(4),
                        Objects.requireNonNull(Decision.KINDS.get(row.getString(3)))),
                    row.getString(5)));
    return new Contest(ManifestRows.read(database), pairings, rulings);
  }

  /** Stores a contest's manifest and those of its rulings that are new. */
  static void write(Database database, Contest contest) {
    ManifestRows.write(database, contest);
    database.executeForEach(
        "INSERT OR IGNORE INTO rulings VALUES (?, ?, ?, ?, ?)",
        contest.rulings(),
        ruling ->
            new Object[] {
              ruling.id(),
              ruling.time().toEpochMilli(),
              ruling.decision().kind(),
              StoredJson.format(ruling.decision()),
              ruling.reason()
            });
  }

  static void writePairings(Database database, List<Pairing> pairings) {
    database.executeForEach(
        "INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?)",
        pairings,
        pairing ->
            new Object[] {
              pairing.stage(),
              pairing.board(),
              pairing.first(),
              pairing.second(),
              pairing.firstRound(),
              pairing.lastRound(),
              pairing.ruling()
            });
  }

  /** Notes, of the games after a sequence number, each that does not count or was awarded. */
  static void writeStatuses(Database database, Contest contest, long afterSeq) {
    database.execute("DELETE FROM game_status WHERE seq > ?", afterSeq);
    database.query(
        GameRows.SELECT_REFS + " WHERE seq > ?",
        row -> {
          GameRef game = GameRows.ref(row);
          GameStatus status = contest.status(game);
          Optional<Winner> award = contest.award(game);
          if (status != GameStatus.COUNTS || award.isPresent()) {
            database.execute(
                "INSERT INTO game_status VALUES (?, ?, ?)",
                row.getLong("seq"),
                status.label(),
                award.map(Winner::label).orElse(null));
          }
        },
        afterSeq);
  }
}
