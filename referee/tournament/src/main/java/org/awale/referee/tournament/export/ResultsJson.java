package org.awale.referee.tournament.export;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RatingJson;
import org.awale.referee.tournament.json.RulingJson;
import org.awale.referee.tournament.json.SprtJson;
import org.awale.referee.tournament.json.StandingJson;
import org.awale.referee.tournament.json.TieJson;
import org.awale.referee.tournament.json.TuningJson;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RuleKeys;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.TimeUse;
import org.awale.referee.tournament.text.MatchText;
import org.jspecify.annotations.Nullable;

/** Writes {@code results.json}, a game on each line. */
final class ResultsJson implements Export {
  private static final int FORMAT_VERSION = 1;
  private static final Gson GSON = Json.builder().disableHtmlEscaping().create();

  /** The keys before {@code games}. */
  record Head(
      int formatVersion,
      String name,
      String format,
      String rules,
      boolean playOut,
      int maxPlies,
      int rounds,
      @Nullable String adjudication,
      List<RunConfinement> confinement) {}

  record GameRow(
      @Flattened Scheduled scheduled,
      @Flattened Play play,
      String winner,
      String termination,
      String host,
      List<Integer> versions,
      List<String> idNames,
      String playedWinner,
      List<Integer> rulings) {}

  record Scheduled(String id, int round, String south, String north) {}

  record Play(String fen, String moves, int openingPlies, List<Integer> score) {}

  record StandingRow(
      @Flattened StandingJson standing,
      @Nullable Double losOverNext,
      double meanMoveMs,
      double longestMoveMs,
      Map<String, Double> pointsAgainst,
      List<Warning> warnings) {}

  record Warning(String option, String text) {}

  /** The keys after {@code standings}. One without a value is left out. */
  record Tail(
      long scheduledGames,
      long duplicateGames,
      RatingJson firstMove,
      @Nullable Test sprt,
      @Nullable TuningJson tune,
      List<EntryRow> entries,
      List<RulingJson> rulings,
      @Nullable List<TieJson> pairings) {}

  record Test(
      @Flattened SprtJson.Terms terms,
      double alpha,
      double beta,
      List<Long> pairs,
      double llr,
      String result) {}

  record EntryRow(
      String id,
      String name,
      String kind,
      boolean candidate,
      boolean withdrawn,
      List<VersionRow> versions) {}

  record VersionRow(int version, String fingerprint, String timeControl) {}

  private final Contest contest;
  private final ExportFile file;
  private final JsonWriter json;

  ResultsJson(Path folder, Contest contest, List<RunConfinement> runs) throws IOException {
    this.contest = contest;
    file = new ExportFile(folder.resolve("results.json"));
    json = new JsonWriter(file.writer());
    json.setIndent("  ");
    json.beginObject();
    Manifest manifest = contest.manifest();
    Rules rules = manifest.rules();
    writeKeys(
        new Head(
            FORMAT_VERSION,
            manifest.name(),
            manifest.conditions().format(),
            RuleKeys.words(rules),
            rules.playOut(),
            rules.maxPlies(),
            manifest.rounds(),
            manifest.conditions().byKey().get(Conditions.ADJUDICATION),
            runs));
    json.name("games").beginArray();
  }

  @Override
  public void add(RuledGame game) throws IOException {
    GameRecord played = game.played();
    StringBuilder line = new StringBuilder();
    GSON.toJson(
        new GameRow(
            new Scheduled(
                game.key().id(), game.key().round(), game.south().name(), game.north().name()),
            new Play(
                played.start().toString(),
                played.moves(),
                played.openingPlies(),
                GameJson.seeds(played.outcome())),
            game.winner().label(),
            played.outcome().termination().label(),
            played.host(),
            GameJson.versions(game),
            GameJson.idNames(game),
            played.outcome().winner().label(),
            RulingJson.numbers(contest, game.rulings())),
        line);
    json.jsonValue(line.toString());
  }

  @Override
  public void finish(Standings standings) throws IOException {
    json.endArray().name("standings").beginArray();
    for (Standing row : standings.rows()) {
      GSON.getAdapter(StandingRow.class).write(json, row(standings, row));
    }
    json.endArray();
    writeKeys(
        new Tail(
            standings.scheduled(),
            standings.totals().duplicates(),
            RatingJson.of(standings.totals().firstMove()).rounded(),
            Optional.ofNullable(standings.sprt())
                .map(state -> test(state, standings.isComplete()))
                .orElse(null),
            TuningJson.of(standings),
            contest.manifest().entries().stream().map(this::entry).toList(),
            RulingJson.all(contest),
            standings.format().pairsByResults() && standings.tuning() == null
                ? TieJson.all(standings)
                : null));
    json.endObject();
    file.writer().write('\n');
    file.publish();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** The games are too many to hold, so the file's object is written in parts. */
  private void writeKeys(Record part) throws IOException {
    for (Map.Entry<String, JsonElement> key : GSON.toJsonTree(part).getAsJsonObject().entrySet()) {
      if (!key.getValue().isJsonNull()) {
        GSON.getAdapter(JsonElement.class).write(json.name(key.getKey()), key.getValue());
      }
    }
  }

  private static StandingRow row(Standings standings, Standing row) {
    Map<String, Double> pointsAgainst = new TreeMap<>();
    for (Standing opponent : standings.rows()) {
      Results results = standings.between(row, opponent);
      if (results.games() > 0) {
        pointsAgainst.put(opponent.name(), results.points());
      }
    }
    TimeUse time = row.conduct().time();
    return new StandingRow(
        StandingJson.of(row).rounded(),
        Optional.ofNullable(row.rating().losOverNext())
            .map(los -> Figures.rounded(los, 4))
            .orElse(null),
        Figures.rounded(time.meanMillis(), 3),
        time.longestMillis(),
        pointsAgainst,
        row.conduct().warnings().stream()
            .map(warning -> new Warning(warning.option(), warning.text()))
            .toList());
  }

  private EntryRow entry(StoredEntry entry) {
    return new EntryRow(
        entry.id(),
        contest.name(entry.id()),
        entry.kind().label(),
        entry.candidate(),
        contest.isWithdrawn(entry.id()),
        entry.versions().stream()
            .map(
                version ->
                    new VersionRow(version.number(), version.digest(), version.timeControl()))
            .toList());
  }

  private Test test(SprtProgress.State state, boolean complete) {
    Sprt sprt = state.sprt();
    return new Test(
        SprtJson.Terms.of(sprt, contest),
        sprt.alpha(),
        sprt.beta(),
        state.pairs().counts(),
        Figures.rounded(state.llr(), 4),
        MatchText.accepted(state).orElse(complete || state.stalled() ? "inconclusive" : "running"));
  }
}
