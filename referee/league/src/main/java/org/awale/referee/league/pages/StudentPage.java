package org.awale.referee.league.pages;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.CostlyMoveText;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.matchmaking.WantedGames;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Publication;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.uploads.UploadLimits;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.standings.SideSplit;
import org.awale.referee.tournament.store.EvidenceJson;
import org.awale.referee.tournament.text.EvidenceText;
import org.jspecify.annotations.Nullable;

/** What a student's own page shows. Of others it has only what the public page has. */
record StudentPage(LeagueSnapshot league, LeagueEntry entry, LeagueReader reader) {
  private static final int LOSSES = 20;
  private static final int FORFEITS = 5;
  private static final int COSTLY_MOVES = 3;

  record PageJson(
      String league,
      @Flattened RulesJson.Described rules,
      String name,
      String alias,
      List<String> members,
      @Flattened TermsJson terms,
      @Flattened ProgressJson progress,
      List<String> opponents,
      List<ChallengeJson> challenges,
      @Flattened GamesJson games,
      @Flattened GradesJson grades) {}

  /**
   * The grade to expect, and the published one.
   *
   * @param lateToChoose the versions that would be late work if they were chosen now
   */
  record GradesJson(
      @Nullable ExpectedGradeJson expected,
      @Nullable PublishedGradeJson grade,
      List<Integer> lateToChoose) {}

  /**
   * The terms on which a student uploads and plays.
   *
   * @param closed why nothing can be uploaded or chosen now, or null
   */
  record TermsJson(
      String timeControl,
      @Nullable String deadline,
      boolean acceptsLate,
      @Nullable String closed,
      boolean withdrawn,
      LimitsJson limits) {}

  record ProgressJson(
      List<VersionJson> versions,
      @Nullable ComparisonJson comparison,
      List<HistoryJson.RungJson> rungs) {}

  /** The games that a student can learn from. */
  record GamesJson(
      List<GameJson.Row> losses,
      List<ForfeitJson> forfeits,
      List<StderrJson> stderr,
      List<CostlyMoveJson> costlyMoves,
      @Nullable String sides) {}

  record LimitsJson(
      int uploadMiB,
      int uploadsPerHour,
      int versionsKept,
      int challengesLeft,
      int challengeGames) {}

  /** The playing version against the one that it replaced. */
  record ComparisonJson(
      int newer, int older, double elo, double eloMargin, double chanceBetter, boolean settled) {}

  /** A forfeit. Like the next two, it names a game, and the ply at which to open that. */
  record ForfeitJson(
      GameJson.Row game,
      int version,
      int ply,
      String text,
      JsonElement evidence,
      @Nullable String retry) {}

  record StderrJson(GameJson.Row game, int version, int ply, String text) {}

  record CostlyMoveJson(
      GameJson.Row game, int version, int ply, String text, CostlyMoveText.Words words) {}

  /** An upload, what its checks found, and a sentence on what plays now. */
  record CheckedJson(VersionJson version, String report, JsonObject findings, String outcome) {}

  private record Games(
      List<GameRecord> losses,
      List<GameRecord> forfeits,
      List<LeagueReader.Stderr> stderr,
      List<Review> reviews,
      SideSplit sides,
      Map<Challenge, List<GameRecord>> ofChallenges) {}

  static StudentPage of(LeagueState state, String id) {
    LeagueSnapshot league = state.snapshot();
    return new StudentPage(league, league.facts().entry(id), state.reader());
  }

  /** Draws the whole page. Its snapshot is taken after its games are read, and so knows them. */
  static PageJson json(LeagueState state, String id, Optional<Publication> published) {
    LeagueReader reader = state.reader();
    StudentPage before = of(state, id);
    Optional<LeagueVersion> chosen = before.chosen();
    Challenges challenges = new Challenges(before.league, before.entry, state.nowMs());
    Games games =
        reader.atOneInstant(
            () ->
                new Games(
                    reader.losses(id, 0, LOSSES),
                    reader.forfeits(id, FORFEITS),
                    reader.stderr(id),
                    chosen.flatMap(version -> reader.reviews(version.player())).orElse(List.of()),
                    chosen.map(reader::sides).orElse(SideSplit.NONE),
                    challenges.games(reader)));
    return of(state, id).json(games, published, state.nowMs());
  }

  CheckedJson checked(LeagueVersion version) {
    // The database may have a report that the snapshot does not know of yet.
    CheckReport report =
        version.status() == LeagueVersion.Status.QUEUED
            ? CheckReport.NONE
            : reader.report(version.player());
    return new CheckedJson(
        VersionJson.of(version, league), report.text(), report.json(), outcome(version.number()));
  }

  /** Says what has become of an upload, and what plays now. */
  String outcome(int number) {
    VersionJson version = VersionJson.of(league.facts().version(entry.id(), number), league);
    String name = "Version " + number;
    if (version.playing()) {
      return name
          + " now plays, as "
          + entry.alias()
          + "."
          + (version.late() ? " It came after the deadline, and is marked late." : "");
    }
    String playing =
        entry.plays()
            ? " Version " + entry.chosen() + " goes on playing."
            : " No version of yours is playing.";
    return switch (version.status()) {
      case "passed" -> name + " has passed." + playing;
      case "failed" -> name + " has failed, and does not play." + playing;
      case "postponed" ->
          name
              + " is stored, but the server cannot check it now. That is not your fault: it is tried again by itself, and your teacher can see why.";
      default -> name + " is stored, and waits for its checks.";
    };
  }

