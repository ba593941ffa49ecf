package org.awale.referee.classroom.settings;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.file.JsonValue;

/** Reads the key {@code grading}. */
final class GradingSetting {
  private static final double MOST_POINTS = 10_000;

  private GradingSetting() {}

  static Grading read(JsonValue json, Specification settings) {
    List<String> engines = settings.get(Keys.ENGINES).stream().map(EntryConfig::name).toList();
    json.withKeys(
        List.of(
            "rungs",
            "rank",
            "latePenalty",
            "latePenaltyPerDay",
            "deadline",
            "boundaries",
            "nothingHandedIn"));
    Map<String, Double> rungs = new LinkedHashMap<>();
    json.get("rungs")
        .map(JsonValue::members)
        .orElse(Map.of())
        .forEach(
            (typed, points) -> {
              String name = points.placed(() -> StoredEntry.checkedName(typed));
              if (!engines.contains(name)) {
                throw points.refusal(
                    "no entry in \"engines\" has that name. " + Spelling.suggestion(name, engines));
              }
              rungs.put(name, upTo(MOST_POINTS, points));
            });
    double rank = json.get("rank").map(value -> upTo(MOST_POINTS, value)).orElse(0.0);
    double fullMarks = new Grading(rungs, rank, 0, "", List.of()).fullMarks();
    if (fullMarks == 0) {
      throw json.refusal(
          "nothing gives points. Add some, as in {\"rungs\": {\"greedy\": 60}, \"rank\": 40}.");
    }
    return new Grading(
        rungs,
        rank,
        json.get("latePenalty").map(value -> upTo(100, value)).orElse(0.0),
        json.get("latePenaltyPerDay").map(value -> upTo(100, value)).orElse(0.0),
        json.get("deadline")
            .map(value -> Deadlines.lastMoment(value.text(Deadlines::parse)).toString())
            .orElse(""),
        json.get("boundaries").map(JsonValue::items).orElse(List.of()).stream()
            .map(value -> upTo(fullMarks, value))
            .toList(),
        json.get("nothingHandedIn").map(value -> upTo(fullMarks, value)).orElse(null));
  }

  private static double upTo(double highest, JsonValue value) {
    double number = value.number();
    if (number < 0 || number > highest) {
      throw value.refusal(
          "expected a number from 0 to "
              + BigDecimal.valueOf(highest).stripTrailingZeros().toPlainString()
              + ".");
    }
    return number;
  }
}
