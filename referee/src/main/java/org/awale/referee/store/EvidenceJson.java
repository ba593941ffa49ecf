package org.awale.referee.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.List;
import org.awale.referee.match.Clocks;
import org.awale.referee.match.Evidence;
import org.awale.referee.match.Termination;
import org.awale.referee.player.ExitReport;
import org.awale.referee.player.Transcript;
import org.awale.referee.rules.Side;
import org.jspecify.annotations.Nullable;

/** The stored form of a game's evidence. Its keys are part of the schema. */
final class EvidenceJson {
  private static final String NONE = "[]";

  private EvidenceJson() {}

  static String format(List<Evidence> evidence) {
    if (evidence.isEmpty()) {
      return NONE;
    }
    JsonArray json = new JsonArray();
    evidence.forEach(item -> json.add(format(item)));
    return json.toString();
  }

  static List<Evidence> parse(String json) {
    return json.equals(NONE)
        ? List.of()
        : JsonParser.parseString(json).getAsJsonArray().asList().stream()
            .map(item -> parse(item.getAsJsonObject()))
            .toList();
  }

  private static JsonObject format(Evidence evidence) {
    JsonObject json = new JsonObject();
    json.addProperty("side", evidence.side().name());
    json.addProperty("termination", evidence.termination().label());
    json.addProperty("cause", evidence.cause());
    json.addProperty("advice", evidence.advice());
    json.addProperty("fen", evidence.fen());
    json.addProperty("southClockNanos", nanos(evidence.clocks().south()));
    json.addProperty("northClockNanos", nanos(evidence.clocks().north()));
    json.addProperty("exitStatus", evidence.exitReport().exitStatus());
    json.addProperty("stderr", evidence.exitReport().stderr());
    JsonArray lines = new JsonArray();
    for (Transcript.Line line : evidence.lines()) {
      JsonObject item = new JsonObject();
      item.addProperty("nanos", line.nanos());
      item.addProperty("sent", line.sent());
      item.addProperty("text", line.text());
      lines.add(item);
    }
    json.add("lines", lines);
    return json;
  }

  private static Evidence parse(JsonObject json) {
    Termination termination = Termination.parse(json.get("termination").getAsString());
    JsonElement status = json.get("exitStatus");
    List<Transcript.Line> lines =
        json.getAsJsonArray("lines").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .map(
                line ->
                    new Transcript.Line(
                        line.get("nanos").getAsLong(),
                        line.get("sent").getAsBoolean(),
                        line.get("text").getAsString()))
            .toList();
    return new Evidence(
        Side.valueOf(json.get("side").getAsString()),
        termination,
        json.get("cause").getAsString(),
        json.get("advice").getAsString(),
        json.get("fen").getAsString(),
        new Clocks(duration(json.get("southClockNanos")), duration(json.get("northClockNanos"))),
        lines,
        new ExitReport(
            status.isJsonNull() ? null : status.getAsInt(),
            json.get("stderr").getAsString(),
            termination == Termination.MEMORY));
  }

  private static @Nullable Long nanos(@Nullable Duration time) {
    return time == null ? null : time.toNanos();
  }

  private static @Nullable Duration duration(JsonElement nanos) {
    return nanos.isJsonNull() ? null : Duration.ofNanos(nanos.getAsLong());
  }
}
