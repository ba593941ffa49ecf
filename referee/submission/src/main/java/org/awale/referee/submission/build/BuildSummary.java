package org.awale.referee.submission.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.python.Imports;
import org.awale.referee.arbiter.text.Text;

/** What a teacher reads before the first game. */
final class BuildSummary {

  private static final Pattern COMPLAINT =
      Pattern.compile("error: |(Error|Exception)\\b(?!\\()|not found|undefined reference");

  private BuildSummary() {}

  static List<String> lines(List<BuildResult> results, Map<String, String> renamed) {
    List<String> lines = new ArrayList<>(List.of(headline(results)));
    for (BuildResult result : results) {
      EngineFailure failure = result.failure();
      if (failure != null) {
        lines.add("  " + result.submission().name() + ": " + failure.getMessage());
        complaint(failure).forEach(line -> lines.add("      " + line));
      }
      result
          .deviations()
          .forEach(line -> lines.add("  " + result.submission().name() + ": " + line));
    }
    results.stream()
        .map(BuildResult::failure)
        .filter(Objects::nonNull)
        .flatMap(failure -> adviceForAll(failure).stream())
        .distinct()
        .forEach(lines::add);
    List<Submission> all = results.stream().map(BuildResult::submission).toList();
    renamed.forEach(
        (name, now) -> lines.add(name + " plays as " + now + ", since \"engines\" has that name."));
    all.stream()
        .filter(each -> !each.engine().alternatives().isEmpty())
        .forEach(
            each ->
                lines.add(
                    each.name()
                        + " could start in several files, and plays "
                        + each.engine().choice()));
    List<String> untouched =
        all.stream()
            .filter(each -> each.engine().isUntouchedStarter())
            .map(Submission::name)
            .toList();
    add(lines, "Untouched starters", untouched);
    identical(all).forEach(names -> add(lines, "Identical submissions", names));

    return lines.stream().map(Text::printable).toList();
  }

  private static String headline(List<BuildResult> results) {
    String kinds =
        results.stream()
            .map(result -> result.submission().engine().kind())
            .map(kind -> kind.isEmpty() ? "not understood" : kind)
            .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(Collectors.joining(", "));
    return String.format(
        Locale.ROOT,
        "%s (%s): %d built, %d started.",
        Text.count(results.size(), "submission"),
        kinds,
        results.stream().filter(BuildResult::built).count(),
        results.stream().filter(result -> result.failure() == null).count());
  }

  /** Returns the advice on a failure that a setting or a package can mend, and so the teacher. */
  private static Optional<String> adviceForAll(EngineFailure failure) {
    Cause cause = failure.cause();
    if (Imports.isForWantOfPackages(cause)) {
      return Optional.of(
          "To provide a library, install it in the virtual environment or conda prefix that \"environment\" names in the tournament file. The same command then plays those students' games again.");
    }
    return Optional.of(cause.advice() + " After a change, --retry-no-starts plays its games again.")
        .filter(
            advice ->
                cause.kind() == CauseKind.OUT_OF_MEMORY
                    || cause.kind() == CauseKind.STILL_STARTING);
  }

  /** Returns the one line of its output that most likely names the cause. */
  static List<String> complaint(EngineFailure failure) {
    ExitReport left = failure.exitReport();
    return Stream.concat(
            left.output().lines().filter(COMPLAINT.asPredicate()), left.notes().lines())
        .limit(1)
        .map(line -> Text.shortened(line.strip(), 160))
        .toList();
  }

  private static List<List<String>> identical(List<Submission> all) {
    return all.stream()
        .filter(
            submission -> !submission.engine().isUntouchedStarter() && submission.isUnderstood())
        .collect(
            Collectors.groupingBy(
                each -> each.engine().codeHash(),
                LinkedHashMap::new,
                Collectors.mapping(Submission::name, Collectors.toList())))
        .values()
        .stream()
        .filter(names -> names.size() > 1)
        .toList();
  }

  private static void add(List<String> lines, String heading, Collection<String> names) {
    if (!names.isEmpty()) {
      lines.add(heading + ": " + String.join(", ", names));
    }
  }
}
