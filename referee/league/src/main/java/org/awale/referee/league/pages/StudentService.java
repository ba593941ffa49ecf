package org.awale.referee.league.pages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig.Quotas;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Links;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.model.RunFailure;

/**
 * What a student can see and do. Each method takes the secret of their link, and nothing else names
 * an entry.
 */
public final class StudentService {
  /** An upload that is safe on the disk, and the words that its checks will end on. */
  public record Receipt(int version, CompletableFuture<String> answer) {}

  /** An upload that has begun. */
  public record Admission(String entry, long beganMs) {}

  public final LeagueState state;
  private final Links links;
  public final UploadQueue uploads;
  private final StudentPage page;

  public StudentService(LeagueState state, Links links, UploadQueue uploads, StudentPage page) {
    this.state = state;
    this.links = links;
    this.uploads = uploads;
    this.page = page;
  }

  public String page(String secret) {
    return page.json(links.student(secret));
  }

  public String version(String secret, long number) {
    synchronized (state) {
      return page.json(own(links.student(secret), number));
    }
  }

  public int mostUploadMib() {
    return state.config.quotas().uploadMib();
  }

  /** Refuses an upload before it is sent, or notes whose it is and when it began. */
  public Admission admit(String secret) {
    long beganMs = state.clock.millis();
    String id = links.student(secret);
    uploads.requireRoom(id, 0, beganMs);
    return new Admission(id, beganMs);
  }

  /** Takes the files that have arrived, by the paths that the student gave them. */
  public Receipt upload(String secret, Admission admission, Map<String, Path> files) {
    // A connection can outlast its close, and a sender who stalls is to gain nothing by that.
    long beganMs =
        Math.max(admission.beganMs(), state.clock.millis() - Quotas.TIME_TO_SEND.toMillis());
    String id = links.student(secret);
    if (files.isEmpty()) {
      throw new LeagueRefusal(
          Kind.INVALID,
          "No file came. Send your engine's file, folder or archive as the form field \"file\".");
    }
    try {
      LeagueVersion version = uploads.add(id, pack(files), beganMs);
      return new Receipt(
          version.number(),
          uploads
              .answerFor(version)
              .thenApply(report -> report + "\n" + page.outcome(version.player()) + "\n"));
    } catch (IOException | RunFailure e) {
      state.noteProblem(DiskUse.UPLOAD_PROBLEM, "an upload could not be stored: " + e.getMessage());
      throw UploadQueue.noSpace();
    }
  }

  /**
   * Has one of their versions play from now on, and in the final, whatever becomes of those that
   * wait for their checks.
   */
  public void choose(String secret, long number) {
    synchronized (state) {
      LeagueEntry entry = state.facts.entry(links.student(secret));
      uploads.requireOpen(entry, state.clock.millis());
      LeagueVersion version = own(entry.id(), number);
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
      state.facts.versionsOf(entry.id()).stream()
          .filter(waiting -> waiting.status() == LeagueVersion.Status.QUEUED)
          .forEach(waiting -> changed.add(waiting.asPassedOver()));
      if (version.number() != entry.chosen()) {
        changed.add(version.replacing(entry.chosen()));
      }
      state.save(List.of(entry.choosing(version.number())), changed);
    }
  }

  /** Asks for a few games against the version that plays under an alias, or against a rung. */
  public void challenge(String secret, String alias) {
    synchronized (state) {
      LeagueEntry entry = state.facts.entry(links.student(secret));
      if (!entry.plays()) {
        throw new LeagueRefusal(Kind.CLOSED, "No version of yours is playing.");
      }
      LeagueVersion opponent =
          page.opponents(entry)
              .filter(other -> other.alias().equals(alias))
              .findFirst()
              .map(state.facts::chosen)
              .orElseThrow(
                  () ->
                      new LeagueRefusal(
                          Kind.INVALID, "No other engine plays as " + Text.quoted(alias) + "."));
      if (page.challengesLeft(entry) == 0) {
        throw new LeagueRefusal(
            Kind.OVER_QUOTA,
            "The limit is "
                + Text.count(state.config.quotas().challengesPerDay(), "challenge")
                + " in 24 hours.");
      }
      int player = state.facts.chosen(entry).player();
      int from =
          state.facts.challengesOf(entry.id()).stream()
              .filter(
                  earlier -> earlier.player() == player && earlier.opponent() == opponent.player())
              .mapToInt(Challenge::untilGames)
              .reduce(state.facts.ratings().games(player, opponent.player()), Math::max);
      Challenge challenge =
          new Challenge(player, opponent.player(), state.clock.millis(), from + Challenge.GAMES);
      state.writer.add(challenge);
      state.facts.add(challenge);
      state.changed();
    }
  }

  private static PackedUpload pack(Map<String, Path> files) throws IOException {
    try {
      return PackedUpload.of(files);
    } catch (InputException e) {
      throw new LeagueRefusal(Kind.INVALID, "The upload is refused: " + e.getMessage());
    }
  }

  private LeagueVersion own(String id, long number) {
    if (number > state.facts.versionsOf(id).size()) {
      throw new LeagueRefusal(Kind.INVALID, "You have no version " + number + ".");
    }
    return state.facts.version(id, (int) number);
  }
}
