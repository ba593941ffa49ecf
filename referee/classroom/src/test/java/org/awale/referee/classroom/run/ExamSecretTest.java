package org.awale.referee.classroom.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.PlannedFolder;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.store.TournamentWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run stores before its first game: its openings, and the order of its entries. */
class ExamSecretTest {
  private static final String GRADED = "'grading': {'rungs': {'rung': 100}}, 'rounds': 5";

  @TempDir Path dir;
  private Duration waitForSecret = Duration.ZERO;

  @BeforeEach
  void handIn() throws IOException {
    handIn("ama");
    handIn("bea");
  }

  @ParameterizedTest
  @ValueSource(strings = {GRADED, "'format': 'ladder', 'rounds': 5"})
  void eachGradedRunHasItsOwnOpenings(String keys) throws IOException {
    write(keys);
    assertThat(begin("exam").roundOpenings())
        .hasSize(5)
        .doesNotContainAnyElementsOf(begin("practice").roundOpenings());
    assertThat(dir.resolve("t.secret")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        GRADED + ", 'seed': 1",
        GRADED + ", 'openings': 'builtin:balanced'",
        "'rounds': 5"
      })
  void whatTheTeacherNamesOrDoesNotGradeIsNoSecret(String keys) throws IOException {
    write(keys);
    assertThat(begin("one").roundOpenings()).isEqualTo(builtIn(5));
  }

  @Test
  void aResumeLateWorkAndMoreRoundsKeepTheSecret() throws IOException {
    write(GRADED);
    List<Opening> first = begin("out").roundOpenings();
    write("'rounds': 2");
    assertThat(begin("out").roundOpenings()).isEqualTo(first.subList(0, 2));
    handIn("chidi");
    write(GRADED);
    assertThat(begin("out").roundOpenings()).isEqualTo(first).isNotEqualTo(builtIn(5));
  }

  @Test
  void aRefusalDoesNotTellTheSecret() throws IOException {
    write(GRADED);
    long secret = begin("out").conditions().seed();
    write(GRADED + ", 'seed': 1");
    assertThatThrownBy(() -> begin("out"))
        .hasMessageContaining("\"openings\" was drawn from secret")
        .hasMessageNotContainingAny(String.valueOf(secret), Long.toHexString(secret));
  }

  @Test
  void aRunThatBeganWithTheBuiltInOpeningsGoesOnWithThemInEveryShard() throws IOException {
    write("'rounds': 3");
    begin("one", "1/2");
    begin("cluster/shards/2-of-2", "2/2");
    write(GRADED);
    leaveForTasks();

    assertThat(begin("one", "1/2").roundOpenings()).isEqualTo(builtIn(5));
    assertThat(begin("two", "2/2").roundOpenings()).isEqualTo(builtIn(5));
    assertThat(begin("cluster/shards/1-of-2", "1/2").roundOpenings()).isEqualTo(builtIn(5));
  }

  @Test
  void shardsShareTheSecretOfTheFirstAndNoLaterRunGetsIt() throws IOException {
    write(GRADED);
    Manifest first = begin("one", "1/2");
    Manifest second = begin("two", "2/2");
    assertThat(second.roundOpenings()).isEqualTo(first.roundOpenings()).isNotEqualTo(builtIn(5));
    assertThat(second.conditions()).isEqualTo(first.conditions());
    assertThat(begin("two", "2/2").roundOpenings()).isEqualTo(first.roundOpenings());

    for (String shard : List.of("1/2", "2/2", "3/3")) {
      assertThatThrownBy(() -> begin("again", shard)).hasMessageContaining("served an earlier run");
    }
    assertThat(begin("whole").roundOpenings()).doesNotContainAnyElementsOf(first.roundOpenings());
  }

  @Test
  void aShardWithoutTheSecretIsRefusedBeforeItPlays() throws IOException {
    write(GRADED);
    assertThatThrownBy(() -> begin("two", "2/2")).hasMessageContainingAll("t.secret", "shard 1/2");
    Files.writeString(dir.resolve("t.secret"), "awale secret 1\n12ab");
    assertThatThrownBy(() -> begin("two", "2/2")).hasMessageContaining("Copy it again");
    assertThat(dir.resolve("two")).doesNotExist();
  }

  @Test
  void aShardWaitsForTheSecretOfTheFirst() throws Exception {
    write(GRADED);
    waitForSecret = Duration.ofMinutes(1);
    FutureTask<Manifest> second = new FutureTask<>(() -> begin("two", "2/2"));
    Thread thread = new Thread(second);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(1);
    }

