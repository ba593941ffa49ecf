package org.awale.referee.app.web.play;

import static org.awale.referee.app.web.play.UciSession.GRACE;
import static org.awale.referee.app.web.play.UciSession.STARTUP;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.player.BotPlayer;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Identity;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The engine that a person plays. It needs no more of the protocol than a tournament does, and is
 * started afresh after it has failed, or has not stopped when told to.
 */
public final class Opponent {
  private final Connector connector;
  private final Watchdog watchdog;
  private final Consumer<String> warnings;
  private final @Nullable BotPlayer bot;
  private final Transcript transcript = new Transcript();
  private @Nullable UciSession session;
  private volatile @Nullable Link link;
  private volatile Identity identity = new Identity();
  private @Nullable Game botsLast;
  private boolean hasWarnedOfStop;

  /** Each failure in a search is also told to {@code warnings}, line by line. */
  public Opponent(
      Connector connector, Protocol protocol, Watchdog watchdog, Consumer<String> warnings) {
    this.bot =
        protocol == Protocol.CODINGAME
            ? new BotPlayer(
                new EngineSpec(this::open, protocol, Map.of(), false, STARTUP), 0, watchdog)
            : null;
    this.connector = connector;
    this.watchdog = watchdog;
    this.warnings = warnings;
  }

  /** Starts the engine, and returns the name that it gives, or "". */
  public synchronized String start() throws EngineFailure {
    if (bot != null) {
      return Protocol.CODINGAME.tryStart(
          connector.open(0, STARTUP), watchdog, new Transcript(), STARTUP);
    }
    ensureStarted();
    return identity.name();
  }

  /**
   * Says what to expect of it under rules that it cannot be told, to follow its name. It may have
   * them built in, as a student's engine has, so it is not refused. This waits for no search.
   */
  Optional<String> warningOn(Rules rules) {
    RuleOptions options =
        bot == null
            ? RuleOptions.of(identity, rules)
            : new RuleOptions(rules, List.of(), RuleSet.CODINGAME.rules());
    List<HouseRule> untold = rules.differencesFrom(options.told());
    if (untold.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        untold.stream()
                .map(rule -> rule.key() + "=" + rule.valueIn(rules))
                .collect(Collectors.joining(", ", "has no option for ", ". "))
            + "Unless it was written for these rules, "
            + (options.tellsTheMoves()
                ? "its moves and scores are those of other rules."
                : "it cannot play them, and may fail with an illegal move."));
  }

  /**
   * Tells whether shorter searches before an analysis would show nothing sooner. An engine with
   * MultiPV reports as it thinks, and a bot cannot be given a time.
   */
  boolean needsOneSearch() {
    return bot != null || identity.option(UciSession.MULTI_PV).isPresent();
  }

  /** Returns a legal move, with what the engine said of it; or nothing if it was stopped. */
  synchronized Optional<Reply> think(Game game, SearchSettings settings, Onlooker onlooker)
      throws SearchFailure {
    try {
      return bot == null ? askEngine(game, settings, onlooker) : askBot(bot, game, onlooker);
    } catch (EngineFailure failure) {
      endSession();
      ("the engine failed. " + describe(failure)).lines().forEach(warnings);
      throw new SearchFailure(failure, bot == null ? transcript.lastLines() : bot.lastLines());
    }
  }

  /** Says what went wrong and what to do, in one line. The end of the engine's stderr follows. */
  public static String describe(EngineFailure failure) {
    String stderr = Text.printableLines(failure.exitReport().stderr()).stripTrailing();
    return failure.getMessage()
        + " "
        + failure.advice()
        + (stderr.isEmpty() ? "" : "\nThe end of its stderr:\n" + stderr);
  }

  private Optional<Reply> askEngine(Game game, SearchSettings settings, Onlooker onlooker)
      throws EngineFailure {
    UciSession engine = ensureStarted();
    engine.prepare(game, settings);
    if (onlooker.stop().isDone()) {
      return Optional.empty();
    }
    PendingReply pending = engine.begin(game, settings, onlooker.infos());
    if (!pending.endsBefore(onlooker.stop(), onlooker.report())) {
      stop(engine, pending);
      return Optional.empty();
    }
    Reply reply = pending.get();
    if (reply.move().length() != 1 || !game.isLegal(reply.move().charAt(0))) {
      throw illegal(reply.move(), game, engine.kill());
    }
    return Optional.of(reply);
  }

  /** Either way, nothing of this search is left for the next one to read. */
  private void stop(UciSession engine, PendingReply pending) {
    if (engine.stop(pending)) {
      return;
    }
    pending.abandon(this::abort);
    endSession();
    if (!hasWarnedOfStop) {
      hasWarnedOfStop = true;
      warnings.accept(
          "the engine did not answer stop in time. Whenever that happens, it is ended, and started again for the next search.");
    }
  }

  /** A bot follows one side of one game, so any other position gets a fresh process. */
  private Optional<Reply> askBot(BotPlayer player, Game game, Onlooker onlooker)
      throws EngineFailure {
    boolean isNextTurn =
        botsLast != null
            && UciSession.continues(game, botsLast)
            && game.plies() == botsLast.plies() + 2;
    botsLast = null;
    if (!isNextTurn) {
      player.newGame(new GameSetup(game.rules(), game.position().mover()));
    }
    PendingReply pending = new PendingReply(() -> player.think(game, "", GRACE));
    if (!pending.endsBefore(onlooker.stop(), onlooker.report())) {
      pending.abandon(this::abort);
      player.kill();
      return Optional.empty();
    }
    Reply reply = pending.get();
    botsLast = game;
    return Optional.of(reply);
  }

  private UciSession ensureStarted() throws EngineFailure {
    if (session == null) {
      session = new UciSession(open(0, STARTUP), watchdog, transcript);
      identity = session.identity();
    }
    return session;
  }

  private void endSession() {
    if (session != null) {
      session.kill();
      session = null;
    }
  }

  private Link open(int slot, Duration limit) throws EngineFailure {
    Link opened = connector.open(slot, limit);
    link = opened;
    return opened;
  }

  private void abort() {
    Objects.requireNonNull(link).abort();
  }

  private static EngineFailure illegal(String move, Game game, ExitReport exit) {
    EngineFailure failure = new EngineFailure(Cause.illegal(move, game), exit);
    return game.rules().playOut()
        ? failure.advising(failure.advice() + " It may not know how to play on past a majority.")
        : failure;
  }
}
