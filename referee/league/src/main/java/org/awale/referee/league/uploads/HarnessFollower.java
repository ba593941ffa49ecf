package org.awale.referee.league.uploads;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.HarnessTrial;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Harness;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.source.RunResources;

/**
 * Takes up the teacher's edits of the harness, once they have settled and an engine runs with them.
 */
public final class HarnessFollower {
  /**
   * A teacher saves several files for one edit, and each harness that is taken up resets all
   * ratings.
   */
  public static final Duration SETTLING = Duration.ofSeconds(10);

  private static final int MOST_TRIED = 5;
  private static final String RENEWED =
      "The harness has changed, so every entry plays on as a new version, with its time of upload.";

  private final LeagueReader reader;
  private final RunResources resources;
  private final Path builds;
  private final Notices notices;
  private String seen = "";
  private String tried = "";
  private long seenMs;

  public HarnessFollower(
      LeagueReader reader, RunResources resources, Path folder, Notices notices) {
    this.reader = reader;
    this.resources = resources;
    this.builds = folder.resolve(UploadQueue.ARRIVING).resolve("harness");
    this.notices = notices;
  }

  /**
   * A start takes any harness up, since one that asks new things of the students runs no upload.
   */
  public void beforeStart(LeagueConfig config) throws IOException {
    LeagueFacts facts = reader.facts();
    if (config.assignment().harness().isPresent()
        && facts.playing().stream()
            .anyMatch(
                version ->
                    !facts.isRung(version) && !version.isFrom(config.fingerprintOfUploads()))) {
      whyNoneRuns(config, facts)
          .ifPresent(
              why ->
                  notices.warn(
                      "no engine that was tried runs with the new harness. Unless students are to upload again, mend it. "
                          + why));
      notices.say(RENEWED);
    }
  }

  /** Returns the work that is due if the folder has changed, and then stood still for a while. */
  public Optional<Runnable> due(LeagueState state) {
    Optional<Path> folder = state.config().assignment().harness().map(Harness::folder);
    String now = folder.map(HarnessFollower::sizesAndTimes).orElse("");
    if (!now.equals(seen)) {
      seen = now;
      seenMs = state.nowMs();
    }
    if (seen.equals(tried) || state.nowMs() - seenMs < SETTLING.toMillis()) {
      return Optional.empty();
    }
    tried = seen;
    return folder.map(changed -> () -> takeUp(state, changed));
  }

  private void takeUp(LeagueState state, Path folder) {
    String kept = "the league goes on with the harness as it was, since ";
    try {
      LeagueConfig before = state.config();
      LeagueConfig config = before.with(before.assignment().with(Harness.read(folder)));
      if (!config.fingerprintOfUploads().equals(before.fingerprintOfUploads())) {
        Optional<String> why = whyNoneRuns(config, state.snapshot().facts());
        if (why.isPresent()) {
          state.noteProblem(
              Problem.HARNESS,
              kept
                  + "no engine that was tried runs with the new one. Mend it or, if students are to upload again, restart the league. "
                  + why.get());
          return;
        }
        state.run(change -> change.set(config));
        notices.say(RENEWED);
      }
      state.clearProblem(Problem.HARNESS);
    } catch (IOException | RuntimeException e) {
      if (!Thread.currentThread().isInterrupted()) {
        state.noteProblem(Problem.HARNESS, kept + "the new one cannot be taken: " + e.getMessage());
      }
    }
  }

  private Optional<String> whyNoneRuns(LeagueConfig config, LeagueFacts facts) throws IOException {
    List<Submission> some =
        facts.playing().stream()
            .filter(version -> !facts.isRung(version))
            .limit(MOST_TRIED)
            .map(
                version ->
                    Submission.inspect(
                        facts.entry(version.entry()).name(),
                        reader.upload(version),
                        config.assignment()))
            .toList();
    OptionalInt slot = OptionalInt.of(config.games().concurrency());
    try {
      return HarnessTrial.whyNoneStarts(
          some,
          new BuildCache(
              Files.createDirectories(builds),
              resources.confinement(),
              BuildCache.TIME_LIMIT,
              slot),
          config.games().settings().get(Keys.PROTOCOL),
          config.games().startup());
    } finally {
      Folders.delete(builds);
    }
  }

  /** Returns what changes with the files of a folder, and costs no reading of them. */
  private static String sizesAndTimes(Path folder) {
    try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
      return paths
          .map(path -> path + " " + path.toFile().length() + " " + path.toFile().lastModified())
          .sorted()
          .toList()
          .toString();
    } catch (IOException | UncheckedIOException e) {
      return e.toString();
    }
  }
}
