package org.awale.referee.classroom.feedback;

import java.util.List;
import org.awale.referee.tournament.store.Attachment;
import org.awale.referee.tournament.store.StoredJson;

/** What the built-in engine found in the moves of one side of a game, which may be nothing. */
public record Review(GameSide of, List<CostlyMove> costlyMoves) {
  /** A tournament's reviews, also those of games that no longer count. */
  public static final Attachment<Review> STORED =
      new Attachment<>("review", Review.class, review -> StoredJson.format(review.of()), List.of());
}
