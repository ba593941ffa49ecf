package org.awale.referee.config.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.Isolation;
import org.awale.referee.config.source.SubmissionSource;
import org.awale.referee.match.TimeControl;
import org.awale.referee.player.sandbox.Limits;
import org.awale.referee.player.sandbox.SandboxMode;
import org.awale.referee.submission.Submission;
import org.awale.referee.submission.Submissions;

/**
 * Reads who plays: the {@code engines}, then the {@code submissions}.
 *
 * @param base the folder from which relative paths start
 * @param timeControl that of an entry without its own
 */
record FieldReader(JsonValue file, Path base, TimeControl timeControl) {
  List<EntryConfig> entries() {
    if (file.get("engines").isEmpty() && file.get("submissions").isEmpty()) {
      throw file.refusal("nobody is entered. Add \"engines\", \"submissions\" or both.");
    }
    List<EntryConfig> entries =
        new ArrayList<>(
            file.get("engines").map(new EntryReader(base, timeControl)::readAll).orElse(List.of()));
    file.get("submissions").ifPresent(key -> addSubmissions(entries, key));
    return List.copyOf(entries);
  }

  Isolation isolation() {
    return new Isolation(
        file.get("sandbox").map(value -> value.text(SandboxMode::parse)).orElse(SandboxMode.AUTO),
        file.get("limits").map(FieldReader::limits).orElse(Limits.DEFAULT),
        Stream.concat(
                Stream.of(base), file.get("submissions").map(value -> value.path(base)).stream())
            .toList());
  }

  private void addSubmissions(List<EntryConfig> entries, JsonValue key) {
    Path folder = key.path(base);
    Set<String> taken = entries.stream().map(EntryConfig::name).collect(Collectors.toSet());
    Submissions all = key.placed(() -> Submissions.find(folder)).avoiding(taken);
    if (all.entries().isEmpty() && entries.size() < 2) {
      throw key.refusal(
          folder + " has no folder, zip, jar or source file in it. Put each student's work there.");
    }
    for (Submission each : all.entries()) {
      entries.add(
          new EntryConfig(each.name(), new SubmissionSource(each, all), Map.of(), timeControl));
    }
  }

  private static Limits limits(JsonValue json) {
    json.withKeys(List.of("memory", "processes"));
    int memory = limit(json, "memory", Limits.DEFAULT.memoryMib());
    int processes = limit(json, "processes", Limits.DEFAULT.processes());
    return json.placed(() -> new Limits(memory, processes));
  }

  private static int limit(JsonValue json, String key, int usual) {
    return json.get(key).map(value -> value.wholeNumber(1, Integer.MAX_VALUE)).orElse(usual);
  }
}
