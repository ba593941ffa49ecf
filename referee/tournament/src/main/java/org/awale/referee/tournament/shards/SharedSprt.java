package org.awale.referee.tournament.shards;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.plan.ResumedSchedule;
import org.awale.referee.tournament.schedule.SharedSprtScheduler;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.text.MatchText;
import org.jspecify.annotations.Nullable;

/**
 * One shard's part in an SPRT that several play together: it tells its results, hears the others',
 * and stops at the verdict.
 */
public final class SharedSprt {
  private static final Duration POLL = Duration.ofSeconds(2);

  private final Path dir;
  private final SharedFolder folder;
  private final SharedSprtScheduler scheduler;
  private final TournamentWriter writer;
  private final Queue<GameResult> untold = new ConcurrentLinkedQueue<>();
  private final CountDownLatch finished = new CountDownLatch(1);
  private final long stored;
  private volatile @Nullable RuntimeException failure;

  public SharedSprt(Path dir, Path results, Contest contest, TournamentWriter writer) {
    this.dir = dir;
    this.writer = writer;
    this.scheduler = new SharedSprtScheduler(contest, this::claim);
    try (TournamentReader reader = TournamentReader.open(results)) {
      folder = new SharedFolder(dir, contest.manifest());
      folder.reserveFor(contest.manifest());
      // A kill may have come between storing a game and telling of it.
      untold.addAll(SharedFolder.counted(reader));
      stored = untold.size();
    } catch (IOException e) {
      throw OutputFiles.failure(dir, e);
    }
    exchange();
  }

  public ResumedSchedule schedule() {
    return new ResumedSchedule(scheduler, stored);
  }

  /** Takes a game that the writer has been given. */
  public void played(GameRecord game) {
    untold.add(GameResult.of(game));
  }

  /** Takes what ends this shard's games. */
  public void follow(Runnable stop) {
    Daemons.start(
        "shared-sprt",
        () -> {
          try {
            while (!finished.await(POLL.toMillis(), TimeUnit.MILLISECONDS)) {
              if (exchange()) {
                stop.run();
              }
            }
          } catch (InterruptedException e) {
            stop.run();
          } catch (RuntimeException e) {
            // The folder may be back by the last exchange, and the shard must not seem done.
            failure = e;
            stop.run();
          }
        });
  }

  public void finish(Notices notices) {
    finished.countDown();
    if (failure != null) {
      throw failure;
    }
    if (exchange()) {
      notices.say(
          "The shards' games together end the test: "
              + MatchText.progress(scheduler.test().state())
              + ". Merge them for the verdict.");
    }
  }

  /**
   * Tells whether the test is over. No game is told before it is committed, so a merge finds all
   * that the verdict rests on.
   */
  private synchronized boolean exchange() {
    List<GameResult> news = Stream.generate(untold::poll).takeWhile(Objects::nonNull).toList();
    try {
      if (!news.isEmpty()) {
        writer.flush();
        folder.publish(news);
      }
      folder.readNews(scheduler::record);
      if (scheduler.test().isOver()) {
        folder.markDecided();
      }
      return scheduler.test().isOver();
    } catch (IOException e) {
      throw OutputFiles.failure(dir, e);
    }
  }

  private boolean claim(int round) {
    try {
      return folder.claim(round);
    } catch (IOException e) {
      throw OutputFiles.failure(dir, e);
    }
  }
}
