package org.awale.referee.classroom.store;

import java.util.List;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.store.Schema6;
import org.awale.referee.tournament.store.StoredJson;

/** Reads a league's stored reviews. */
public final class ReviewJson {
  private ReviewJson() {}

  public static List<Review> reviews(String json) {
    return List.of(StoredJson.parse(Schema6.withChances(json), Review[].class));
  }
}
