package org.awale.referee.arbiter.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.game.PvLegality;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.RandomRules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class HouseRuleChecksTest {
  private static final Duration AMPLE = Duration.ofSeconds(20);

  /** An engine without options or a process, which has one game's rules built in. */
  private static final class BuiltIn implements Link {
    private final Rules rules;
    private final boolean likesLast;
    private final StringBuilder unread = new StringBuilder();
    private Position position = Position.STARTPOS;

    BuiltIn(Rules rules, boolean likesLast) {
      this.rules = rules;
      this.likesLast = likesLast;
    }

    @Override
    public void write(byte[] bytes) {
      new String(bytes, UTF_8).lines().forEach(line -> answer(List.of(line.split(" ", -1))));
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      int count = unread.length();
      System.arraycopy(unread.toString().getBytes(UTF_8), 0, buffer, offset, count);
      unread.setLength(0);
      return count == 0 ? -1 : count;
    }

    @Override
    public boolean hasInput() {
      return !unread.isEmpty();
    }

    @Override
    public void abort() {}

    @Override
    public ExitReport close(Duration grace) {
      return ExitReport.NONE;
    }

    private void answer(List<String> words) {
      switch (words.get(0)) {
        case "uci" -> unread.append("uciok\n");
        case "isready" -> unread.append("readyok\n");
        case "position" -> {
          position = words.get(1).equals("fen") ? Fen.parse(words.get(2)) : Position.STARTPOS;
          String moves = words.contains("moves") ? words.get(words.size() - 1) : "";
          moves.chars().forEach(move -> position = position.play((char) move, rules.grandSlam()));
        }
        case "go" -> unread.append("bestmove " + move() + "\n");
        default -> {}
      }
    }

    private String move() {
      if (Math.max(position.stores().south(), position.stores().north()) >= rules.majority()) {
        return "0000";
      }
      String legal = position.legalMoves(rules.grandSlam());
      return String.valueOf(legal.charAt(likesLast ? legal.length() - 1 : 0));
    }
  }

  static Stream<Rules> rules() {
    Random random = new Random(1);
    return Stream.concat(
        Stream.of(
                "awari",
                "awari,seedsPerPit=3,fewSeeds=12,maxPlies=1",
                "codingame,seedsPerPit=6,grandSlam=captures")
            .map(Rules::parse),
        Stream.generate(() -> RandomRules.draw(random).with(HouseRule.PLAY_OUT, false)).limit(2));
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("rules")
  void anEngineThatHasTheRulesBuiltInPasses(Rules rules) {
    List<Finding> findings = check(rules, rules, false);

    assertThat(idsWith(Status.FAIL, findings)).isEmpty();
    assertThat(idsWith(Status.WARN, findings).contains("rule-option"))
        .isEqualTo(rules.grandSlam() == GrandSlam.FORBIDDEN);
  }

  @Test
  void anEngineOfTheUsualRulesPassesWhereAGrandSlamCaptures() {
    assertThat(
            idsWith(
                Status.FAIL,
                check(Rules.parse("codingame,grandSlam=captures"), Rules.DEFAULT, true)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          awari               | awale | false | GRAND_SLAM    | would take the opponent's whole row
          awari               | awale | true  | GRAND_SLAM    | would take the opponent's whole row
          awari               | awari | true  | GRAND_SLAM    | ''
          awale,seedsPerPit=5 | awale | false | SEEDS_PER_PIT | 0000
          awale,seedsPerPit=3 | awale | false | SEEDS_PER_PIT | ''
          """)
  void aTrialTellsWhetherAnUntoldRuleIsBuiltIn(
      String rules, String builtIn, boolean likesLast, HouseRule rule, String breach) {
    EngineSpec engine =
        new EngineSpec(
            (slot, limit) -> new BuiltIn(Rules.parse(builtIn), likesLast), Map.of(), false, AMPLE);

    try (Watchdog watchdog = Watchdog.start()) {
      assertThat(
              new RulesTrial(Rules.parse(rules))
                  .run(engine, TimeControl.parse("depth=1"), 0, watchdog))
          .singleElement()
          .satisfies(
              untold -> {
                assertThat(untold.rule()).isEqualTo(rule);
                assertThat(untold.breach().isEmpty()).isEqualTo(breach.isEmpty());
                assertThat(untold.breach().toString()).contains(breach);
              });
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "awale | false",
        "codingame,grandSlam=captures,fewSeeds=6 | false",
        "awari | true",
        "abapa,seedsPerPit=3 | true"
      })
  void onlyRulesThatCanCostAForfeitNeedATrial(String rules, boolean needed) {
    assertThat(new RulesTrial(Rules.parse(rules)).isNeeded()).isEqualTo(needed);
  }

  @Test
  void aPvIsHeldAgainstTheRulesInForce() {
    Position slam = Fen.parse("4-0-0-0-0-2-1-2-0-0-0-0-19-20-S");

    assertThat(PvLegality.problemWith(slam, "Fa", GrandSlam.NO_CAPTURE)).isEmpty();
    assertThat(PvLegality.problemWith(slam, "Fa", GrandSlam.CAPTURES)).isEmpty();
    assertThat(PvLegality.problemWith(slam, "Fa", GrandSlam.FORBIDDEN).orElseThrow().toString())
        .contains("Move 1", "whole row");
  }

  private static List<Finding> check(Rules rules, Rules builtIn, boolean likesLast) {
    return Checker.check(
        (slot, limit) -> new BuiltIn(builtIn, likesLast),
        new CheckTimeouts(AMPLE, AMPLE, AMPLE),
        EngineTreatment.of(rules, Protocol.UCI, false),
        null,
        AMPLE,
        finding -> {});
  }

  private static List<String> idsWith(Status status, List<Finding> findings) {
    return findings.stream().filter(each -> each.status() == status).map(Finding::id).toList();
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource
  void everyNumberOfSeedsHasPositionsForEachRule(GrandSlam grandSlam) {
    for (int seeds = Rules.FEWEST_SEEDS_PER_PIT; seeds <= Rules.MOST_SEEDS_PER_PIT; seeds++) {
      Rules rules = Rules.parse("abapa,seedsPerPit=" + seeds + ",grandSlam=" + grandSlam.label());
      TestPositions drawn = new TestPositions(rules);

      assertThat(
              List.of(
                  drawn.allSeeds(),
                  drawn.chains(),
                  drawn.grandSlams(),
                  drawn.laps(),
                  drawn.feedings(),
                  drawn.traps(Traps.CAPTURES)))
          .allSatisfy(
              games ->
                  assertThat(games)
                      .isNotEmpty()
                      .noneMatch(Game::isOver)
                      .allMatch(game -> game.position().seedsInGame() == rules.seeds()));
    }
  }
}
