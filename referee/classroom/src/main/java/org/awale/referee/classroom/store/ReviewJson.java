package org.awale.referee.classroom.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.store.StoredJson;

/**
 * Reads stored reviews. Lines that were stored without chances get those by which they were chosen.
 */
public final class ReviewJson {
  /** The score that was worth 73% of a point before the chances were stored. */
  private static final double EARLIER_SCALE = 400;

  private ReviewJson() {}

  static List<CostlyMove> costlyMoves(String json) {
    return parse(json, CostlyMove[].class);
  }

  public static List<Review> reviews(String json) {
    return parse(json, Review[].class);
  }

  private static <T> List<T> parse(String json, Class<T[]> type) {
    JsonElement stored = JsonParser.parseString(json);
    addChances(stored);
    return List.of(StoredJson.parse(stored.toString(), type));
  }

  private static void addChances(JsonElement json) {
    if (json.isJsonArray()) {
      json.getAsJsonArray().forEach(ReviewJson::addChances);
    } else if (json instanceof JsonObject object) {
      object.asMap().values().forEach(ReviewJson::addChances);
      if (object.has("score") && !object.has("chances")) {
        object.addProperty(
            "chances", 1 / (1 + Math.exp(-object.get("score").getAsInt() / EARLIER_SCALE)));
      }
    }
  }
}
