package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.awale.referee.app.http.Response;
import org.awale.referee.arbiter.player.BestLines;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.tournament.output.Json;

/**
 * The best lines of one position, told as the engine finds them. An engine that was not made for
 * analysis may say nothing until it has moved, so it gets several searches, each longer than the
 * last.
 */
final class Analysis implements SearchQueue.Search {
  /** While it is {@code waiting}, the engine is busy with another request. */
  record LinesJson(List<SearchJson> lines, boolean waiting) {}

  private static final Duration FIRST_SEARCH = Duration.ofMillis(250);
  private static final int GROWTH = 4;

  private final Opponent opponent;
  private final Game game;
  private final int wanted;
  private final Consumer<String> progress;
  private Duration left;
  private Duration next = FIRST_SEARCH;
  private List<SearchJson> lines = List.of();

  /** Reports at once that it is waiting. */
  Analysis(Opponent opponent, Game game, SearchSettings settings, Consumer<String> progress) {
    this.opponent = opponent;
    this.game = game;
    this.wanted = settings.lines();
    this.left = settings.moveTime();
    this.progress = progress;
    progress.accept(json(true));
  }

  @Override
  public Optional<Response> run(CompletableFuture<?> stop) throws SearchFailure {
    while (!left.isZero()) {
      boolean isLast =
          opponent.needsOneSearch() || left.compareTo(next.multipliedBy(GROWTH - 1)) < 0;
      Duration time = isLast ? left : next;
      BestLines found = new BestLines(game, wanted);
      Optional<Reply> reply =
          opponent.think(
              game,
              SearchSettings.analysis(wanted, time),
              new Onlooker(stop, found::read, () -> report(found)));
      if (reply.isEmpty()) {
        progress.accept(json(true));
        return Optional.empty();
      }
      found.conclude(reply.get());
      report(found);
      left = left.minus(time);
      next = next.multipliedBy(GROWTH);
    }
    return Optional.of(Response.json(json(false)));
  }

  private void report(BestLines found) {
    List<SearchJson> now = found.list().stream().map(line -> SearchJson.of(game, line)).toList();
    lines = now.isEmpty() ? lines : now;
    progress.accept(json(false));
  }

  private String json(boolean waiting) {
    return Json.text(new LinesJson(lines, waiting));
  }
}
