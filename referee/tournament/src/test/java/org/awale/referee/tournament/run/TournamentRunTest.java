package org.awale.referee.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.export.Export;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.MemoryEngine;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tournament from its plan to its exports, with nothing plugged in but its engines. */
class TournamentRunTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void enter() {
    tournament =
        new TestTournament(dir, "t")
            .enter("best", "good")
            .enter("middle", "late")
            .enter("worst", "null");
  }

  @Test
  void itIsPlannedPlayedStoredAndExported() {
    TestTournament.Ended run = tournament.set("rounds", 2).set("concurrency", 2).run();

    assertThat(run.said()).contains("t: 3 entries, 12 games, 2 at once.");
    assertThat(run.standings().rows())
        .extracting(Standing::name, row -> row.results().wins())
        .containsExactly(tuple("best", 8), tuple("middle", 4), tuple("worst", 0));
    assertThat(tournament.games()).hasSize(12);
    assertThat(tournament.results().getAsJsonArray("games")).hasSize(12);
    assertThat(tournament.read("standings.csv").lines())
        .hasSize(4)
        .first()
        .asString()
        .endsWith("withdrawalsOfOthers");
    assertThat(tournament.read("games.ogn").split("\\[Round ", -1)).hasSize(13);
    assertThat(tournament.out().resolve("logs").toFile().list()).hasSize(12);
  }

  @Test
  void realEnginesPlayOverPipes() {
    String script = Awale.ROOT.resolve("referee/fixtures/engines/scripted.py").toString();
    tournament
        .field()
        .set(
            "engines",
            Stream.of("good", "crash")
                .map(vice -> Map.of("name", vice, "command", List.of("python3", script, vice)))
                .toList());

    assertThat(tournament.run().standings().rows())
        .extracting(Standing::name, row -> row.conduct().idName(), row -> row.conduct().forfeits())
        .containsExactly(
            tuple("good", "Scripted", Map.of()),
            tuple("crash", "Scripted", Map.of(Termination.CRASH, 2)));
    assertThat(tournament.read("logs/1-good-crash.log")).contains("exited with status 7", "boom");
  }

  @Test
  void addedPhasesAndExportsComeInTheirPlaces() {
    List<String> events = new ArrayList<>();
    Phases phases =
        new Phases() {
          @Override
          public TournamentConfig beforePlanning(RunRequest request, Optional<Conditions> stored) {
            events.add(stored.isPresent() ? "resumed" : "fresh");
            return request.tournament();
          }

          @Override
          public void beforePlay(RunPlan plan, TournamentWriter writer, Notices notices) {
            events.add("before play: " + TestTournament.games(plan.folder()).size());
          }

          @Override
          public void afterPlay(
              Path folder,
              TournamentWriter writer,
              int slots,
              Notices notices,
              Cancellation cancellation) {
            events.add("after play: " + TestTournament.games(folder).size());
          }
        };
    Export initials =
        new Export() {
          @Override
          public List<Column> columns() {
            return List.of(new Column("initial", row -> row.name().substring(0, 1)));
          }

          @Override
          public void finish(Standings standings) {
            events.add("exported: " + standings.games());
          }
        };
    TestTournament plugged =
        new TestTournament(
                dir,
                "p",
                new SettingsReader(MemoryEngine.ENTRIES),
                phases,
                new Exports((folder, contest, reader) -> initials))
            .field("ama", "bea");

    plugged.interruptAfter(1);
    plugged.run();

    assertThat(events)
        .containsExactly(
            "fresh", "before play: 0", "resumed", "before play: 1", "after play: 2", "exported: 2");
    assertThat(
            plugged
                .read("standings.csv")
                .lines()
                .map(line -> line.substring(line.lastIndexOf(',') + 1)))
        .containsExactlyInAnyOrder("initial", "a", "b");
  }

  @Test
  void anSprtEndsWhenTheGamesOnlyRepeat() {
    tournament.field("a", "b").set("openings", "none").set("sprt", Map.of("elo0", 0, "elo1", 5));

    assertThat(tournament.run().text())
        .contains("only repeat their games")
        .containsOnlyOnce("nElo");

    assertThat(tournament.games()).hasSizeBetween(102, 400);
    assertThat(tournament.results().getAsJsonObject("sprt").get("result").getAsString())
        .isEqualTo("inconclusive");
  }
}
