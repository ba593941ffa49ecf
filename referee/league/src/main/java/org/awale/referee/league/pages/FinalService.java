package org.awale.referee.league.pages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.sheets.GradeSheet;
import org.awale.referee.league.finals.FinalResults;
import org.awale.referee.league.finals.FinalRunner;
import org.awale.referee.league.model.Publication;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Publications;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.Json;

/** How the staff finish a term. Each method takes the secret of their link. */
public record FinalService(
    LeagueState state,
    Links links,
    FinalRunner runner,
    FinalResults results,
    Publications publications) {
  /** A site's sheet with the grades in it, whose bytes are in Base64. */
  record SheetJson(String name, String content, int filled, List<String> remarks) {}

  public String page(String secret) {
    links.staff(secret);
    return Json.text(json(state.snapshot()));
  }

  FinalPage.PageJson json(LeagueSnapshot league) {
    return new FinalPage(league, results, runner.progress(), publications.inForce()).json();
  }

  public void setPlaying(String secret, boolean playing) {
    Staff by = links.staff(secret);
    if (playing) {
      runner.request(by);
    } else {
      runner.stop(by);
    }
  }

  public Download feedback(String secret) {
    return export(secret, "feedback.zip");
  }

  public Download gradesCsv(String secret) {
    return export(secret, "grades.csv");
  }

  /** Returns a course site's sheet, filled in, with what did not match. */
  public String fill(String secret, String name, Path sheet, String column) {
    links.staff(secret);
    return whenCurrent(
        played -> {
          List<String> remarks = new ArrayList<>();
          // Messages name the file, which the teacher knows by its own name.
          UnaryOperator<String> named =
              text -> text.replace(sheet.toString(), name).replace(Folders.nameOf(sheet), name);
          try {
            played.grades().requireGrading();
            GradeSheet.Filled filled = played.grades().filled(sheet, column, remarks::add);
            played.grades().sayPenalties(remarks::add);
            String content = Base64.getEncoder().encodeToString(filled.content());
            return Json.text(
                new SheetJson(
                    "filled-" + name,
                    content,
                    filled.filled(),
                    remarks.stream().map(named).toList()));
          } catch (InputException e) {
            throw new InputException(named.apply(String.valueOf(e.getMessage())), e);
          }
        });
  }

  /** Gives each student their grade and feedback, if those are still the edition that was read. */
  public void publish(String secret, String edition) {
    Staff by = links.requireTeacher(secret);
    var unused =
        whenCurrent(
            played -> {
              if (!played.edition().equals(edition)) {
                throw new LeagueRefusal(
                    LeagueRefusal.Kind.NOT_NOW,
                    "The grades have changed since you read them. Read them again, and then publish.");
              }
              results.export();
              List<Publication.Mark> marks =
                  played.field().entries().stream()
                      .map(
                          entry ->
                              new Publication.Mark(
                                  entry.students().stream().map(Student::id).toList(),
                                  played.pointsOf(entry).orElse(null),
                                  results.feedbackOf(played, entry)))
                      .toList();
              Publication publication =
                  new Publication(state.nowMs(), edition, played.grades().absent().outOf(), marks);
              publications.replace(
                  Optional.of(publication), change -> change.log(by, "Published the grades."));
              return publication;
            });
  }

  public void takeBack(String secret) {
    Staff by = links.requireTeacher(secret);
    if (publications.inForce().isPresent()) {
      publications.replace(
          Optional.empty(), change -> change.log(by, "Took the published grades back."));
    }
  }

  /** Does something with the final's results, unless there are none or it is being played. */
  <T> T whenPlayed(Function<FinalResults.Played, T> work) {
    return runner.whileIdle(
        () -> {
          try {
            return work.apply(
                results
                    .read()
                    .orElseThrow(
                        () ->
                            new LeagueRefusal(
                                LeagueRefusal.Kind.NOT_NOW, "The final has not been played yet.")));
          } catch (InputException e) {
            throw new LeagueRefusal(
                LeagueRefusal.Kind.INVALID, Text.capitalized(String.valueOf(e.getMessage())));
          }
        });
  }

  /** Grades leave the league only while they are those of the league as it is. */
  private <T> T whenCurrent(Function<FinalResults.Played, T> work) {
    return whenPlayed(
        played -> {
          List<String> reasons = results.whyOutdated(played, state.snapshot());
          if (!reasons.isEmpty()) {
            throw new LeagueRefusal(
                LeagueRefusal.Kind.NOT_NOW, String.join(" ", reasons) + " Update the final first.");
          }
          return work.apply(played);
        });
  }

  private Download export(String secret, String name) {
    links.staff(secret);
    return whenCurrent(
        played -> {
          results.export();
          Path file = results.folder().resolve(name);
          try {
            return new Download(name, Files.readAllBytes(file));
          } catch (NoSuchFileException e) {
            throw new LeagueRefusal(
                LeagueRefusal.Kind.NOT_FOUND,
                "The final has no " + name + ", as the league's file has no \"grading\".");
          } catch (IOException e) {
            throw new RunFailure("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
          }
        });
  }
}
