package org.awale.referee.web;

import java.time.Duration;
import java.util.List;
import org.awale.referee.match.GameRecord;
import org.awale.referee.report.Json;
import org.awale.referee.report.Standings;
import org.awale.referee.report.Tally;
import org.awale.referee.report.TournamentJson;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Follows a results folder as games are stored in it. Each game is read once, and the ratings are
 * fitted once for each change that somebody looks at, however many look.
 */
final class LiveStandings implements AutoCloseable {
  private final TournamentReader archive;
  private final boolean running;
  private final LiveGames live;
  private final long playedBefore;
  private volatile Manifest manifest;
  private Tally tally;
  private long replaced;
  private long mark;
  private long played;
  private @Nullable String json;

  /** Takes over an archive, which this process is or is not adding games to. */
  LiveStandings(TournamentReader archive, boolean running, LiveGames live) {
    this.live = live;
    this.archive = archive;
    this.running = running;
    manifest = archive.manifest();
    tally = new Tally(manifest);
    catchUp();
    playedBefore = played;
  }

  Manifest manifest() {
    return manifest;
  }

  /** Reads what has been stored since the last call. */
  synchronized void catchUp() {
    long last = archive.atOneInstant(this::readOn);
    if (last != mark) {
      mark = last;
      json = null;
    }
  }

  synchronized String json() {
    if (json == null) {
      Standings standings = tally.standings();
      List<GameRecord> latest = archive.latest(null, null, 0, TournamentJson.LATEST_GAMES);
      json = Json.text(new TournamentJson(standings, latest, running, timeLeft(standings)));
    }
    return json;
  }

  @Override
  public synchronized void close() {
    archive.close();
  }

  private long readOn() {
    // Another process may have extended the tournament, or set an entry's games aside.
    Manifest stored = running ? manifest : archive.manifest();
    long nowReplaced = archive.replacedGames();
    if (!stored.equals(manifest) || nowReplaced != replaced) {
      manifest = stored;
      replaced = nowReplaced;
      tally = new Tally(stored);
      mark = 0;
      played = 0;
      json = null;
    }
    return archive.forEachGameSince(
        mark,
        game -> {
          tally.add(game);
          played++;
        });
  }

  private @Nullable Duration timeLeft(Standings standings) {
    if (!running || played == playedBefore || standings.isComplete()) {
      return null;
    }
    long left = standings.scheduled() - played;
    return live.timeInPlay()
        .map(spent -> spent.multipliedBy(left).dividedBy(played - playedBefore))
        .orElse(null);
  }
}
