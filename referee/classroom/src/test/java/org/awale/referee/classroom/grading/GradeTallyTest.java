package org.awale.referee.classroom.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class GradeTallyTest {
  private static final Grading BY_RUNG =
      new Grading(Map.of("rung", 80.0), 0, 25, "", List.of(40.0, 70.0));

  @Test
  void aGradeIsTheShareOfEachRungsPointsLessTheLatePenalty() {
    Author late = new Author("bea", "bea", List.of(), "", true, "", List.of());
    Map<String, Grade> grades =
        grades(
            new Course("key", Map.of("bea", late), Map.of(), Map.of(), List.of(), BY_RUNG),
            40,
            (name, round) -> round % 4 != 0,
            "ama",
            "bea");

    assertThat(grades.get("ama").points()).isEqualTo(60);
    assertThat(grades.get("bea").points()).isEqualTo(45);
    assertThat(grades.get("bea").penalty()).isEqualTo(15);
    // 2.023 * sqrt(80^2 * (0.75 * 0.25 / 39 + 1 / 40^2)) is 11.9.
    assertThat(List.of(grades.get("ama").interval().low(), grades.get("ama").interval().high()))
        .containsExactly(48.1, 71.9);
    assertThat(grades.get("ama").interval().closeTo()).containsExactly(70.0);
    assertThat(grades.get("bea").interval().closeTo()).containsExactly(40.0);
  }

  @Test
  void theRankCountsAmongTheStudentsAloneAndEqualResultsShareIt() {
    Grading byRank = new Grading(Map.of(), 30, 0, "", List.of());
    Map<String, Grade> grades =
        grades(
            course(byRank),
            8,
            (name, round) -> round <= (name.equals("ama") ? 3 : name.equals("dan") ? 0 : 1),
            "ama",
            "bea",
            "cy",
            "dan");

    assertThat(Stream.of("ama", "bea", "cy", "dan").map(name -> grades.get(name).points()))
        .containsExactly(30.0, 20.0, 20.0, 0.0);
    assertThat(grades.values())
        .allMatch(
            grade ->
                grade.interval().low() <= grade.points()
                    && grade.points() <= grade.interval().high());
  }

  @Test
  void theIntervalHoldsTheTrueGradeNineteenTimesInTwenty() {
    Random random = new Random(1);
    String[] names = IntStream.range(0, 400).mapToObj(i -> "s" + i).toArray(String[]::new);
    Map<String, Grade> grades =
        grades(course(BY_RUNG), 60, (name, round) -> random.nextDouble() < 0.7, names);

    assertThat(
            grades.values().stream()
                .filter(grade -> grade.interval().low() <= 56 && 56 <= grade.interval().high())
                .count())
        .isBetween(372L, 394L);
  }

  @Test
  void aDeadlineMakesLateWhatCameAfterIt() {
    Grading grading = new Grading(Map.of(), 1, 10, "2027-03-01T23:00:00Z", List.of());
    assertThat(
            Stream.of("2027-03-01T23:00:00Z", "2027-03-01T23:00:01Z", "")
                .map(
                    time ->
                        grading.isLate(
                            new Author("a", "a", List.of(), "", false, time, List.of()))))
        .containsExactly(false, true, false);
  }

  private static Course course(Grading grading) {
    return new Course("key", Map.of(), Map.of(), Map.of(), List.of(), grading);
  }

  /** Each round has an opening of its own, and a student wins or loses both of its games. */
  private static Map<String, Grade> grades(
      Course course, int rounds, BiPredicate<String, Integer> wins, String... students) {
    Contest contest =
        Contest.of(
            Manifests.of(
                "ladder",
                rounds,
                Stream.concat(Stream.of("rung"), Stream.of(students)).toArray(String[]::new)));
    Tally tally = new Tally(contest);
    GradeTally grades = GradeTally.of(course).orElseThrow();
    for (int round = 1; round <= rounds; round++) {
      for (String student : students) {
        boolean won = wins.test(student, round);
        for (GameKey key :
            List.of(new GameKey(round, student, "rung"), new GameKey(round, "rung", student))) {
          Winner winner = won == key.south().equals(student) ? Winner.SOUTH : Winner.NORTH;
          Outcome outcome = new Outcome(new Score(0, 0), winner, Termination.MAJORITY);
          GameRecord game =
              new GameRecord(
                  key,
                  Position.STARTPOS,
                  "A".repeat(round),
                  outcome,
                  List.of(),
                  List.of(),
                  Instant.EPOCH,
                  "");
          tally.add(game);
          grades.add(contest.ruled(game));
        }
      }
    }
    return grades.grades(tally.standings()).stream()
        .collect(Collectors.toMap(grade -> grade.row().name(), grade -> grade));
  }
}
