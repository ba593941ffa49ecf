package org.awale.referee.report;

import static org.awale.referee.report.Figures.rounded;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Termination;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.SprtProgress;
import org.awale.referee.tournament.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as the pages read it. Each field is chosen by name: an entrant also holds paths.
 *
 * @param latest the games that ended last, the latest first
 */
public record TournamentJson(
    Standings standings, List<GameRecord> latest, boolean running, @Nullable Duration timeLeft)
    implements Json {
  public static final int LATEST_GAMES = 6;

  @Override
  public void writeTo(JsonWriter out) throws IOException {
    out.beginObject().name("formatVersion").value(FORMAT_VERSION);
    conditionFields(out, standings.manifest());
    out.name("played").value(standings.games());
    out.name("scheduled").value(standings.scheduled());
    out.name("running").value(running);
    out.name("secondsLeft").value(timeLeft == null ? null : (Long) timeLeft.toSeconds());
    out.name("duplicates").value(standings.duplicates());
    out.name("firstMove").beginObject();
    eloFields(out, standings.firstMove().elo(), standings.firstMove().eloMargin());
    out.endObject().name("standings").beginArray();
    for (Standing row : standings.rows()) {
      standing(out, row);
    }
    out.endArray();
    crosstable(out.name("crosstable"));
    sprt(out.name("sprt"), standings.sprt());
    GameJson.rows(out.name("latest"), latest);
    out.endObject();
  }

  private static void conditionFields(JsonWriter out, Manifest manifest) throws IOException {
    List<String> controls =
        manifest.entrants().stream().map(StoredEntry::timeControl).distinct().toList();
    out.name("name").value(manifest.name());
    out.name("format").value(manifest.conditions().format().label());
    out.name("rules").value(manifest.rules().ruleSet().label());
    out.name("timeControl").value(controls.size() == 1 ? controls.get(0) : null);
  }

  private static void standing(JsonWriter out, Standing row) throws IOException {
    Results results = row.results();
    out.beginObject().name("rank").value(row.rank());
    out.name("name").value(row.name());
    out.name("timeControl").value(row.entrant().timeControl());
    out.name("games").value(results.games());
    out.name("wins").value(results.wins());
    out.name("draws").value(results.draws());
    out.name("losses").value(results.losses());
    out.name("points").value(results.points());
    eloFields(out, row.elo(), row.eloMargin());
    out.name("forfeits").beginObject();
    for (Map.Entry<Termination, Integer> kind : row.forfeits().entrySet()) {
      out.name(kind.getKey().label()).value(kind.getValue());
    }
    out.endObject();
    boolean moved = row.time().moves() > 0;
    out.name("meanMoveMs").value(moved ? (Double) rounded(row.time().meanMillis(), 1) : null);
    out.name("longestMoveMs").value(moved ? (Double) rounded(row.time().longestMillis(), 1) : null);
    out.endObject();
  }

  private static void eloFields(JsonWriter out, double elo, double margin) throws IOException {
    out.name("elo").value(rounded(elo, 1)).name("eloMargin").value(rounded(margin, 1));
  }

  private void crosstable(JsonWriter out) throws IOException {
    out.beginArray();
    for (Standing row : standings.rows()) {
      out.beginArray();
      for (Standing column : standings.rows()) {
        Results cell = row.against(column.name());
        if (cell.games() == 0) {
          out.nullValue();
        } else {
          out.beginArray().value(cell.wins()).value(cell.draws()).value(cell.losses()).endArray();
        }
      }
      out.endArray();
    }
    out.endArray();
  }

  private static void sprt(JsonWriter out, SprtProgress.@Nullable State test) throws IOException {
    if (test == null) {
      out.nullValue();
      return;
    }
    out.beginObject();
    out.name("elo0").value(test.sprt().elo0()).name("elo1").value(test.sprt().elo1());
    out.name("lower").value(rounded(test.sprt().lowerBound(), 3));
    out.name("upper").value(rounded(test.sprt().upperBound(), 3));
    out.name("llr").value(rounded(test.llr(), 3));
    out.name("accepted")
        .value(
            switch (test.decision()) {
              case ACCEPT_H0 -> "H0";
              case ACCEPT_H1 -> "H1";
              case CONTINUE -> null;
            });
    out.name("curve").beginArray();
    for (SprtProgress.Point point : test.curve()) {
      out.beginArray().value(point.pairs()).value(rounded(point.llr(), 3)).endArray();
    }
    out.endArray().endObject();
  }
}
