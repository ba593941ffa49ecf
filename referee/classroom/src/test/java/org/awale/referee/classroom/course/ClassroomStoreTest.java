package org.awale.referee.classroom.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awale.referee.tournament.testing.StoredFolders.sql;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.classroom.copies.SourceSummary;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.store.Attachment;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.Schema6;
import org.awale.referee.tournament.store.StoredJson;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.StoredFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassroomStoreTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"schema-4/out", "schema-5/out"})
  void migratedRecordsAreAllThereUnderTheKeysOfNewOnes(String fixture) throws Exception {
    StoredFolders.copy(fixture, folder);
    Course course = read(CourseStore::read);
    List<Review> reviews = stored(Review.STORED);
    List<SourceSummary> sources = stored(SourceSummary.STORED);
    assertThat(course.aliasKey())
        .isEqualTo(sql(folder, "SELECT value ->> 'aliasKey' FROM settings WHERE key = 'course'"));
    assertThat(reviews)
        .isNotEmpty()
        .hasSize(Integer.parseInt(sql(folder, "SELECT count(*) FROM reviews")));
    assertThat(sources).hasSize(2);

    write(
        writer -> {
          CourseStore.save(writer, course);
          writer.attach(Review.STORED, reviews);
          writer.attach(SourceSummary.STORED, sources);
        });

    assertThat(read(CourseStore::read)).isEqualTo(course);
    assertThat(stored(Review.STORED)).isEqualTo(reviews);
    assertThat(stored(SourceSummary.STORED)).isEqualTo(sources);
  }

  @Test
  void aLaterCourseReplacesTheStoredOne() throws IOException {
    StoredFolders.copy("schema-5/out", folder);

    write(writer -> CourseStore.save(writer, Course.ofNobody("later")));

    assertThat(read(CourseStore::read)).isEqualTo(Course.ofNobody("later"));
  }

  @Test
  void aTournamentWithoutACourseKeepsTheAliasesOfItsFirstGame() throws Exception {
    StoredFolders.copy("release-1.0.0/finished/folder", folder);
    String times = sql(folder, "SELECT started_ms || host || move_micros FROM games WHERE seq = 1");

    assertThat(read(CourseStore::read)).isEqualTo(Course.ofNobody(Hashes.ofText(times)));
  }

  @Test
  void aReviewWithoutChancesKeepsTheCostThatItWasChosenFor() {
    CostlyMove move =
        migrated(
            "{\"ply\":7,\"played\":{\"moves\":\"aB\",\"score\":0},\"better\":{\"moves\":\"c\",\"score\":400}}");

    assertThat(move.played()).isEqualTo(new CostlyMove.Line("aB", 0, 0.5));
    assertThat(move.cost()).isCloseTo(0.231, within(0.001));
  }

  @Test
  void storedChancesStayAsTheyAre() {
    CostlyMove move =
        new CostlyMove(7, new CostlyMove.Line("aB", 0, 0.125), new CostlyMove.Line("c", 400, 1));

    assertThat(migrated(StoredJson.format(move))).isEqualTo(move);
  }

  private static CostlyMove migrated(String json) {
    return StoredJson.parse(Schema6.withChances(json), CostlyMove.class);
  }

  private <T> List<T> stored(Attachment<T> kind) {
    return read(reader -> reader.attached(kind));
  }

  private <T> T read(Function<TournamentReader, T> reads) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reads.apply(reader);
    }
  }

  private void write(Consumer<TournamentWriter> writes) {
    Contest contest = read(TournamentReader::contest);
    try (FolderLock lock = FolderLock.take(folder);
        TournamentWriter writer = TournamentWriter.open(lock, contest, Set.of(), false, n -> {})) {
      writes.accept(writer);
    }
  }
}
