package org.awale.referee.tournament.json;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.standings.Standings;
import org.jspecify.annotations.Nullable;

/**
 * A tuning, in {@code results.json} and for the pages.
 *
 * @param options the values so far, as the engine takes them
 * @param curveAt after how many iterations each point of a parameter's curve was taken
 */
public record TuningJson(
    int iterations,
    int done,
    Map<String, BigDecimal> options,
    List<Parameter> parameters,
    List<Integer> curveAt) {
  /** One parameter. Its value is not rounded to what the engine takes. */
  public record Parameter(
      String name, double start, double min, double max, double value, List<Double> curve) {}

  public static @Nullable TuningJson of(Standings standings) {
    SpsaScheduler.State state = standings.tuning();
    if (state == null) {
      return null;
    }
    Map<String, BigDecimal> options = new LinkedHashMap<>();
    state.options().forEach((name, value) -> options.put(name, new BigDecimal(value)));
    return new TuningJson(
        state.spsa().iterations(),
        state.now().iterations(),
        options,
        IntStream.range(0, options.size()).mapToObj(index -> parameter(state, index)).toList(),
        state.curve().stream().map(SpsaScheduler.Point::iterations).toList());
  }

  private static Parameter parameter(SpsaScheduler.State state, int index) {
    TunedParameter tuned = state.spsa().parameters().get(index);
    List<Double> curve =
        state.curve().stream()
            .map(
                point ->
                    BigDecimal.valueOf(point.values().get(index))
                        .round(MathContext.DECIMAL32)
                        .doubleValue())
            .toList();
    return new Parameter(
        tuned.name(), tuned.start(), tuned.min(), tuned.max(), curve.get(curve.size() - 1), curve);
  }
}
