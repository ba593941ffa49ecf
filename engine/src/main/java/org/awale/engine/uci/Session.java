package org.awale.engine.uci;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.awale.engine.board.Game;
import org.awale.engine.board.NotationException;
import org.awale.engine.board.Position;
import org.awale.engine.board.Rules;
import org.awale.engine.explain.Diagram;
import org.awale.engine.explain.MoveIdea;
import org.awale.engine.perft.Perft;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.SearchControl;
import org.jspecify.annotations.Nullable;

/**
 * One engine's conversation with one client, over any transport. One thread feeds it lines and at
 * last calls {@link #finish}; any thread may {@link #abort} it.
 */
public final class Session {
  /** The longest line that a transport passes on, in bytes before its line ending. */
  public static final int MAX_LINE_BYTES = 65_536;

  private static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private final Replies replies;
  private final Setup setup;
  private final ConfiguredPlayer player;
  private final CommandQueue commands;
  private final Queue<PendingSearch> unanswered = new ConcurrentLinkedQueue<>();
  private volatile boolean open = true;

  // These three follow the lines as they are read, while the engine may still be on an earlier one.
  private Rules rules;
  private Command.@Nullable SetPosition written = Command.SetPosition.START;
  private @Nullable Game game;

  /**
   * Starts a session that hands each of its lines to {@code out}, one call at a time.
   *
   * @throws OptionException if one of the setup's options is refused
   */
  public Session(Setup setup, Consumer<String> out) {
    replies = new Replies(out);
    this.setup = setup;
    player = new ConfiguredPlayer(setup, replies::note);
    commands = new CommandQueue(failure -> replies.note("internal error: " + failure));
    rules = setup.rules();
    game = Game.from(rules.start());
  }

  /** False once the client has quit or gone. */
  public boolean isOpen() {
    return open;
  }

  /** Acts on one line. */
  public void accept(String line) {
    dispatch(CommandParser.parse(line));
  }

  /** Acts on a line that the transport dropped for its length. */
  public void acceptOverlongLine() {
    dispatch(
        new Command.BadPosition(
            "dropped a line of more than " + MAX_LINE_BYTES + " bytes; set the position again"));
  }

  /** Stops all searching for good, without waiting. */
  public void abort() {
    open = false;
    unanswered.forEach(PendingSearch::stop);
  }

  /** Waits for the answers that are still due, now that no more lines will come. */
  public void finish() throws InterruptedException {
    unanswered.forEach(PendingSearch::stopIfWaitingForClient);
    while (!commands.finish(HEARTBEAT)) {
      // Only a write can tell a script that waits from a client that has died.
      replies.note("the input has ended; still searching");
    }
  }

  private void dispatch(Command command) {
    if (commands.isFull()) {
      unanswered.forEach(PendingSearch::stopIfWaitingForClient); // its stop could never be read
    }
    if (command instanceof Command.Simple simple) {
      act(simple);
    } else if (command instanceof Command.SetOption option) {
      setOption(option.name(), option.value());
    } else if (command instanceof Command.SetPosition position) {
      setPosition(position);
    } else if (command instanceof Command.Go go) {
      go(go, game);
    } else if (command instanceof Command.Perft perft) {
      perft(perft.depth(), game);
    } else if (command instanceof Command.Idea idea) {
      tellIdea(idea, game);
    } else if (command instanceof Command.BadPosition bad) {
      written = null;
      game = null;
      replies.note(bad.cause());
    } else if (command instanceof Command.BadLine bad) {
      replies.note(bad.cause());
    }
  }

  private void setOption(String name, String value) {
    if (!RuleOptions.has(name)) {
      commands.runInOrder(() -> notingRefusal(() -> player.set(name, value)));
    } else {
      notingRefusal(() -> setRules(RuleOptions.set(rules, name, value)));
    }
  }

  private void notingRefusal(Runnable setting) {
    try {
      setting.run();
    } catch (OptionException e) {
      replies.note(String.valueOf(e.getMessage()));
    }
  }

  private void setRules(Rules changed) {
    rules = changed;
    commands.runInOrder(() -> player.setRules(changed));
    if (written != null) {
      // The next option may make the position legal again, so only its use gets a complaint.
      readPosition(written, cause -> {});
    }
  }

