package org.awale.referee.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.testing.RandomRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the referee's plain rules and the engine's packed ones against each other. */
class DifferentialTest {
  private static final int GAMES = 2_000;

  private int laps;
  private int grandSlams;
  private int emptyRows;
  private final Set<Ending> endings = EnumSet.noneOf(Ending.class);

  @ParameterizedTest
  @ValueSource(strings = {"awale", "awale,playOut=true", "abapa", "abapa,playOut=true"})
  void bothPlayAndEndRandomGamesAlike(String words) {
    Rules rules = Rules.parse(words).with(HouseRule.MAX_PLIES, Rules.HIGHEST_MAX_PLIES);
    compareGames(random -> rules);
    assertThat(endings).contains(Ending.FAMINE, Ending.REPETITION);
    assertThat(endings.contains(Ending.MAJORITY)).isEqualTo(!rules.playOut());
    assertThat(endings.contains(Ending.INDETERMINATION)).isEqualTo(words.startsWith("awale"));
  }

  @ParameterizedTest
  @EnumSource
  void bothAgreeUnderRandomHouseRules(GrandSlam grandSlam) {
    compareGames(random -> RandomRules.draw(random).with(HouseRule.GRAND_SLAM, grandSlam.label()));
    assertThat(endings).containsExactly(Ending.values());
  }

  /** A board that follows only the engine's {@code state} shows the referee's game. */
  @ParameterizedTest
  @EnumSource
  void theStateIsTheRefereesUnderRandomHouseRules(GrandSlam grandSlam) {
    Random random = new Random(2);
    for (int games = 0; games < GAMES / 4; games++) {
      Rules rules = RandomRules.draw(random).with(HouseRule.GRAND_SLAM, grandSlam.label());
      Game game = new Game(rules, games % 3 == 0 ? rules.start() : lopsided(rules.seeds(), random));
      var packedRules = org.awale.engine.board.Rules.parse(rules.toString());
      Deque<String> heard = new ArrayDeque<>();
      Session session =
          new Session(
              new Setup(
                  PlayerKind.RANDOM, packedRules, new TablebaseSet(), Setup.ResourceLimits.local()),
              heard::add);
      String lastMove = "last - sown - taken -";
      while (true) {
        session.accept("position fen " + game.start() + " moves " + game.moves());
        session.accept("state");
        assertThat(heard.remove()).as("%s", rules).isEqualTo(stateOf(game) + " " + lastMove);
        if (game.isOver()) {
          break;
        }
        Position before = game.position();
        char move = game.legalMoves().charAt(random.nextInt(game.legalMoves().length()));
        count(before, move);
        game = game.play(move);
        lastMove = sowing(before, move, game.position());
      }
      endings.add(game.ending().orElseThrow());
    }
    assertThat(endings).containsExactly(Ending.values());
    assertThat(List.of(laps, grandSlams, emptyRows)).allMatch(count -> count > 20);
  }

  private static String stateOf(Game game) {
    int lead = game.score().south() - game.score().north();
    return "state fen %s legal %s ending %s score %s winner %s"
        .formatted(
            game.position(),
            game.isOver() ? "-" : game.legalMoves(),
            game.ending().map(Ending::label).orElse("none"),
            game.score(),
            !game.isOver() ? "none" : lead == 0 ? "draw" : lead > 0 ? "south" : "north");
  }

  /** Sows seed by seed. The pits that are then empty in the referee's position were taken. */
  private static String sowing(Position before, char move, Position after) {
    int from = Position.LETTERS.indexOf(move);
    String sown =
        IntStream.iterate(from + 1, pit -> pit + 1)
            .map(pit -> pit % Position.PITS)
            .filter(pit -> pit != from)
            .limit(before.seeds(from))
            .mapToObj(pit -> Position.LETTERS.substring(pit, pit + 1))
            .collect(Collectors.joining());
    StringBuilder taken = new StringBuilder();
    for (int pit = Position.PITS - 1; pit >= 0; pit--) {
      char letter = Position.LETTERS.charAt(pit);
      if (sown.indexOf(letter) >= 0 && after.seeds(pit) == 0) {
        taken.append(letter);
      }
    }
    return "last " + move + " sown " + sown + " taken " + (taken.isEmpty() ? "-" : taken);
  }

  private void compareGames(Function<Random, Rules> rulesOfGame) {
    Random random = new Random(1);
    for (int game = 0; game < GAMES; game++) {
      Rules rules = rulesOfGame.apply(random);
      compare(rules, game % 3 == 0 ? rules.start() : lopsided(rules.seeds(), random), random);
    }
    assertThat(List.of(laps, grandSlams, emptyRows)).allMatch(count -> count > 100);
  }

  private void compare(Rules rules, Position start, Random random) {
    var packedRules = org.awale.engine.board.Rules.parse(rules.toString());
    assertThat(packedRules).hasToString(rules.toString());
    var packed =
        org.awale.engine.board.Game.from(
            org.awale.engine.board.Fen.parse(start.toString(), packedRules));
    Game plain = new Game(rules, start);
    while (!plain.isOver()) {
      String legal = plain.legalMoves();
      assertThat(packed.ending(packedRules)).isEmpty();
      assertThat(packed.position().legalLetters()).isEqualTo(legal);
      char move = legal.charAt(random.nextInt(legal.length()));
      count(plain.position(), move);
      plain = plain.play(move);
      packed = packed.play(String.valueOf(move));
      assertThat(packed.position()).hasToString(plain.position().toString());
    }
    var ending = packed.ending(packedRules).orElseThrow();
    assertThat(plain.ending()).contains(Ending.valueOf(ending.name()));
    assertThat(plain.score())
        .isEqualTo(
            new Score(
                packed.score(org.awale.engine.board.Side.SOUTH, packedRules),
                packed.score(org.awale.engine.board.Side.NORTH, packedRules)));
    endings.add(plain.ending().orElseThrow());
  }

  private void count(Position position, char move) {
    laps += position.seeds(Position.LETTERS.indexOf(move)) >= Position.PITS ? 1 : 0;
    grandSlams +=
        position
                .legalMoves(GrandSlam.CAPTURES)
                .chars()
                .anyMatch(pit -> position.isGrandSlam((char) pit))
            ? 1
            : 0;
    emptyRows += position.seedsInRow(position.mover().opponent()) == 0 ? 1 : 0;
  }

  /** Heaps the seeds in a few pits, which ordinary games seldom do. */
  private static Position lopsided(int seedsInGame, Random random) {
    int[] pits = new int[Position.PITS];
    int[] chosen = random.ints(1 + random.nextInt(6), 0, Position.PITS).toArray();
    int onBoard = 1 + random.nextInt(seedsInGame);
    for (int seed = 0; seed < onBoard; seed++) {
      pits[chosen[random.nextInt(1 + random.nextInt(chosen.length))]]++;
    }
    int south = (seedsInGame - onBoard) / 2;
    return Fen.parse(
        Arrays.stream(pits).mapToObj(seeds -> seeds + "-").collect(Collectors.joining())
            + new Score(south, seedsInGame - onBoard - south)
            + (random.nextBoolean() ? "-S" : "-N"));
  }
}
