package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.LENA;
import static org.awale.referee.league.PausedLeague.objects;
import static org.awale.referee.league.PausedLeague.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.league.matchmaking.LeagueScheduler;
import org.awale.referee.league.matchmaking.Match;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Meeting;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.store.Database;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands are atomic, and snapshots are consistent whatever runs at once. */
class LeagueStateTest {
  private static final List<String> STUDENTS = List.of(AMA, LENA, "Omar Haddad");
  private static final String ROSTER = "name,id\n" + AMA + ",1\n" + LENA + ",2\nOmar Haddad,3\n";
  private static final int UPLOADS = 24;
  private static final int PAIRS = 60;
  private static final int EDITS = 8;

  @TempDir Path dir;
  private PausedLeague league;
  private Map<String, String> secrets;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  @BeforeEach
  void open() throws IOException {
    Files.writeString(dir.resolve("roster.csv"), ROSTER);
    league = new PausedLeague(dir, "\"league\": {\"eloMargin\": 10, \"challengesPerDay\": 5},");
    secrets = league.secrets();
    league.check(league.upload(AMA, "good"), true);
  }

  @AfterEach
  void stop() {
    threads.shutdownNow();
    league.close();
  }

  @Test
  void aCommandWhoseCommitFailsHasChangedNothing() {
    LeagueSnapshot before = league.state().snapshot();
    LeagueVersion version = before.facts().version(1);

    assertThatThrownBy(
            () ->
                league
                    .state()
                    .run(
                        change -> {
                          change.put(List.of(), List.of(version.withoutFiles()));
                          change.store(writer -> writer.putUpload(0, new byte[0]));
                          change.store(writer -> writer.putUpload(0, new byte[0]));
                        }))
        .isInstanceOf(RunFailure.class);

    assertThat(league.state().snapshot()).isSameAs(before);
    assertThat(league.state().reader().facts().version(1)).isEqualTo(version);
  }

  @Test
  void whatFollowsACommitThatRanOutOfMemoryIsStored() throws IOException {
    Consumer<LeagueWriter> tooLarge =
        writer -> {
          throw new OutOfMemoryError();
        };
    assertThatThrownBy(() -> league.state().run(change -> change.store(tooLarge)))
        .isInstanceOf(OutOfMemoryError.class);

    LeagueVersion later = league.upload(LENA, "good");
    league.restart();

    assertThat(league.facts().unchecked()).containsExactly(later);
  }

  @Test
  void aLinkWhoseCommitFailsIsNotLeftInTheFileForMailing() throws IOException {
    try (Database database = Database.toWrite(dir.resolve("out/league.db"))) {
      database.execute(
          "CREATE TRIGGER fault BEFORE INSERT ON actions BEGIN SELECT RAISE(FAIL, 'no room'); END");
    }
    String teacher = league.teacherSecret();
    String id = league.facts().version(1).entry();

    assertThatThrownBy(() -> league.teacher().replaceLink(teacher, id))
        .isInstanceOf(RunFailure.class);
    assertThat(league.secrets()).isEqualTo(secrets);

    league.editRoster(ROSTER + "Greta,4\n");
    assertThat(league.said).last().asString().contains("no room");
    assertThat(league.secrets()).isEqualTo(secrets);
  }

  @Test
  void anUploadIsRefusedIfItsEntryIsWithdrawnOrItsLinkReplacedOnItsWay() throws IOException {
    String teacher = league.teacherSecret();
    String secret = secrets.get(LENA);
    StudentService.Admission admission = league.students().admit(secret);
    Map<String, Path> files =
        Map.of("engine.py", Files.writeString(dir.resolve("engine.py"), "any"));

    league.teacher().setWithdrawn(teacher, admission.entry(), true);
    refusal(Kind.CLOSED, () -> league.students().upload(secret, admission, files));
    league.teacher().setWithdrawn(teacher, admission.entry(), false);
    league.teacher().replaceLink(teacher, admission.entry());
    refusal(Kind.WRONG_LINK, () -> league.students().upload(secret, admission, files));

    assertThat(league.facts().versionsOf(admission.entry())).isEmpty();
  }