  private void setPosition(Command.SetPosition position) {
    written = position;
    readPosition(position, replies::note);
  }

  private void readPosition(Command.SetPosition position, Consumer<String> complain) {
    try {
      game = position.game(rules);
    } catch (NotationException e) {
      game = null;
      complain.accept("bad position: " + e.getMessage());
    }
  }

  private void act(Command.Simple command) {
    switch (command) {
      case UCI -> replies.send(player.identity());
      case IS_READY -> ready();
      case NEW_GAME -> {
        setPosition(Command.SetPosition.START);
        commands.runInOrder(player::newGame);
      }
      case STOP -> unanswered.forEach(PendingSearch::stop);
      case PONDER_HIT -> unanswered.forEach(PendingSearch::ponderHit);
      case STATE -> tellState(game);
      case DRAW -> draw(game);
      case QUIT -> abort();
      case IGNORED -> {}
    }
  }

  private void ready() {
    if (unanswered.isEmpty()) {
      commands.runInOrder(() -> ProtocolWarmUp.prepare(player, setup));
      commands.runInOrder(() -> replies.send("readyok"));
    } else {
      replies.send("readyok");
    }
  }

  private void tellState(@Nullable Game current) {
    if (current == null) {
      noteNoPosition();
    }
    replies.send(current == null ? StateLine.NONE : StateLine.of(current, rules));
  }

  private void draw(@Nullable Game current) {
    if (current == null) {
      noteNoPosition();
    } else {
      replies.send(Diagram.of(current.position()));
    }
  }

  private void tellIdea(Command.Idea idea, @Nullable Game current) {
    if (current == null) {
      noteNoPosition();
      return;
    }
    Position position = current.position();
    int played = position.side().pit(idea.played());
    int better = position.side().pit(idea.better());
    if (position.isLegal(played) && position.isLegal(better)) {
      MoveIdea.of(position, played, better).ifPresent(sentence -> replies.note("idea " + sentence));
    } else {
      replies.note("both moves must be among " + position.legalLetters());
    }
  }

  private void go(Command.Go go, @Nullable Game current) {
    go.problems().stream().limit(1).forEach(replies::note);
    if (current == null) {
      noteNoPosition();
      start(go, true, control -> Line.NONE, () -> {});
      return;
    }
    Limits limits = GoLimits.of(go, current.position(), replies::note);
    SearchReport report = new SearchReport(replies, player.options(), current.position());
    start(
        go,
        limits.isEndless(),
        control -> {
          Line best = player.search(current, limits, control, report);
          if (control.isMateRuledOut()) {
            replies.note("there is no mate in " + limits.mate());
          }
          return best;
        },
        report::repeat);
  }

  private void start(
      Command.Go go, boolean endless, Function<SearchControl, Line> job, Runnable whileHeld) {
    PendingSearch search =
        new PendingSearch(go.ponder(), go.infinite(), endless, !unanswered.isEmpty());
    enqueue(
        search,
        () -> {
          Line best = Line.NONE;
          try {
            best = job.apply(search.begin());
          } finally {
            search.awaitRelease(whileHeld);
            unanswered.remove(search); // first, so that a client's next isready waits its turn
            replies.send(SearchReport.bestMove(best));
          }
        });
  }

  private void perft(int depth, @Nullable Game current) {
    if (current == null) {
      noteNoPosition();
      return;
    }
    PendingSearch search = new PendingSearch(false, false, false, false);
    Perft perft = new Perft(rules, true, search.begin()::isStopped);
    enqueue(
        search,
        () -> {
          perft.divide(current.position(), depth, replies::send);
          unanswered.remove(search);
        });
  }

  private void enqueue(PendingSearch search, Runnable task) {
    unanswered.forEach(PendingSearch::stopIfWaitingForClient);
    unanswered.add(search);
    if (!open) {
      search.stop(); // an abort on another thread may have missed it
    }
    commands.runInBackground(task);
  }

  private void noteNoPosition() {
    replies.note(
        "there is no position, because the last one was refused, or the rules set since do not allow it; send position again");
  }
}
