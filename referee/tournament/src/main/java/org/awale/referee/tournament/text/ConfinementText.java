package org.awale.referee.tournament.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.sandbox.Protection;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RunConfinement;

/** Says how the runs of a tournament were confined. It names no machine. */
public final class ConfinementText {
  private ConfinementText() {}

  /** Returns a sentence for each way that a run had, or "" if there was no run. */
  public static String of(List<RunConfinement> runs) {
    return runs.stream()
        .collect(
            Collectors.groupingBy(ConfinementText::way, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(way -> way.getKey().formatted(Text.count(way.getValue(), "run")))
        .collect(Collectors.joining(" "));
  }

  /** Returns a format, which takes the count of runs. */
  private static String way(RunConfinement run) {
    if (run.equals(RunConfinement.UNKNOWN)) {
      return "An earlier release played games, and did not record how it confined them.";
    }
    if (run.protection().equals(Protection.NONE.label())) {
      return "In %s, nothing was confined.";
    }
    return String.format(
        Locale.ROOT,
        "In %%s, %s ran %s, with %,d MiB of memory and %,d processes and threads.",
        run.sandbox().equals(SandboxMode.REQUIRED.label()) ? "all local entries" : "submissions",
        run.protection().equals(Protection.BUBBLEWRAP.label()) ? "in a sandbox" : "as another user",
        run.memory(),
        run.processes());
  }
}
