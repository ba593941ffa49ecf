package org.awale.referee.tournament.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Lineup;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.OptionWarnings;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameResult;
import org.jspecify.annotations.Nullable;

/** Turns a game into a row of the table {@code played_games}, and back. */
public final class GameRows {
  private static final String REF_COLUMNS =
      "round, south, north, south_version, north_version, replay";
  private static final String BEFORE_DETAILS =
      REF_COLUMNS + ", south_id_name, north_id_name, " + Schema.PLAY_COLUMNS + ", option_warnings";
  private static final String COLUMNS = BEFORE_DETAILS + ", move_nodes, move_pvs";

  /** The SQL for a row's checksum. */
  static final String CHECKSUM = Checksums.of("seq, id, " + COLUMNS);

  static final String CHECKSUM_WITHOUT_DETAILS = Checksums.of("seq, id, " + BEFORE_DETAILS);

  public static final String INSERT =
      "INSERT INTO played_games ("
          + COLUMNS
          + ", id, seq, checksum) SELECT *, "
          + CHECKSUM
          + " FROM (SELECT ? AS "
          + COLUMNS.replace(", ", ", ? AS ")
          + ", ? AS id, (SELECT ifnull(max(seq), 0) + 1 FROM played_games) AS seq)";
  static final String SELECT =
      "SELECT "
          + COLUMNS
          + ", seq, id, checksum, checksum = "
          + CHECKSUM
          + " AS sound FROM played_games ";
  static final String SELECT_REFS = "SELECT " + REF_COLUMNS + ", seq FROM played_games";

  private static final String USUAL_START = Position.STARTPOS.toString();

  private GameRows() {}

  /** Returns the values for {@link #INSERT}. */
  public static @Nullable Object[] values(GameRecord game) {
    GameKey key = game.key();
    Attempt attempt = game.attempt();
    Outcome outcome = game.outcome();
    return new @Nullable Object[] {
      key.round(),
      key.south(),
      key.north(),
      attempt.southVersion(),
      attempt.northVersion(),
      attempt.replay(),
      game.idNames().south(),
      game.idNames().north(),
      game.start().toString(),
      game.moves(),
      outcome.score().south(),
      outcome.score().north(),
      outcome.winner().label(),
      outcome.termination().label(),
      game.startedAt().toEpochMilli(),
      game.host(),
      NumberList.format(game.notes(), MoveNote::micros),
      NumberList.format(game.notes(), MoveNote::score),
      NumberList.format(game.notes(), MoveNote::depth),
      EvidenceJson.format(game.evidence()),
      format(game.warnings()),
      game.notes().stream().anyMatch(note -> note.nodes() > 0)
          ? NumberList.format(game.notes(), MoveNote::nodes)
          : null,
      game.notes().stream().anyMatch(note -> !note.pv().isEmpty())
          ? StoredJson.format(game.notes().stream().map(MoveNote::pv).toList())
          : null,
      key.id()
    };
  }

  static String format(OptionWarnings warnings) {
    return warnings.equals(OptionWarnings.NONE) ? "" : StoredJson.format(warnings);
  }

  public static GameRecord read(ResultSet row) throws SQLException {
    GameRef ref = ref(row);
    String fen = row.getString(9);
    String warnings = row.getString(21);
    return new GameRecord(
        ref.key(),
        fen.equals(USUAL_START) ? Position.STARTPOS : Fen.parse(fen),
        row.getString(10),
        new Outcome(
            new Score(row.getInt(11), row.getInt(12)),
            Winner.parse(row.getString(13)),
            Termination.parse(row.getString(14))),
        notes(row),
        EvidenceJson.parse(row.getString(20)),
        Instant.ofEpochMilli(row.getLong(15)),
        row.getString(16),
        new Lineup(
            ref.attempt(),
            new IdNames(row.getString(7), row.getString(8)),
            warnings.isEmpty()
                ? OptionWarnings.NONE
                : StoredJson.parse(warnings, OptionWarnings.class)));
  }

  static GameResult result(ResultSet row) throws SQLException {
    return new GameResult(
        ref(row),
        Winner.parse(row.getString(13)),
        Termination.parse(row.getString(14)),
        row.getString(10).length(),
        GameResult.digest(row.getString(9), row.getString(10)));
  }

  static GameRef ref(ResultSet row) throws SQLException {
    return new GameRef(
        new GameKey(row.getInt(1), row.getString(2), row.getString(3)),
        new Attempt(row.getInt(4), row.getInt(5), row.getString(6)));
  }

  private static List<MoveNote> notes(ResultSet row) throws SQLException {
    NumberList micros = new NumberList(row.getBytes(17));
    NumberList scores = new NumberList(row.getBytes(18));
    NumberList depths = new NumberList(row.getBytes(19));
    NumberList nodes = Optional.ofNullable(row.getBytes(22)).map(NumberList::new).orElse(null);
    String[] pvs =
        Optional.ofNullable(row.getString(23))
            .map(json -> StoredJson.parse(json, String[].class))
            .orElse(null);
    List<MoveNote> notes = new ArrayList<>();
    while (micros.hasNext()) {
      notes.add(
          new MoveNote(
              micros.next(),
              (int) scores.next(),
              (int) depths.next(),
              nodes == null ? 0 : nodes.next(),
              pvs == null ? "" : pvs[notes.size()]));
    }
    if (scores.hasNext() || depths.hasNext()) {
      throw new IllegalArgumentException("the moves' arrays differ in length");
    }
    return notes;
  }
}
