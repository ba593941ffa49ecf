package org.awale.referee.league.pages;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.CostlyMoveText;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.play.CostliestMoves;
import org.awale.referee.league.play.LeagueGames;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.stats.AnchoredRatings;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.text.EvidenceText;
import org.jspecify.annotations.Nullable;

/** What a student's own page shows. Of others it has only what the public page has. */
public record StudentPage(LeagueState state, UploadQueue uploads, PublicPages names) {
  private static final int LOSSES = 20;
  private static final int FORFEITS = 5;
  private static final int COSTLY_MOVES = 3;

  /** Takes in {@code closed} why nothing can be uploaded or chosen now, or null. */
  record PageJson(
      String league,
      String name,
      String alias,
      String timeControl,
      @Nullable String deadline,
      boolean acceptsLate,
      @Nullable String closed,
      LimitsJson limits,
      List<VersionJson> versions,
      @Nullable ComparisonJson comparison,
      List<PublicPages.RungJson> rungs,
      List<String> opponents,
      List<ChallengeJson> challenges,
      List<GameJson.Row> losses,
      List<NoteJson> forfeits,
      List<NoteJson> stderr,
      List<NoteJson> costlyMoves) {}

  record LimitsJson(
      int uploadMiB,
      int uploadsPerHour,
      int versionsKept,
      int challengesLeft,
      int challengeGames) {}

  /** The playing version against the one that it replaced. */
  record ComparisonJson(
      int newer, int older, double elo, double eloMargin, double chanceBetter, boolean settled) {}

  record ChallengeJson(String opponent, int version, String askedAt, int gamesLeft) {}

  /** Some text about a game, and the ply at which to open it. */
  record NoteJson(GameJson.Row game, int version, int ply, String text) {}

  /** Takes in {@code outcome} a sentence on what plays now. */
  record CheckedJson(VersionJson version, String report, String outcome) {}

  private record Games(
      List<GameRecord> losses, List<GameRecord> forfeits, List<LeagueReader.Stderr> stderr) {}

  String json(String id) {
    LeagueReader reader = state.reader;
    Games games =
        reader.atOneInstant(
            () ->
                new Games(
                    reader.losses(id, 0, LOSSES),
                    reader.forfeits(id, FORFEITS),
                    reader.stderr(id)));
    List<NoteJson> costly = costlyMoves(id);
    PageJson page;
    synchronized (state) {
      LeagueEntry entry = state.facts.entry(id);
      LeagueConfig config = state.config;
      page =
          new PageJson(
              config.games().name(),
              entry.name(),
              entry.alias(),
              config.timeControl().toString(),
              config.deadlineOf(entry).map(Instant::toString).orElse(null),
              config.acceptsLate(),
              uploads.whyClosed(entry).orElse(null),
              new LimitsJson(
                  config.quotas().uploadMib(),
                  config.quotas().uploadsPerHour(),
                  LeagueConfig.Quotas.VERSIONS_KEPT,
                  challengesLeft(entry),
                  Challenge.GAMES),
              state.facts.versionsOf(id).stream()
                  .map(version -> VersionJson.of(version, state, uploads))
                  .toList(),
              comparison(entry).orElse(null),
              names.rungs(),
              opponents(entry).map(LeagueEntry::alias).sorted().toList(),
              recentChallenges(entry).map(this::challenge).toList(),
              games.losses.stream().map(names::row).toList(),
              games.forfeits.stream()
                  .map(game -> output(id, game, game.moves().length(), evidence(id, game)))
                  .toList(),
              games.stderr.stream().map(tail -> output(id, tail.game(), 0, tail.text())).toList(),
              costly);
    }
    return Json.text(page);
  }

  String json(LeagueVersion version) {
    return Json.text(
        new CheckedJson(
            VersionJson.of(version, state, uploads),
            state.reader.report(version.player()),
            outcome(version.player())));
  }

