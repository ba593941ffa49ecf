package org.awale.referee.league.settings;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.ProtocolSetting;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * A league as its file asks for it.
 *
 * @param games the rules, clock and confinement of its games. Its entries are the rungs.
 */
public record LeagueConfig(
    TournamentConfig games,
    Assignment assignment,
    Path roster,
    @Nullable Instant deadline,
    Service service) {
  /**
   * How the league serves its students: the key {@code league} of its file.
   *
   * @param url where the students reach the league, if that is not where it listens
   * @param tls its certificate and key, or nothing
   * @param acceptsLate whether an upload after the deadline is marked, and not refused
   * @param eloMargin a version plays until its rating is this sure
   * @param mail the server through which links are mailed, if there is one
   */
  public record Service(
      @Nullable URI url,
      List<Path> tls,
      boolean acceptsLate,
      Quotas quotas,
      int eloMargin,
      @Nullable MailSettings mail) {}

  /** What students may use. All but the disk are for each of them. */
  public record Quotas(int uploadMib, int uploadsPerHour, int challengesPerDay, int diskMib) {
    public static final Quotas DEFAULT = new Quotas(16, 60, 10, 10_240);
    public static final int MOST_UPLOADS = 1_000;
    public static final int MOST_WAITING = 3;
    public static final int VERSIONS_KEPT = 10;
    public static final Duration TIME_TO_SEND = Duration.ofMinutes(5);
  }

  public LeagueConfig with(Assignment next) {
    return new LeagueConfig(games, next, roster, deadline, service);
  }

  /** Returns what tells the uploads under this assignment from those under another. */
  public String fingerprintOfUploads() {
    Map<String, String> aspects = assignment.fingerprint();
    return aspects.isEmpty() ? "" : Hashes.ofText(aspects.toString());
  }

  /** Returns the students' time control. */
  public TimeControl timeControl() {
    return ProtocolSetting.timeControl(games.settings());
  }

  /** Returns what an upload speaks. */
  public Protocol protocolOf(Submission upload) {
    return upload.protocol(games.settings().get(Keys.PROTOCOL));
  }

  /**
   * Returns an engine's handling, in which a bot plays from the start unless openings are named.
   */
  public Handling withOpenings(Handling handling) {
    return handling.withFromStart(
        handling.protocol() == Protocol.CODINGAME && games.openings().isDefault());
  }

  /** Returns an entry's deadline as it was typed: the class's, or a later one of its own. */
  public Optional<Instant> deadlineOf(LeagueEntry entry) {
    return deadlineExtendedTo(entry.deadlineMs()).map(Deadlines::asTyped);
  }

  public boolean isLate(LeagueEntry entry, long timeMs) {
    return secondsLate(entry, timeMs) > 0;
  }

  /** Returns the seconds that have begun between an entry's deadline and some time, or 0. */
  public long secondsLate(LeagueEntry entry, long timeMs) {
    return deadlineExtendedTo(entry.deadlineMs())
        .map(
            deadline ->
                Author.secondsAfter(Deadlines.lastMoment(deadline), Instant.ofEpochMilli(timeMs)))
        .orElse(0L);
  }

  /** Returns the league's file. */
  public Path file() {
    return games.settings().file().orElseThrow();
  }

  /** Has each rung under its name, which in a league is its id. */
  public Optional<Grading> grading() {
    return games.settings().find(ClassSettings.GRADING);
  }

  /**
   * Returns what no engine may see. An engine may read most of /etc, where keys are kept, so their
   * folders are hidden too.
   */
  public List<Path> privateFiles() {
    List<Path> hidden = new ArrayList<>();
    for (Path file :
        Stream.concat(service.tls().stream(), Stream.of(roster)).filter(Files::exists).toList()) {
      try {
        hidden.add(file.toRealPath());
        hidden.add(file.toAbsolutePath().resolveSibling(".").toRealPath());
        hidden.add(file.toRealPath().resolveSibling(".").normalize());
      } catch (IOException e) {
        throw new InputException("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
      }
    }
    return hidden;
  }

  /** Returns the file's deadline, unless an extension is later. */
  public Optional<Instant> deadlineExtendedTo(long extensionMs) {
    return Optional.ofNullable(deadline)
        .map(usual -> Deadlines.later(usual, Instant.ofEpochMilli(extensionMs)));
  }
}
