package org.awale.referee.league.pages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.settings.LeagueConfig.Quotas;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.league.state.Publications;
import org.awale.referee.league.uploads.UploadLimits;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.Json;

/**
 * What a student can see and do. Each method takes the secret of their link, and nothing else names
 * an entry.
 */
public final class StudentService {
  /** An upload that is safe on the disk, and the words that its checks will end on. */
  public record Receipt(int version, CompletableFuture<String> answer) {}

  /** An upload that has begun. */
  public record Admission(String entry, long beganMs) {}

  private final LeagueState state;
  private final Links links;
  private final UploadQueue uploads;
  private final Publications publications;

  public StudentService(
      LeagueState state, Links links, UploadQueue uploads, Publications publications) {
    this.publications = publications;
    this.state = state;
    this.links = links;
    this.uploads = uploads;
  }

  public String page(String secret) {
    return Json.text(StudentPage.json(state, links.student(secret), publications.inForce()));
  }

  public String version(String secret, long number) {
    StudentPage page = StudentPage.of(state, links.student(secret));
    return Json.text(page.checked(own(page.league().facts(), page.entry(), number)));
  }

  public int mostUploadMib() {
    return state.config().service().quotas().uploadMib();
  }

  /** Refuses an upload before it is sent, or notes whose it is and when it began. */
  public Admission admit(String secret) {
    long beganMs = state.nowMs();
    String id = links.student(secret);
    uploads.requireRoom(secret, 0, beganMs);
    return new Admission(id, beganMs);
  }

  /** Stores the files that have arrived, under the paths that the student gave them. */
  public Receipt upload(String secret, Admission admission, Map<String, Path> files) {
    // A connection can outlast its close, and a sender who stalls is to gain nothing by that.
    long beganMs = Math.max(admission.beganMs(), state.nowMs() - Quotas.TIME_TO_SEND.toMillis());
    String id = links.student(secret);
    if (files.isEmpty()) {
      throw new LeagueRefusal(
          Kind.INVALID,
          "No file came. Send your engine's file, folder or archive as the form field \"file\".");
    }
    try {
      UploadQueue.Stored stored = uploads.add(secret, pack(files), beganMs);
      int number = stored.version().number();
      return new Receipt(
          number,
          stored
              .report()
              .thenApply(
                  report ->
                      report.text() + "\n" + StudentPage.of(state, id).outcome(number) + "\n"));
    } catch (IOException | RunFailure e) {
      state.noteProblem(
          Problem.ROOM_FOR_UPLOADS, "an upload could not be stored: " + e.getMessage());
      throw UploadQueue.noSpace();
    }
  }

  /**
   * Has one of their versions play from now on, and in the final, whatever becomes of those that
   * wait for their checks.
   */
  public void choose(String secret, long number) {
    state.run(
        change -> {
          LeagueEntry entry = Links.holder(change.facts(), secret);
          new UploadLimits(change.league(), entry).requireOpen(change.timeMs());
          LeagueVersion version = own(change.facts(), entry, number);
          if (!version.canPlay()) {
            throw new LeagueRefusal(
                Kind.INVALID,
                "Version "
                    + number
                    + (version.status() == LeagueVersion.Status.PASSED
                        ? " is no longer kept. Upload it again."
                        : " has not passed its checks."));
          }
          List<LeagueVersion> changed = new ArrayList<>();
          change.facts().versionsOf(entry.id()).stream()
              .filter(waiting -> waiting.status() == LeagueVersion.Status.QUEUED)
              .forEach(waiting -> changed.add(waiting.with(LeagueVersion.Succession.PASSED_OVER)));
          if (version.number() != entry.chosen()) {
            List<Long> choicesMs = new ArrayList<>(version.succession().choicesMs());
            if (choicesMs.size() >= Quotas.MOST_UPLOADS) {
              throw new LeagueRefusal(
                  Kind.OVER_QUOTA,
                  "You have gone back to this version %s. Upload it again."
                      .formatted(Text.count(choicesMs.size(), "time")));
            }
            choicesMs.add(change.timeMs());
            changed.add(
                version.with(LeagueVersion.Succession.after(entry.chosen()).chosenAt(choicesMs)));
          }
          change.put(List.of(entry.choosing(version.number())), changed);
        });
  }

  /** Asks for a few games against the version that plays under an alias, or against a rung. */
  public void challenge(String secret, String alias) {
    state.run(
        change -> {
          LeagueEntry entry = Links.holder(change.facts(), secret);
          change.add(new Challenges(change.league(), entry, change.timeMs()).of(alias));
        });
  }

  private static PackedUpload pack(Map<String, Path> files) throws IOException {
    try {
      return PackedUpload.of(files);
    } catch (InputException e) {
      throw new LeagueRefusal(Kind.INVALID, "The upload is refused: " + e.getMessage());
    }
  }

  private static LeagueVersion own(LeagueFacts facts, LeagueEntry entry, long number) {
    if (number > facts.versionsOf(entry.id()).size()) {
      throw new LeagueRefusal(Kind.INVALID, "You have no version " + number + ".");
    }
    return facts.version(entry.id(), (int) number);
  }
}