  @Test
  void pagesAreDrawnWhileACommandRuns() throws Exception {
    String teacher = league.teacherSecret();

    List<String> pages =
        league
            .state()
            .call(
                change ->
                    threads
                        .submit(
                            () ->
                                List.of(
                                    league.students().page(secrets.get(AMA)),
                                    league.teacher().page(teacher),
                                    league.publicPages().json(),
                                    league.publicPages().history()))
                        .get(1, TimeUnit.MINUTES));

    assertThat(pages).allMatch(page -> page.contains(league.facts().students().get(0).alias()));
  }

  @Test
  void aGameThatEndsDuringAFitCountsInItsRatings() {
    LeagueVersion version = league.facts().version(1);
    league.play(version, Winner.DRAW, 10);
    LeagueSnapshot seen = league.state().snapshot();
    LeagueRatings fitted = seen.ratings().refitted(seen.facts(), seen.results());

    league
        .state()
        .run(
            change ->
                change.add(league.game(version, seen.facts().version(0), Winner.SOUTH), "", ""));
    league.state().run(change -> change.adopt(fitted));

    // Six points of eleven are worth 31.7 Elo, and the prior takes a little of that.
    assertThat(league.state().snapshot().ratings().elo(1)).isBetween(30.5, 31.7);
    assertThat(seen.ratings().elo(1)).isCloseTo(0, within(0.01));
  }

