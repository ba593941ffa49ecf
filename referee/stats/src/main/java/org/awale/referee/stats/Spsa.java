package org.awale.referee.stats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Spall's simultaneous perturbation stochastic approximation, with the schedule that OpenBench and
 * Fishtest use. An iteration moves every parameter up or down at random, plays that engine against
 * its mirror image, and steps towards the winner. Iterations count from 0. It uses {@link
 * StrictMath}, so that a tuning comes out the same wherever it is resumed.
 *
 * @param pairs how many pairs of games an iteration has
 * @param alpha how fast the steps shrink
 * @param gamma how fast the perturbations shrink
 * @param aRatio damps the first steps, as a share of the iterations
 */
public record Spsa(
    List<TunedParameter> parameters,
    int iterations,
    int pairs,
    double alpha,
    double gamma,
    double aRatio) {
  /** Less would often give both engines the same whole number. */
  private static final double LEAST_WHOLE_PERTURBATION = 0.5;

  /** The options of an iteration's two engines. */
  public record Trial(Map<String, String> plus, Map<String, String> minus) {}

  public int rounds() {
    return iterations * pairs;
  }

  public double[] start() {
    return parameters.stream().mapToDouble(TunedParameter::start).toArray();
  }

  public Trial trial(double[] values, int iteration, long seed) {
    Trial trial = new Trial(new LinkedHashMap<>(), new LinkedHashMap<>());
    double[] shifts = shifts(iteration, seed);
    SplittableRandom rounding = random(iteration, ~seed);
    for (int i = 0; i < values.length; i++) {
      TunedParameter parameter = parameters.get(i);
      double chance = rounding.nextDouble();
      trial.plus.put(parameter.name(), option(parameter, values[i] + shifts[i], chance));
      trial.minus.put(parameter.name(), option(parameter, values[i] - shifts[i], chance));
    }
    return trial;
  }

  /** Returns the values after an iteration, given the plus engine's wins less its losses. */
  public double[] step(double[] values, int iteration, long seed, int lead) {
    double[] shifts = shifts(iteration, seed);
    double decay =
        StrictMath.pow((1 + aRatio) * iterations / (aRatio * iterations + iteration + 1), alpha);
    double[] next = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      TunedParameter parameter = parameters.get(i);
      double gain = parameter.rEnd() * parameter.cEnd() * parameter.cEnd() * decay;
      next[i] = parameter.clamp(values[i] + gain * lead / shifts[i]);
    }
    return next;
  }

  /** Returns the plus engine's distance from each value, with its sign. */
  private double[] shifts(int iteration, long seed) {
    SplittableRandom signs = random(iteration, seed);
    double growth = StrictMath.pow(iterations / (iteration + 1.0), gamma);
    return parameters.stream()
        .mapToDouble(
            parameter ->
                (signs.nextBoolean() ? 1 : -1)
                    * Math.max(
                        parameter.cEnd() * growth,
                        parameter.whole() ? LEAST_WHOLE_PERTURBATION : 0))
        .toArray();
  }

  /** Rounding by chance lets a fraction of a step show in the games. */
  private static String option(TunedParameter parameter, double value, double chance) {
    return parameter.format(
        parameter.clamp(parameter.whole() ? Math.floor(value + chance) : value));
  }

  private static SplittableRandom random(int iteration, long seed) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + iteration);
  }
}
