package org.awale.referee.tournament.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of one side's evidence. The sentences are for those who query the database: the
 * referee reads only {@code causedBy}.
 */
public final class EvidenceJson {
  private static final String NONE = "[]";
  static final String CAUSE = "causedBy";

  private EvidenceJson() {}

  public static JsonObject of(Evidence evidence) {
    JsonObject json = new JsonObject();
    json.addProperty("side", evidence.side().name());
    json.addProperty("termination", evidence.termination().label());
    json.addProperty("cause", evidence.cause().toString());
    json.addProperty("advice", evidence.advice());
    json.addProperty("fen", evidence.fen());
    json.addProperty("southClockNanos", nanos(evidence.clocks().south()));
    json.addProperty("northClockNanos", nanos(evidence.clocks().north()));
    json.addProperty("exitStatus", evidence.exitReport().exitStatus());
    json.addProperty("stderr", evidence.exitReport().stderr());
    json.add("lines", JsonParser.parseString(StoredJson.format(evidence.lines())));
    json.add(CAUSE, evidence.cause().json());
    return json;
  }

  static String format(List<Evidence> evidence) {
    return evidence.isEmpty()
        ? NONE
        : StoredJson.format(evidence.stream().map(EvidenceJson::of).toList());
  }

  static List<Evidence> parse(String stored) {
    return stored.equals(NONE)
        ? List.of()
        : JsonParser.parseString(stored).getAsJsonArray().asList().stream()
            .map(each -> evidence(each.getAsJsonObject()))
            .toList();
  }

  private static Evidence evidence(JsonObject json) {
    Termination kind = Termination.parse(text(json, "termination"));
    JsonElement status = member(json, "exitStatus");
    return new Evidence(
        Side.valueOf(text(json, "side")),
        kind,
        Cause.parse(member(json, CAUSE).getAsJsonObject()),
        text(json, "fen"),
        new Clocks(clock(member(json, "southClockNanos")), clock(member(json, "northClockNanos"))),
        List.of(StoredJson.parse(member(json, "lines").toString(), Transcript.Line[].class)),
        new ExitReport(
            status.isJsonNull() ? null : status.getAsInt(),
            text(json, "stderr"),
            kind == Termination.MEMORY));
  }

  static String text(JsonObject json, String key) {
    return member(json, key).getAsJsonPrimitive().getAsString();
  }

  private static JsonElement member(JsonObject json, String key) {
    if (!json.has(key)) {
      throw new JsonParseException("evidence without " + key);
    }
    return json.get(key);
  }

  private static @Nullable Long nanos(@Nullable Duration time) {
    return time == null ? null : time.toNanos();
  }

  private static @Nullable Duration clock(JsonElement nanos) {
    return nanos.isJsonNull() ? null : Duration.ofNanos(nanos.getAsLong());
  }
}