    // Planning alone leaves the secret: storing a long tournament would use up the others'
    // patience.
    try (PlannedFolder first =
        PlannedFolder.take(request("one", "1/2"), new ClassPhases(), sentence -> {})) {
      assertThat(second.get().roundOpenings())
          .isEqualTo(first.plan().contest().manifest().roundOpenings());
    }
  }

  @Test
  void slurmsTasksAgreeInAnyOrderAndWithTheGamesSoFar() throws IOException {
    write(GRADED);
    leaveForTasks();
    List<Opening> second = begin("cluster/shards/2-of-2", "2/2").roundOpenings();
    Files.delete(dir.resolve("cluster/shards/.secret"));
    leaveForTasks();

    assertThat(begin("cluster/shards/1-of-2", "1/2").roundOpenings())
        .isEqualTo(second)
        .isNotEqualTo(builtIn(5));
    assertThat(dir.resolve("t.secret")).doesNotExist();
  }

  /** Shards of two releases must agree, so this file and its openings stay as they are. */
  @Test
  void aSecretOfVersion1GivesItsOpeningsAndNoTwoTranspose() throws IOException {
    write("'format': 'ladder', 'rounds': 300");
    Files.writeString(
        dir.resolve("t.secret"), "awale secret 1\r\n00000000deadbeef\r\nbegun 1/2\r\n");
    Manifest manifest = begin("two", "2/2");

    assertThat(manifest.opening(1).moves()).isEqualTo("BfFeAfCcDfCbDcFf");
    List<Game> games =
        manifest.roundOpenings().stream().map(opening -> opening.play(manifest.rules())).toList();
    assertThat(games).noneMatch(Game::isOver).extracting(Game::position).doesNotHaveDuplicates();
    // Even half way, they have gone apart.
    assertThat(games).extracting(game -> game.positions().get(10)).doesNotHaveDuplicates();
  }

  @Test
  void aShortGameIsNotUsedUpByItsOpening() throws IOException {
    write(GRADED + ", 'maxPlies': 12");
    Manifest manifest = begin("out");
    assertThat(manifest.roundOpenings()).noneMatch(each -> each.play(manifest.rules()).isOver());
  }

  @ParameterizedTest
  @ValueSource(strings = {"swiss", "knockout"})
  void pairingsDoNotFollowTheNames(String format) throws IOException {
    for (char letter = 'c'; letter <= 'p'; letter++) {
      handIn(letter + "-student");
    }
    write("'format': '" + format + "'");
    List<String> order = begin("out").ids();

    assertThat(order).hasSize(17).startsWith("rung").isNotEqualTo(begin("other").ids());
    assertThat(begin("out").ids()).isEqualTo(order);
  }

  private List<Opening> builtIn(int rounds) {
    return BuiltInOpenings.BALANCED
        .read(Rules.DEFAULT, Openings.Selection.USUAL, true)
        .draw(rounds, 1);
  }

  private void leaveForTasks() {
    ExamSecret.leaveForTasks(
        new SettingsReader(new ClassSettings()).tournament(dir.resolve("t.json")),
        dir.resolve("cluster"),
        IntStream.of(1, 2)
            .mapToObj(part -> dir.resolve("cluster/shards/" + part + "-of-2"))
            .toList());
  }

  private Manifest begin(String folder) {
    return begin(folder, "1/1");
  }

  /** Does what a run does before it builds anything. */
  private Manifest begin(String folder, String shard) {

    Phases phases = new ClassPhases(waitForSecret);
    try (PlannedFolder planned =
            PlannedFolder.take(request(folder, shard), phases, sentence -> {});
        TournamentWriter writer =
            TournamentWriter.open(
                planned.lock(), planned.plan().contest(), Set.of(), false, sentence -> {})) {
      phases.beforePlay(planned.plan(), writer, sentence -> {});
      return planned.plan().contest().manifest();
    }
  }

  private RunRequest request(String folder, String shard) {
    return RunRequest.of(
        new SettingsReader(new ClassSettings()).tournament(dir.resolve("t.json")),
        Shard.parse(shard),
        dir.resolve(folder),
        RunRequest.Replays.NONE);
  }

  private void write(String keys) throws IOException {
    String file =
        "{'submissions': 'entries', 'engines': [{'name': 'rung', 'builtin': 'greedy'}], "
            + keys
            + "}";
    Files.writeString(dir.resolve("t.json"), file.replace('\'', '"'));
  }

  private void handIn(String name) throws IOException {
    Files.writeString(
        Files.createDirectories(dir.resolve("entries")).resolve(name + ".py"),
        Starter.PYTHON.text());
  }
}
