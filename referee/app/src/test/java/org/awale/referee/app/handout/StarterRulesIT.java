package org.awale.referee.app.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.RandomRules;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds each language's rules, which its starter and its harness share, against the referee's. The
 * player prints a line for each legal move: the last move so far, this move, the pits and stores
 * after it and, if it ends the game, the score.
 */
@Tag("full")
class StarterRulesIT {
  private static final Rules OF_THE_CLASS =
      Rules.parse(
          "codingame,seedsPerPit=5,grandSlam=forbidden,fewSeeds=7,maxPlies=90,playOut=true");

  private static final String PYTHON =
      """
      def choose_move(position, deadline):
          for move in position.legal_moves():
              after = position.play(move)
              score = [after.final_score(0), after.final_score(1)] if after.is_over() else []
              print(*position.history[-1:], move, *after.pits, *after.stores, *score, "")
          return move
      """;
  private static final String JAVA =
      """
      class Player {
        static int chooseMove(awale.Position position, long deadline) {
          for (int move : position.legalMoves()) {
            awale.Position after = position.play(move);
            String line = position.plies > 0 ? position.history().get(position.plies - 1) + " " : "";
            line += move + " ";
            for (int seeds : after.pits) line += seeds + " ";
            for (int seeds : after.stores) line += seeds + " ";
            if (after.isOver()) line += after.finalScore(0) + " " + after.finalScore(1) + " ";
            System.out.println(line);
          }
          return position.legalMoves().get(0);
        }
      }
      """;
  private static final String C =
      """
      #include <stdio.h>
      #include "awale.h"
      int choose_move(const Position *position, double deadline) {
        int moves[6], count = legal_moves(position, moves);
        for (int i = 0; i < count; i++) {
          Position after = play(position, moves[i]);
          if (history.length > 0) printf("%d ", history.moves[history.length - 1]);
          printf("%d ", moves[i]);
          for (int pit = 0; pit < 12; pit++) printf("%d ", after.pits[pit]);
          printf("%d %d ", after.stores[0], after.stores[1]);
          if (is_over(&after)) printf("%d %d ", final_score(&after, 0), final_score(&after, 1));
          puts("");
        }
        return moves[0];
      }
      """;

  private final Random random = new Random(23);
  private final StringBuilder input = new StringBuilder("uci\n");
  private final List<String> expected = new ArrayList<>();
  private final Set<Ending> endings = EnumSet.noneOf(Ending.class);
  private final Set<String> grandSlams = new HashSet<>();

  @ParameterizedTest
  @EnumSource
  void itPlaysByTheClassesRulesAndThenByThoseThatItIsTold(Starter language, @TempDir Path dir)
      throws IOException {
    playGames(OF_THE_CLASS, 10);
    for (RuleSet set : RuleSet.values()) {
      setOptions(set.rules());
      playGames(set.rules(), 20);
    }
    for (int i = 0; i < 150; i++) {
      Rules rules = RandomRules.draw(random);
      setOptions(rules);
      playGames(rules, 1);
    }
    assertThat(endings).containsExactly(Ending.values());
    assertThat(grandSlams).hasSize(3);

    String player =
        switch (language) {
          case PYTHON -> PYTHON;
          case JAVA -> JAVA;
          case C -> C;
        };
    Awale.Ended ended =
        HarnessFolder.build(dir, language, OF_THE_CLASS, player).send(input.toString()).succeeded();

    assertThat(ended.err().lines().toList()).isEqualTo(expected);
    assertThat(ended.out().lines()).allMatch(line -> line.matches("(id|option|uciok|bestmove).*"));
    for (HouseRule rule : HouseRule.values()) {
      assertThat(ended.out())
          .containsPattern(
              rule.option() + " type \\w+ default " + rule.valueIn(OF_THE_CLASS) + "\\s");
    }
  }

  private void setOptions(Rules rules) {
    for (HouseRule rule : HouseRule.values()) {
      input.append("setoption name " + rule.option() + " value " + rule.valueIn(rules) + "\n");
    }
  }

  /** Asks wherever a move ends the game or is a grand slam, and at a few other positions. */
  private void playGames(Rules rules, int count) {
    for (int i = 0; i < count; i++) {
      Game game = new Game(rules);
      while (!game.isOver()) {
        Game now = game;
        List<Game> next = now.legalMoves().chars().mapToObj(move -> now.play((char) move)).toList();
        boolean hasSlam =
            now.position()
                .legalMoves(Rules.DEFAULT.grandSlam())
                .chars()
                .anyMatch(move -> now.position().isGrandSlam((char) move));
        if (hasSlam) {
          grandSlams.add(rules.grandSlam().label());
        }
        if (hasSlam || next.stream().anyMatch(Game::isOver) || random.nextInt(20) == 0) {
          input.append("position fen " + now.start() + (now.plies() > 0 ? " moves " : ""));
          input.append(now.moves() + "\ngo depth 1\n");
          next.forEach(this::expect);
        }
        game = next.get(random.nextInt(next.size()));
      }
    }
  }

  private void expect(Game game) {
    game.ending().ifPresent(endings::add);
    StringBuilder line = new StringBuilder();
    game.moves()
        .chars()
        .skip(Math.max(0, game.plies() - 2))
        .forEach(move -> line.append(Position.LETTERS.indexOf(move)).append('-'));
    line.append(game.position().toString().replaceFirst("[SN]", ""));
    expected.add((line + (game.isOver() ? game.score() + "-" : "")).replace('-', ' '));
  }
}
