package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.Optional;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.Publication;
import org.jspecify.annotations.Nullable;

/** A student's own published grade. Its points are null if they got none. */
record PublishedGradeJson(
    String publishedAt, @Nullable Double points, double outOf, String feedback) {
  static Optional<PublishedGradeJson> of(Publication publication, LeagueEntry entry) {
    return publication
        .markOf(entry)
        .map(
            mark ->
                new PublishedGradeJson(
                    Instant.ofEpochMilli(publication.timeMs()).toString(),
                    mark.points(),
                    publication.outOf(),
                    mark.feedback()));
  }
}
