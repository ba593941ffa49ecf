package org.awale.referee.tournament.text;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.schedule.SpsaScheduler;

/** A tuning for a terminal. */
public final class TuningText {
  private TuningText() {}

  public static String progress(SpsaScheduler.State state) {
    return "Iteration "
        + state.now().iterations()
        + " of "
        + state.spsa().iterations()
        + ": "
        + Text.shortened(
            state.options().entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining(" ")),
            200);
  }

  static String table(SpsaScheduler.State state) {
    TextTable table = new TextTable(Set.of(0, 5));
    table.add("Option", "Start", "Tuned", "Min", "Max");
    Map<String, String> tuned = state.options();
    for (TunedParameter parameter : state.spsa().parameters()) {
      String value = String.valueOf(tuned.get(parameter.name()));
      String min = parameter.format(parameter.min());
      String max = parameter.format(parameter.max());
      table.add(
          parameter.name(),
          parameter.format(parameter.start()),
          value,
          min,
          max,
          value.equals(min) || value.equals(max) ? "at its limit" : "");
    }
    return table
        + "These are the values after "
        + state.now().iterations()
        + " of "
        + Text.count(state.spsa().iterations(), "iteration")
        + ".\n";
  }
}
