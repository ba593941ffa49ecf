package org.awale.referee.tournament.standings;

/**
 * What an entry is ranked by.
 *
 * @param points those of its games, and in a Swiss two for each bye and each walkover
 * @param walkovers its pairings with an entry that has been withdrawn
 * @param buchholz in a Swiss, the sum of its opponents' points
 * @param sonnebornBerger the sum of its opponents' points, each times its own points against them
 * @param stageReached in a knockout, the last stage that it got to; the winner's is one past the
 *     final
 */
public record Merit(
    double points,
    int byes,
    int walkovers,
    double buchholz,
    double sonnebornBerger,
    int stageReached) {}