  @Test
  void ofManyRequestsAtOnceNoMoreThanTheQuotaSucceed() throws Exception {
    Callable<Boolean> challenge =
        () -> succeeds(() -> league.students().challenge(secrets.get(AMA), "random"));

    int granted = 0;
    for (Future<Boolean> answer : threads.invokeAll(Collections.nCopies(20, challenge))) {
      granted += answer.get() ? 1 : 0;
    }

    assertThat(granted).isEqualTo(5);
    assertThat(league.facts().challengesOf(league.facts().version(1).entry()))
        .extracting(Challenge::untilGames)
        .containsExactly(4, 8, 12, 16, 20);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everySnapshotIsConsistentWhileAllWorkRunsAtOnce(int seed) throws Exception {
    List<Future<?>> writers =
        List.of(
            repeat(UPLOADS, seed, this::uploadOrChoose),
            repeat(
                UPLOADS,
                seed + 10,
                random ->
                    league
                        .uploads()
                        .startNext()
                        .ifPresent(version -> league.check(version, random.nextInt(4) > 0))),
            repeat(PAIRS, seed + 20, this::playPair),
            repeat(PAIRS, seed + 30, this::playPair),
            repeat(
                EDITS,
                seed + 40,
                random ->
                    league.editRoster(
                        random.nextBoolean()
                            ? ROSTER + "Greta,4\n"
                            : ROSTER.replace("Omar Haddad,3\n", ""))),
            repeat(PAIRS, seed + 50, random -> league.state().updateRatings()));
    IdentityHashMap<LeagueSnapshot, String> seen = new IdentityHashMap<>();
    do {
      seen.computeIfAbsent(league.state().snapshot(), LeagueStateTest::contents);
      assertThat(objects(league.page(AMA), "versions"))
          .filteredOn(version -> version.get("playing").getAsBoolean())
          .hasSize(1);
      assertThat(objects(league.teacherPage(), "queue"))
          .extracting(row -> row.getAsJsonObject("version").get("queuePlace").getAsInt())
          .isSorted()
          .doesNotContain(0);
      assertThat(league.standings().standings())
          .extracting(row -> row.standing().name())
          .doesNotHaveDuplicates();
    } while (!writers.stream().allMatch(Future::isDone));
    for (Future<?> writer : writers) {
      writer.get();
    }

    seen.forEach(
        (snapshot, contents) -> {
          assertConsistent(snapshot);
          assertThat(contents(snapshot)).as("a snapshot, read again later").isEqualTo(contents);
        });
    LeagueSnapshot last = league.state().snapshot();
    assertThat(last.results().games()).isEqualTo(2 * PAIRS * Match.GAMES);
    assertThat(last.inPlay().total()).isZero();
    league.editRoster(ROSTER);
    String beforeRestart = stored(league.state().snapshot());
    league.restart();
    assertThat(stored(league.state().snapshot())).isEqualTo(beforeRestart);
  }

  private interface Step {
    void take(Random random) throws IOException;
  }

  private Future<?> repeat(int times, int seed, Step step) {
    Random random = new Random(seed);
    return threads.submit(
        () -> {
          for (int each = 0; each < times; each++) {
            step.take(random);
          }
          return times;
        });
  }

  private void uploadOrChoose(Random random) throws IOException {
    String secret = secrets.get(STUDENTS.get(random.nextInt(STUDENTS.size())));
    Map<String, Path> files =
        Map.of("engine.py", Files.writeString(dir.resolve("engine.py"), "any"));
    succeeds(
        random.nextInt(4) == 0
            ? () -> league.students().choose(secret, 1)
            : () -> league.students().upload(secret, league.students().admit(secret), files));
  }

  private void playPair(Random random) {
    Match match =
        league
            .state()
            .call(
                change -> {
                  Match next = new LeagueScheduler().next(change.league().wanted()).orElseThrow();
                  change.handOut(next);
                  return next;
                });
    for (int game = 0; game < Match.GAMES; game++) {
      GameRecord played =
          league.game(
              match.first(),
              match.second(),
              List.of(Winner.values()).get(random.nextInt(Winner.values().length)));
      league.state().run(change -> change.add(played, "", ""));
    }
  }

  private static boolean succeeds(Runnable request) {
    try {
      request.run();
      return true;
    } catch (LeagueRefusal refused) {
      return false;
    }
  }

  private static void assertConsistent(LeagueSnapshot league) {
    LeagueFacts facts = league.facts();
    long sides = 0;
    for (LeagueVersion version : facts.versions()) {
      int games = league.results().totals(version.player()).games();
      sides += games;
      assertThat(facts.version(version.entry(), version.number()))
          .isEqualTo(facts.version(version.player()));
      assertThat(
              league.results().meetingsOf(version.player()).stream().mapToInt(Meeting::games).sum())
          .isEqualTo(games);
      assertThat(games == 0 || version.status() == LeagueVersion.Status.PASSED).isTrue();
      assertThat(league.ratings().elo(version.player())).isFinite();
    }
    assertThat(sides).isEqualTo(2 * league.results().games());
    assertThat(league.results().bothForfeited())
        .isEqualTo(league.results().meetings().stream().mapToInt(Meeting::bothForfeited).sum());
    assertThat(facts.playing()).allMatch(LeagueVersion::canPlay);
    assertThat(league.inPlay().players()).allMatch(player -> facts.version(player).canPlay());
    assertThat(league.checks().checking())
        .allMatch(player -> facts.unchecked().contains(facts.version(player)));
    assertThat(facts.students())
        .extracting(entry -> entry.link().hash())
        .doesNotContain("")
        .doesNotHaveDuplicates();
    for (LeagueEntry entry : facts.entries()) {
      assertThat(facts.unchecked())
          .filteredOn(version -> version.entry().equals(entry.id()))
          .hasSizeLessThanOrEqualTo(3);
    }
  }

  private static String stored(LeagueSnapshot league) {
    return List.of(
            List.copyOf(league.facts().entries()),
            league.facts().versions(),
            league.facts().versions().stream()
                .map(version -> league.results().totals(version.player()))
                .toList(),
            league.results().meetings(),
            league.results().games(),
            league.results().bothForfeited())
        .toString();
  }

  private static String contents(LeagueSnapshot league) {
    return stored(league)
        + league.queue()
        + league.inPlay()
        + league.facts().versions().stream()
            .map(version -> league.ratings().elo(version.player()))
            .toList();
  }
}
