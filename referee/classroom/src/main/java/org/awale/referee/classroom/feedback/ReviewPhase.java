package org.awale.referee.classroom.feedback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.review.Judge;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;
import org.jspecify.annotations.Nullable;

/**
 * Has the built-in engine judge a sample of each submission's games, once the games are stored.
 * Each submission's findings are committed as they are made, so a resume judges only what is left.
 */
public final class ReviewPhase {
  private static final int PROGRESS_STEP = 20;

  /** A judge takes about as long to start and warm up as to judge so many submissions. */
  private static final int SUBMISSIONS_PER_JUDGE = 6;

  private final Path folder;
  private final TournamentReader reader;
  private final TournamentWriter writer;
  private final Notices notices;
  private final Queue<List<GameSide>> waiting = new ConcurrentLinkedQueue<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private int total;
  private int done;

  private ReviewPhase(
      Path folder, TournamentReader reader, TournamentWriter writer, Notices notices) {
    this.folder = folder;
    this.reader = reader;
    this.writer = writer;
    this.notices = notices;
  }

  public static void run(
      Path folder, TournamentWriter writer, int slots, Notices notices, Cancellation cancellation) {

    try (TournamentReader reader = TournamentReader.open(folder)) {
      Contest contest = reader.contest();
      if (contest.manifest().shard().isWhole()
          && contest.activeEntries().stream()
              .anyMatch(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)) {
        new ReviewPhase(folder, reader, writer, notices).review(contest, slots, cancellation);
      }
    }
  }

  private void review(Contest contest, int slots, Cancellation cancellation) {
    GameSample sample = new GameSample(contest);
    reader.forEachResult(sample::add);
    waiting.addAll(
        sample.without(
            reader.attached(Review.STORED).stream().map(Review::of).collect(Collectors.toSet())));
    total = waiting.size();
    if (total == 0 || cancellation.happened()) {
      return;
    }
    notices.say("Judging the moves of " + Text.count(total, "submission") + "...");
    try (Reaper reaper = new Reaper();
        Watchdog watchdog = Watchdog.start()) {
      cancellation.stopWith(() -> stop(reaper));
      Rules rules = contest.manifest().rules();
      List<Thread> judges = new ArrayList<>();
      for (int slot = 0; slot < Math.min(slots, 1 + (total - 1) / SUBMISSIONS_PER_JUDGE); slot++) {
        judges.add(
            Daemons.start("judge-" + slot, () -> work(new Judge(rules, folder, reaper, watchdog))));
      }
      for (Thread judge : judges) {
        judge.join();
      }
    } catch (InterruptedException e) {
      waiting.clear();
      Thread.currentThread().interrupt();
      return;
    }
    Throwable cause = failure.get();
    if (cause != null && !cancellation.happened()) {
      report(cause);
    }
  }

  private void stop(Reaper reaper) {
    waiting.clear();
    reaper.close();
  }

  private void work(Judge judge) {
    try (judge) {
      for (List<GameSide> games = waiting.poll(); games != null; games = waiting.poll()) {
        save(new MoveReviewer(judge).review(load(games)));
      }
    } catch (EngineFailure | RuntimeException | OutOfMemoryError e) {
      // The other slots carry on.
      failure.compareAndSet(null, e);
    }
  }

  private synchronized Map<GameSide, GameRecord> load(List<GameSide> parts) {
    Map<GameSide, GameRecord> games = new LinkedHashMap<>();
    for (GameSide part : parts) {
      reader.games(part.game().key().id()).stream()
          .filter(game -> GameRef.of(game).equals(part.game()))
          .forEach(game -> games.put(part, game));
    }
    return games;
  }

  private synchronized void save(List<Review> reviews) {
    writer.attach(Review.STORED, reviews);
    if (++done % PROGRESS_STEP == 0 && done < total) {
      notices.say(done + "/" + total + " submissions judged.");
    }
  }

  /** No result depends on the judging, so only trouble with the database fails the run. */
  private synchronized void report(Throwable cause) {
    if (cause instanceof RunFailure storing) {
      throw storing;
    }
    notices.warn(
        "the moves of "
            + Text.count(total - done, "submission")
            + " are not judged, as the built-in engine failed: "
            + Text.printable(String.valueOf(cause.getMessage()))
            + " No game is lost, and the same command judges what is left.");
  }
}
