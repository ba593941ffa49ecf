package org.awale.referee.classroom.autograder;

import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradesText;
import org.awale.referee.tournament.output.Figures;

/** The {@code results.json} that a Gradescope autograder leaves. */
public record GradescopeJson(
    double score, String output, List<TestResult> tests, List<Ranked> leaderboard) {
  /** One line of the student's results. */
  record TestResult(
      String name, double score, @SerializedName("max_score") double maxScore, String output) {}

  /** One column of the leaderboard. */
  record Ranked(String name, double value) {}

  /** Takes the student's feedback, and what {@code check} printed. */
  public static String of(Grade grade, String feedback, Optional<String> checkOutput) {
    List<TestResult> parts = new ArrayList<>();
    checkOutput.ifPresent(
        output -> parts.add(new TestResult("The protocol and the rules", 0, 0, output)));
    List<Ranked> leaderboard = new ArrayList<>(List.of(new Ranked("Grade", grade.points())));
    for (Grade.Part part : grade.parts()) {
      String name = GradesText.subject(part);
      parts.add(
          new TestResult(
              name,
              Figures.rounded(part.points(), 1),
              part.outOf(),
              "Score: " + Figures.percent(part.share())));
      leaderboard.add(new Ranked(name + ", %", Figures.rounded(100 * part.share(), 1)));
    }
    parts.add(new TestResult("Feedback", 0, 0, feedback));
    // Gradescope may show the top output as HTML, so the engine's own words go into a test's.
    return new GsonBuilder()
        .setPrettyPrinting()
        .create()
        .toJson(new GradescopeJson(grade.points(), GradesText.brief(grade), parts, leaderboard));
  }
}
