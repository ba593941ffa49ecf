package org.awale.referee.arbiter.review;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EnginePlayer;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;

/** The built-in engine, asked over the protocol for its opinion of moves. For one thread. */
public final class Judge implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** The table is cleared often, and the searches are too short to fill a larger one. */
  private static final Map<String, String> OPTIONS = Map.of("Hash", "2", "UCI_ShowWDL", "true");

  private static final String IDEA = "info string idea ";

  private final EnginePlayer engine;
  private final Rules rules;

  /** The engine is ours, so it needs no sandbox. It starts at the first question. */
  public Judge(Rules rules, Path dir, Reaper reaper, Watchdog watchdog) {
    this(rules, (slot, limit) -> ProcessLink.start(Builtin.AWALE.command(), dir, reaper), watchdog);
  }

  /** The connector must start the built-in engine. */
  public Judge(Rules rules, Connector connector, Watchdog watchdog) {
    this.engine =
        new EnginePlayer(
            new EngineSpec(connector, OPTIONS, true, PATIENCE), 0, watchdog, text -> {});
    this.rules = rules;
  }

  public Rules rules() {
    return rules;
  }

  /** Clears the engine's memory, so that its answers do not depend on what it was asked before. */
  public void forget() throws EngineFailure {
    engine.newGame(new GameSetup(rules, Side.SOUTH));
  }

  public Reply think(Game game, int nodes) throws EngineFailure {
    return checked(game, "go nodes " + nodes);
  }

  /** Searches one move only. */
  public Reply think(Game game, char move, int nodes) throws EngineFailure {
    return checked(game, "go nodes " + nodes + " searchmoves " + move);
  }

  /** Returns the idea that makes one move better than another, if the engine knows one. */
  Optional<String> idea(Game game, char played, char better) throws EngineFailure {
    return engine.ask(game, "idea " + played + " " + better, PATIENCE).stream()
        .filter(line -> line.startsWith(IDEA))
        .map(line -> line.substring(IDEA.length()))
        .findFirst();
  }

  @Override
  public void close() {
    engine.close();
  }

  private Reply checked(Game game, String go) throws EngineFailure {
    Reply reply = engine.think(game, go, PATIENCE);
    if (reply.move().length() != 1
        || !game.isLegal(reply.move().charAt(0))
        || reply.info().score() == Info.NO_SCORE) {
      throw new EngineFailure(
          Cause.of(CauseKind.NO_JUDGEMENT).with(Argument.POSITION, game.position()));
    }
    return reply;
  }
}
