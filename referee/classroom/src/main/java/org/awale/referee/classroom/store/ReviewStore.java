package org.awale.referee.classroom.store;

import java.util.List;
import org.awale.referee.classroom.copies.SourceSummary;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.store.Attachment;
import org.awale.referee.tournament.store.StoredJson;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/** What was found out about submissions: reviews of their games, and summaries of their sources. */
public final class ReviewStore {
  private static final Attachment<Review> REVIEW =
      new Attachment<>("review", Review.class, review -> StoredJson.format(review.of()), List.of());
  private static final Attachment<SourceSummary> SOURCE =
      new Attachment<>(
          "source", SourceSummary.class, each -> each.version() + " " + each.entry(), List.of());

  private ReviewStore() {}

  /** Returns the reviews, also those of games that no longer count. */
  public static List<Review> reviews(TournamentReader reader) {
    return reader.attached(REVIEW);
  }

  /** Returns the summaries, also those of versions that no longer play. */
  public static List<SourceSummary> sources(TournamentReader reader) {
    return reader.attached(SOURCE);
  }

  /** Stores new reviews of committed games, all or none. */
  public static void saveReviews(TournamentWriter writer, List<Review> reviews) {
    writer.attach(REVIEW, reviews);
  }

  public static void saveSources(TournamentWriter writer, List<SourceSummary> sources) {
    writer.attach(SOURCE, sources);
  }
}
