package org.awale.referee.arbiter.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;

/**
 * Makes positions that show whether an engine knows one rule. All that can be seen of an engine's
 * board is its move, so each leaves few legal moves, and none depends on another special rule. They
 * are the same in every run.
 */
final class TestPositions {
  private static final int POSITIONS_PER_RULE = 24;

  private static final int LONGEST_CHAIN = Position.ROW - 1;

  /** Beyond this, a random game seldom has seeds enough for a choice of moves. */
  private static final int PLIES_OF_A_RANDOM_GAME = 120;

  private final Random random = new Random(1);
  private final Rules rules;

  /** What a move does besides sowing. */
  private enum Kind {
    PLAIN,
    CAPTURE,
    GRAND_SLAM,
    LAP,
    MIXED
  }

  /**
   * Its games have the moves of the given rules. They end as soon as under those rules or under the
   * usual ones, except that a low move limit would leave no room for them.
   */
  TestPositions(Rules given) {
    Rules usual = Rules.DEFAULT;
    rules =
        usual
            .with(HouseRule.SEEDS_PER_PIT, given.seedsPerPit())
            .with(HouseRule.GRAND_SLAM, given.grandSlam().label())
            .with(HouseRule.FEW_SEEDS, Math.max(given.fewSeeds(), usual.fewSeeds()));
  }

  Game start() {
    return new Game(rules);
  }

  /** The start, and a position in which North has its first move. */
  List<Game> firstMoves() {
    return List.of(start(), start().play("C"));
  }

  /** The first moves, and then positions in which a store is as close to a majority as it gets. */
  List<Game> allSeeds() {
    List<Game> games = new ArrayList<>(firstMoves());
    for (Game game : fens()) {
      Position board = game.position();
      int store = Math.min(rules.majority() - 1, rules.seeds() - board.seedsOnBoard());
      position(counts(board), store, board.mover() == Side.SOUTH).ifPresent(games::add);
    }
    return games;
  }

  /** Returns those of some traps that these rules have the seeds for, and do not end. */
  List<Game> traps(List<Opening> traps) {
    List<Game> games = new ArrayList<>();
    for (Opening trap : traps) {
      position(counts(trap.start()), trap.start().mover() == Side.SOUTH)
          .map(game -> new Opening(game.start(), trap.moves()).play(rules))
          .filter(game -> !game.isOver())
          .ifPresent(games::add);
    }
    return games;
  }

  /**
   * Games from the start that end where a grand slam is forbidden. It is the first and the last of
   * the mover's choices by turns, so an engine shows it whichever end it likes.
   */
  List<Game> forbiddenSlams() {
    List<Game> found = new ArrayList<>();
    Game game = start();
    while (found.size() < POSITIONS_PER_RULE) {
      String sowable = game.position().legalMoves(GrandSlam.NO_CAPTURE);
      char end = sowable.charAt(found.size() % 2 == 0 ? 0 : sowable.length() - 1);
      boolean fits = !game.isLegal(end);
      if (fits) {
        found.add(game);
      }
      Side emptying = found.size() % 4 < 2 ? Side.SOUTH : Side.NORTH;
      game = game.play(game.position().mover() == emptying ? emptyingMove(game) : anyMove(game));
      if (fits || game.isOver() || game.plies() > PLIES_OF_A_RANDOM_GAME) {
        game = start();
      }
    }
    return found;
  }

  /** Positions with one legal move. */
  List<Game> fens() {
    return collect(game -> Optional.of(game).filter(this::isForced).filter(this::hasPlainMove));
  }

  List<Game> moveLists() {
    return collect(
        game ->
            after(game, Kind.PLAIN)
                .flatMap(next -> after(next, Kind.PLAIN))
                .flatMap(next -> random.nextBoolean() ? Optional.of(next) : after(next, Kind.PLAIN))
                .filter(this::isForced)
                .filter(this::hasPlainMove));
  }

  List<Game> captures() {
    return collect(
        game -> after(game, Kind.CAPTURE).filter(this::isForced).filter(this::hasPlainMove));
  }

  /**
   * Positions just after a capture of five pits, the most that is no grand slam. The one legal move
   * is at either end of the row, so an engine that leaves a pit shows it whichever end it likes.
   */
  List<Game> chains() {
    return collect(
        game -> {
          int[] pits = counts(game.position());
          Side mover = game.position().mover();
          int row = mover.opponent().firstPit();
          int first = row + random.nextInt(2);
          int last = first + LONGEST_CHAIN - 1;
          for (int pit = first; pit <= last; pit++) {
            pits[pit] = 1 + random.nextInt(2);
          }
          int origin = mover.firstPit() + random.nextInt(Position.ROW);
          pits[origin] = Math.floorMod(last - origin, Position.PITS);
          return position(pits, mover == Side.SOUTH)
              .filter(full -> full.isLegal(Position.LETTERS.charAt(origin)))
              .map(full -> full.play(Position.LETTERS.charAt(origin)))
              .filter(next -> !next.isOver() && isForced(next) && hasPlainMove(next));
        });
  }

  /** The mover has a pit that does not feed, and only one that does. */
  List<Game> feedings() {
    Predicate<Game> hasNonFeedingPit =
        game -> isStarving(game) && pitsWithSeeds(game.position()) > 1;
    return collect(
        game ->
            Optional.of(game)
                .filter(hasNonFeedingPit)
                .filter(each -> each.legalMoves().length() == 1)
                .filter(this::hasPlainMove));
  }