  private PageJson json(Games games, Optional<Publication> published, long nowMs) {
    LeagueConfig config = league.config();
    Challenges challenges = new Challenges(league, entry, nowMs);
    return new PageJson(
        config.games().name(),
        RulesJson.described(config.games().conditions().rules()),
        entry.name(),
        entry.alias(),
        entry.enrolment().team().isEmpty()
            ? List.of()
            : entry.members().stream().map(Person::name).toList(),
        new TermsJson(
            config.timeControl().toString(),
            config.deadlineOf(entry).map(Instant::toString).orElse(null),
            config.service().acceptsLate(),
            new UploadLimits(league, entry).whyClosed(nowMs).orElse(null),
            entry.withdrawn(),
            new LimitsJson(
                config.service().quotas().uploadMib(),
                config.service().quotas().uploadsPerHour(),
                LeagueConfig.Quotas.VERSIONS_KEPT,
                challenges.left(),
                Challenge.GAMES)),
        new ProgressJson(
            league.facts().versionsOf(entry.id()).stream()
                .map(version -> VersionJson.of(version, league))
                .toList(),
            chosen().flatMap(this::comparison).orElse(null),
            HistoryJson.rungsOf(league)),
        challenges.opponents().map(LeagueEntry::alias).sorted().toList(),
        challenges
            .recent()
            .map(
                challenge ->
                    ChallengeJson.of(
                        challenge, games.ofChallenges.getOrDefault(challenge, List.of()), league))
            .toList(),
        new GamesJson(
            games.losses.stream().map(publicGames()::row).toList(),
            games.forfeits.stream().map(this::forfeit).toList(),
            games.stderr.stream().map(this::stderr).toList(),
            costlyMoves(games.reviews),
            games.sides.warning().orElse(null)),
        new GradesJson(
            chosen()
                .flatMap(
                    version ->
                        config
                            .grading()
                            .map(grading -> ExpectedGradeJson.of(league, version, grading)))
                .orElse(null),
            published.flatMap(grades -> PublishedGradeJson.of(grades, entry)).orElse(null),
            league.handInTimes(entry).lateToChoose(nowMs)));
  }

  private Optional<LeagueVersion> chosen() {
    return entry.chosen() == 0 ? Optional.empty() : Optional.of(league.facts().chosen(entry));
  }

  private Optional<ComparisonJson> comparison(LeagueVersion newer) {
    LeagueRatings ratings = league.ratings();
    WantedGames wanted = league.wanted();
    return league
        .facts()
        .before(newer)
        .filter(older -> league.results().hasPlayed(newer) && league.results().hasPlayed(older))
        .map(
            older ->
                new ComparisonJson(
                    newer.number(),
                    older.number(),
                    ratings.elo(newer.player()) - ratings.elo(older.player()),
                    ratings.marginBetween(newer.player(), older.player()),
                    ratings.los(newer.player(), older.player()),
                    wanted.isSettled(newer) && (!older.canPlay() || wanted.isSettled(older))));
  }

  private List<CostlyMoveJson> costlyMoves(List<Review> reviews) {
    Rules rules = league.config().games().conditions().rules();
    List<CostlyMoveJson> notes = new ArrayList<>();
    for (Map.Entry<GameKey, CostlyMove> found : CostliestMoves.of(reviews, COSTLY_MOVES)) {
      GameRecord game =
          reader.round(found.getKey().round()).stream()
              .filter(each -> each.key().equals(found.getKey()))
              .findFirst()
              .orElseThrow();

      CostlyMoveText move = CostlyMoveText.of(publicGames().ruled(game), found.getValue(), rules);
      int number = notes.size() + 1;
      notes.add(
          new CostlyMoveJson(
              publicGames().row(game),
              ownVersion(game).number(),
              found.getValue().ply(),
              move.text(number),
              move.words(number)));
    }
    return notes;
  }

  private ForfeitJson forfeit(GameRecord game) {
    LeagueVersion version = ownVersion(game);
    Evidence own =
        game.evidence().stream()
            .filter(each -> each.side() == entry.sideIn(game))
            .findFirst()
            .orElseThrow();
    Optional<String> retry =
        EvidenceText.retry(game, own, league.config().games().conditions().rules());
    return new ForfeitJson(
        publicGames().row(game),
        version.number(),
        game.moves().length(),
        version.origin().forStudent(EvidenceText.of(publicGames().ruled(game), own, retry)),
        Json.withStrings(EvidenceJson.of(own), version.origin()::forStudent),
        retry.orElse(null));
  }

  private StderrJson stderr(LeagueReader.Stderr tail) {
    LeagueVersion version = ownVersion(tail.game());
    return new StderrJson(
        publicGames().row(tail.game()),
        version.number(),
        0,
        version.origin().forStudent(tail.text()));
  }

  private LeagueVersion ownVersion(GameRecord game) {
    return league.facts().version(game, entry.sideIn(game));
  }

  private PublicGames publicGames() {
    return new PublicGames(league);
  }
}