  /** Says what has become of an upload, and what plays now. */
  String outcome(int player) {
    synchronized (state) {
      LeagueVersion version = state.facts.version(player);
      LeagueEntry entry = state.facts.entry(version.entry());
      String name = "Version " + version.number();
      String playing =
          entry.plays()
              ? " Version " + entry.chosen() + " goes on playing."
              : " No version of yours is playing.";
      return switch (uploads.statusOf(version)) {
        case "passed" ->
            entry.plays() && entry.chosen() == version.number()
                ? name
                    + " now plays, as "
                    + entry.alias()
                    + "."
                    + (state.config.isLate(entry, version.uploadedMs())
                        ? " It came after the deadline, and is marked late."
                        : "")
                : name + " has passed." + playing;
        case "failed" -> name + " has failed, and does not play." + playing;
        case "postponed" ->
            name
                + " is stored, but the server cannot check it now. That is not your fault: it is tried again by itself, and your teacher can see why.";
        default -> name + " is stored, and waits for its checks.";
      };
    }
  }

  Stream<LeagueEntry> opponents(LeagueEntry entry) {
    return state.facts.entries().stream()
        .filter(other -> other.plays() && !other.id().equals(entry.id()));
  }

  int challengesLeft(LeagueEntry entry) {
    return (int)
        Math.max(0, state.config.quotas().challengesPerDay() - recentChallenges(entry).count());
  }

  private Stream<Challenge> recentChallenges(LeagueEntry entry) {
    long dayAgo = state.clock.millis() - Duration.ofDays(1).toMillis();
    return state.facts.challengesOf(entry.id()).stream()
        .filter(challenge -> challenge.askedMs() > dayAgo);
  }

  private ChallengeJson challenge(Challenge challenge) {
    return new ChallengeJson(
        names.name(state.facts.version(challenge.opponent()).entry()),
            state.facts.version(challenge.player()).number(),
        Instant.ofEpochMilli(challenge.askedMs()).toString(),
            Math.min(Challenge.GAMES, state.facts.gamesLeft(challenge)));
  }

  private Optional<ComparisonJson> comparison(LeagueEntry entry) {
    if (entry.chosen() == 0) {
      return Optional.empty();
    }
    AnchoredRatings fit = state.facts.ratings().fit();
    LeagueVersion newer = state.facts.chosen(entry);
    return state
        .facts
        .before(newer)
        .filter(
            older ->
                Stream.of(newer, older)
                    .allMatch(version -> state.facts.totals(version.player()).games() > 0))
        .map(
            older ->
                new ComparisonJson(
                    newer.number(),
                    older.number(),
                    Figures.rounded(fit.elo(newer.player()) - fit.elo(older.player()), 1),
                    Figures.rounded(fit.marginBetween(newer.player(), older.player()), 1),
                    Figures.rounded(fit.los(newer.player(), older.player()), 3),
                    state.scheduler.isSettled(newer)
                        && (!older.canPlay() || state.scheduler.isSettled(older))));
  }

  private List<NoteJson> costlyMoves(String id) {
    int player;
    synchronized (state) {
      LeagueEntry entry = state.facts.entry(id);
      player = entry.chosen() == 0 ? -1 : state.facts.chosen(entry).player();
    }
    List<Map.Entry<GameKey, CostlyMove>> worst =
        CostliestMoves.of(state.reader.reviews(player).orElse(List.of()), COSTLY_MOVES);
    List<NoteJson> notes = new ArrayList<>();
    for (Map.Entry<GameKey, CostlyMove> found : worst) {
      GameRecord game =
          state.reader.round(found.getKey().round()).stream()
              .filter(each -> each.key().equals(found.getKey()))
              .findFirst()
              .orElseThrow();
      String text =
          CostlyMoveText.of(
                  names.ruled(game), found.getValue(), state.config.games().conditions().rules())
              .text(notes.size() + 1);
      notes.add(note(id, game, found.getValue().ply(), text));
    }
    return notes;
  }

  private String evidence(String id, GameRecord game) {
    return game.evidence().stream()
        .filter(evidence -> evidence.side() == LeagueGames.sideOf(id, game))
        .map(evidence -> EvidenceText.of(names.ruled(game), evidence))
        .collect(Collectors.joining());
  }

  /** Takes what their engine wrote. The caller holds the state's monitor. */
  private NoteJson output(String id, GameRecord game, int ply, String text) {
    LeagueVersion version =
        state.facts.version(id, game.attempt().version(LeagueGames.sideOf(id, game)));
    return note(id, game, ply, PackedUpload.withOwnName(version.fileName(), text));
  }

  private NoteJson note(String id, GameRecord game, int ply, String text) {
    return new NoteJson(
        names.row(game), game.attempt().version(LeagueGames.sideOf(id, game)), ply, text);
  }
}