  /** Some just after a grand slam, and some in which it is the only move. */
  List<Game> grandSlams() {
    if (rules.grandSlam() != GrandSlam.NO_CAPTURE) {
      // One that captures ends the game.
      return collect(game -> onlyGrandSlam(game.position().mover()));
    }
    return collect(
        game ->
            after(game, Kind.GRAND_SLAM)
                .map(next -> isForced(game) && random.nextInt(4) == 0 ? game : next));
  }

  /** Positions two plies after a lap from an end pit, in which that pit is still empty. */
  List<Game> laps() {
    return collect(
        game -> {
          int[] pits = counts(game.position());
          int origin = game.position().mover().firstPit() + (random.nextBoolean() ? 0 : 5);
          pits[origin] = 12 + random.nextInt(13);
          return position(pits, game.position().mover() == Side.SOUTH)
              .flatMap(full -> after(full, Kind.LAP))
              .flatMap(next -> after(next, Kind.PLAIN))
              .filter(next -> next.position().seeds(origin) == 0);
        });
  }

  /** The last few positions of a game of so many plies. */
  List<Game> longGame(int plies) {
    List<Game> line = new ArrayList<>(List.of(start()));
    while (line.size() <= plies) {
      Game last = line.get(line.size() - 1);
      Optional<Game> next = after(last, Kind.PLAIN).or(() -> after(last, Kind.LAP));
      if (next.isPresent()) {
        line.add(next.get());
      } else {
        line.subList(Math.max(1, line.size() - 2 - random.nextInt(20)), line.size()).clear();
      }
    }
    return line.subList(Math.max(0, line.size() - POSITIONS_PER_RULE), line.size());
  }

  char anyMove(Game game) {
    String legal = game.legalMoves();
    return legal.charAt(random.nextInt(legal.length()));
  }

  /** Leaves the mover the fewest seeds, which soon calls for feeding and offers grand slams. */
  static char emptyingMove(Game game) {
    Position position = game.position();
    return Collections.min(
        game.legalMoves().chars().mapToObj(move -> (char) move).toList(),
        Comparator.comparingInt(
            move -> position.play(move, game.rules().grandSlam()).seedsInRow(position.mover())));
  }

  private Optional<Game> onlyGrandSlam(Side mover) {
    int[] pits = new int[Position.PITS];
    int row = mover.opponent().firstPit();
    int last = row + random.nextInt(Position.ROW);
    for (int pit = row; pit <= last; pit++) {
      pits[pit] = 1 + random.nextInt(2);
    }
    int origin = mover.firstPit() + random.nextInt(Position.ROW);
    pits[origin] = Math.floorMod(last - origin, Position.PITS);
    return position(pits, mover == Side.SOUTH);
  }

  private List<Game> collect(Function<Game, Optional<Game>> shape) {
    List<Game> found = new ArrayList<>();
    while (found.size() < POSITIONS_PER_RULE) {
      int[] pits = new int[Position.PITS];
      Arrays.setAll(pits, pit -> random.nextInt(5) < 2 ? 1 + random.nextInt(6) : 0);
      position(pits, found.size() % 2 == 0).flatMap(shape).ifPresent(found::add);
    }
    return found;
  }

  private Optional<Game> position(int[] pits, boolean south) {
    return position(pits, (rules.seeds() - Arrays.stream(pits).sum()) / 2, south);
  }

  private Optional<Game> position(int[] pits, int southStore, boolean south) {
    int captured = rules.seeds() - Arrays.stream(pits).sum();
    if (captured < 0) {
      return Optional.empty();
    }
    String board = Arrays.stream(pits).mapToObj(String::valueOf).collect(Collectors.joining("-"));
    String stores = "-" + southStore + "-" + (captured - southStore);
    Game game = new Game(rules, Fen.parse(board + stores + (south ? "-S" : "-N")));
    return game.isOver() ? Optional.empty() : Optional.of(game);
  }

  /** Returns the game after a random move of a kind, if there is one that does not end it. */
  private Optional<Game> after(Game game, Kind kind) {
    List<Game> choices = new ArrayList<>();
    for (char move : game.legalMoves().toCharArray()) {
      if (kindOf(game.position(), move) == kind) {
        choices.add(game.play(move));
      }
    }
    choices.removeIf(Game::isOver);
    return choices.isEmpty()
        ? Optional.empty()
        : Optional.of(choices.get(random.nextInt(choices.size())));
  }

  private Kind kindOf(Position position, char move) {
    boolean captures =
        position.play(move, rules.grandSlam()).seedsOnBoard() < position.seedsOnBoard();
    boolean slams = position.isGrandSlam(move);
    if (position.seeds(Position.LETTERS.indexOf(move)) >= Position.PITS) {
      return captures || slams ? Kind.MIXED : Kind.LAP;
    }
    if (slams) {
      return Kind.GRAND_SLAM;
    }
    return captures ? Kind.CAPTURE : Kind.PLAIN;
  }

  private boolean isForced(Game game) {
    return pitsWithSeeds(game.position()) == 1 && !isStarving(game);
  }

  private boolean hasPlainMove(Game game) {
    return after(game, Kind.PLAIN).isPresent();
  }

  private static boolean isStarving(Game game) {
    return game.position().seedsInRow(game.position().mover().opponent()) == 0;
  }

  private static long pitsWithSeeds(Position position) {
    int first = position.mover().firstPit();
    return Arrays.stream(counts(position), first, first + Position.ROW)
        .filter(seeds -> seeds > 0)
        .count();
  }

  private static int[] counts(Position position) {
    int[] pits = new int[Position.PITS];
    Arrays.setAll(pits, position::seeds);
    return pits;
  }
}
