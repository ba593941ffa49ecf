package org.awale.referee.tournament.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.Spsa;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.play.ScheduledGame;

/**
 * Tunes an engine's options by {@link Spsa}. Its two entries are that engine, with the options
 * moved one way and the other. An iteration starts from the results of all but the one before it,
 * so no slot waits for an iteration's last game, and the values do not depend on the concurrency.
 */
public final class SpsaScheduler implements Scheduler {
  public static final Format FORMAT =
      new Format("spsa") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new SpsaScheduler(contest);
        }

        @Override
        public boolean pairsByResults() {
          return true;
        }
      };

  private static final int MOST_POINTS = 200;

  /** The parameters' values after some iterations. */
  public record Point(int iterations, List<Double> values) {}

  /**
   * A tuning as it stands.
   *
   * @param curve from the start to now, thinned to a few hundred points
   */
  public record State(Spsa spsa, List<Point> curve) {
    public Point now() {
      return curve.get(curve.size() - 1);
    }

    /** Returns the values so far, as options for the engine. */
    public Map<String, String> options() {
      Map<String, String> options = new LinkedHashMap<>();
      for (int i = 0; i < spsa.parameters().size(); i++) {
        TunedParameter parameter = spsa.parameters().get(i);
        options.put(parameter.name(), parameter.format(now().values().get(i)));
      }
      return options;
    }
  }

  private final Contest contest;
  private final Spsa spsa;
  private final long seed;
  private final String plus;
  private final String minus;

  /** The games that have been recorded or handed out. */
  private final BitSet taken = new BitSet();

  /** For each iteration, its games that have ended, and the plus engine's wins less its losses. */
  private final int[] ended;

  private final int[] leads;
  private final List<Point> curve = new ArrayList<>();

  /** How many iterations have been taken into the values. */
  private int done;

  private double[] values;
  private double[] valuesBefore;

  public SpsaScheduler(Contest contest) {
    this.contest = contest;
    spsa = Objects.requireNonNull(contest.manifest().conditions().tuning());
    seed = contest.manifest().conditions().seed();
    plus = contest.manifest().ids().get(0);
    minus = contest.manifest().ids().get(1);
    ended = new int[spsa.iterations()];
    leads = new int[spsa.iterations()];
    values = spsa.start();
    valuesBefore = values;
    curve.add(point());
  }

  @Override
  public synchronized Next next() {
    int game = taken.nextClearBit(0);
    if (game >= scheduledGames()) {
      return new Next.Done(Next.Reason.ALL_GAMES_HANDED_OUT);
    }
    GameKey key = new GameKey(game / 2 + 1, plus, minus);
    if (iteration(key) > done + 1) {
      return new Next.Wait();
    }
    taken.set(game);
    return new Next.Play(List.of(game(game % 2 == 0 ? key : key.swapped())));
  }

  @Override
  public synchronized void record(GameResult game) {
    Side side = game.key().south().equals(plus) ? Side.SOUTH : Side.NORTH;
    int iteration = iteration(game.key());
    taken.set(2 * (game.key().round() - 1) + (side == Side.SOUTH ? 0 : 1));
    ended[iteration]++;
    // An engine that did not start has said nothing of its options.
    if (game.termination() != Termination.NO_START && game.winner() != Winner.NONE) {
      leads[iteration] += game.winner().halfPoints(side) - 1;
    }
    while (done < spsa.iterations() && ended[done] == 2 * spsa.pairs()) {
      valuesBefore = values;
      values = spsa.step(values, done, seed, leads[done]);
      done++;
      if (done % (1 + spsa.iterations() / MOST_POINTS) == 0) {
        curve.add(point());
      }
    }
  }

  @Override
  public long scheduledGames() {
    return 2L * spsa.rounds();
  }

  /** Returns a game of the first iteration that has not ended, or of the one after it. */
  public synchronized ScheduledGame game(GameKey key) {
    int iteration = iteration(key);
    Spsa.Trial trial = spsa.trial(iteration > done ? values : valuesBefore, iteration, seed);
    return new ScheduledGame(
        key,
        contest.attemptDue(key),
        contest.manifest().opening(key.round()),
        Map.of(plus, trial.plus(), minus, trial.minus()));
  }

  public int iteration(GameKey key) {
    return (key.round() - 1) / spsa.pairs();
  }

  public synchronized State state() {
    List<Point> points = new ArrayList<>(curve);
    if (points.get(points.size() - 1).iterations != done) {
      points.add(point());
    }
    return new State(spsa, points);
  }

  private Point point() {
    return new Point(done, Arrays.stream(values).boxed().toList());
  }
}
