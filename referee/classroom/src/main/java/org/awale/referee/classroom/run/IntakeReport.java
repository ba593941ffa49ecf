package org.awale.referee.classroom.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.submission.build.BuildResult;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.CsvTable;

/**
 * What became of everybody's submission, before any game.
 *
 * @param sources the submissions that play, by their entries' ids
 * @param built how each of them fared, by the same ids
 * @param remarks on the download as a whole
 */
record IntakeReport(
    Contest contest,
    Course course,
    Map<String, SubmissionSource> sources,
    Map<String, BuildResult> built,
    List<String> remarks) {
  /** Returns what a student is told of their intake, which names only their own files. */
  static List<String> forStudent(SubmissionSource source) {
    Submission submission = source.submission();
    List<String> lines = new ArrayList<>();
    if (submission.isUnderstood()) {
      lines.add(
          "Your engine was started from "
              + submission.engine().choice()
              + "."
              + switch (submission.engine().origin()) {
                case OWN -> "";
                case STARTER -> " That is the starter, with no change to its code.";
                case BUILT_IN -> " It holds Awale's built-in engine.";
              });
    }
    submission.leftOut().forEach(sentence -> lines.add("Left out: " + sentence));
    if (!source.handIn().note().isEmpty()) {
      lines.add(source.handIn().note());
    }
    return lines;
  }

  /** Returns what the summary of the builds does not tell. */
  List<String> summary() {
    List<String> lines = new ArrayList<>();
    List<String> builtIn =
        sources.keySet().stream()
            .filter(id -> built.containsKey(id) && origin(built.get(id)) == Origin.BUILT_IN)
            .map(contest::name)
            .toList();
    if (!builtIn.isEmpty()) {
      lines.add("Handed in Awale's built-in engine: " + String.join(", ", builtIn));
    }
    List<String> late = sources.keySet().stream().filter(this::isLate).map(contest::name).toList();
    if (!late.isEmpty()) {
      lines.add("Late: " + String.join(", ", late));
    }
    if (!course.absent().isEmpty()) {
      lines.add(
          "Did not submit: "
              + course.absent().stream().map(Person::name).collect(Collectors.joining(", ")));
    }
    return lines;
  }

  /** Saves the report in a results folder, and returns its file. */
  Path write(Path folder) {
    Path file = folder.resolve("intake.csv");
    try {
      CsvTable table = new CsvTable();
      table.addTexts(
          "name",
          "id",
          "members",
          "status",
          "late",
          "kind",
          "file",
          "fingerprint",
          "leftOut",
          "remark");
      for (String id : contest.manifest().ids()) {
        if (built.containsKey(id)) {
          addRow(table, id, built.get(id));
        } else if (Feedback.isFor(contest.entry(id)) && contest.isWithdrawn(id)) {
          table.addTexts(contest.name(id), id, members(id), "withdrawn", "", "", "", "", "", "");
        }
      }
      for (Person person : course.absent()) {
        table.addTexts(person.name(), "", person.name(), "not submitted", "", "", "", "", "", "");
      }
      for (String remark : remarks) {
        table.addTexts("", "", "", "remark", "", "", "", "", "", remark);
      }
      table.write(file);
      return file;
    } catch (IOException e) {
      throw new RunFailure("cannot write " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  private void addRow(CsvTable table, String id, BuildResult result) throws IOException {
    Submission submission = result.submission();
    EngineFailure failure = result.failure();
    HandIn handIn = Objects.requireNonNull(sources.get(id)).handIn();
    List<String> leftOut = new ArrayList<>(handIn.leftOut());
    leftOut.addAll(submission.leftOut());
    List<String> said = new ArrayList<>(result.deviations());
    if (failure != null) {
      boolean knowsCause = failure.exitReport().diagnosis() != null;
      said.add(0, failure.getMessage() + (knowsCause ? " " + failure.advice() : ""));
    }
    if (!handIn.note().isEmpty()) {
      said.add(handIn.note());
    }
    table.addTexts(
        contest.name(id),
        id,
        members(id),
        status(result),
        isLate(id) ? "late" : "",
        submission.engine().kind(),
        submission.engine().choice(),
        contest.entry(id).current().digest(),
        String.join(" ", leftOut),
        String.join(" ", said));
  }

  private static String status(BuildResult result) {
    if (!result.submission().isUnderstood()) {
      return "not understood";
    }
    if (result.failure() != null) {
      return result.built() ? "does not start" : "does not build";
    }
    return origin(result) == Origin.OWN ? "plays" : origin(result).label();
  }

  private static Origin origin(BuildResult result) {
    return result.submission().engine().origin().given(result.idName());
  }

  private boolean isLate(String id) {
    Author author = course.author(id, contest.name(id));
    Grading grading = course.grading();
    return grading == null ? author.late() : grading.isLate(author);
  }

  private String members(String id) {
    return course.author(id, contest.name(id)).members().stream()
        .map(Person::name)
        .collect(Collectors.joining(" & "));
  }
}
