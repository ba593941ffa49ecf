package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.player.BotPlayer;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Identity;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The engine that a person plays. It needs no more of the protocol than a tournament does, and is
 * started afresh after it has failed.
 */
public final class Opponent {
  private static final Duration STARTUP = Duration.ofSeconds(15);

  /** No clock runs, so a slow engine is waited for. */
  private static final Duration GRACE = Duration.ofSeconds(30);

  /** Another engine's option of that name may run from 0 to 100, or the other way. */
  private static final Pattern OUR_LEVELS =
      Pattern.compile("option name Level type spin default 10 min 1 max 10\\s*");

  private final Connector connector;
  private final Watchdog watchdog;
  private final Consumer<String> warnings;
  private final Map<String, String> optionsSent = new HashMap<>();
  private final @Nullable BotPlayer bot;
  private final Transcript transcript = new Transcript();
  private @Nullable UciClient client;
  private volatile Identity identity = new Identity();
  private List<String> rulesSent = List.of();
  private boolean hasLevels;
  private @Nullable Game lastSearched;

  /** Each failure in a search is also told to {@code warnings}, line by line. */
  public Opponent(
      Connector connector, Protocol protocol, Watchdog watchdog, Consumer<String> warnings) {
    this.bot =
        protocol == Protocol.CODINGAME
            ? new BotPlayer(
                new EngineSpec(connector, protocol, Map.of(), false, STARTUP), 0, watchdog)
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

  /** Returns a legal move, with what the engine said of it. */
  synchronized Reply think(Game game, SearchSettings settings) throws SearchFailure {
    try {
      if (bot != null) {
        return askBot(bot, game);
      }
      UciClient engine = ensureStarted();
      prepare(engine, game, settings);
      Reply reply =
          engine.search(
              UciClient.positionOf(game), settings.go(hasLevels), settings.moveTime().plus(GRACE));
      if (reply.move().length() != 1 || !game.isLegal(reply.move().charAt(0))) {
        throw illegal(reply.move(), game, engine.kill());
      }
      return reply;
    } catch (EngineFailure failure) {
      if (client != null) {
        client.kill();
        client = null;
      }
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

  /** A bot follows one side of one game, so any other position gets a fresh process. */
  private Reply askBot(BotPlayer player, Game game) throws EngineFailure {
    boolean isNextTurn =
        lastSearched != null && continues(game) && game.plies() == lastSearched.plies() + 2;
    lastSearched = null;
    if (!isNextTurn) {
      player.newGame(new GameSetup(game.rules(), game.position().mover()));
    }
    Reply reply = player.think(game, "", GRACE);
    lastSearched = game;
    return reply;
  }

  private UciClient ensureStarted() throws EngineFailure {
    if (client != null) {
      return client;
    }
    hasLevels = false;
    lastSearched = null;
    optionsSent.clear();
    rulesSent = List.of();
    transcript.restart(line -> hasLevels |= OUR_LEVELS.matcher(line.text()).matches());
    UciClient started = new UciClient(connector.open(0, STARTUP), watchdog, transcript);
    identity = started.handshake(STARTUP);
    client = started;
    return started;
  }

  /**
   * Sends {@code ucinewgame} unless the game and the options continue from the last search.
   * Otherwise a weak level would profit from what a full-strength hint left in the hash table.
   */
  private void prepare(UciClient engine, Game game, SearchSettings settings) throws EngineFailure {
    List<String> rules = RuleOptions.of(identity, game.rules()).commands();
    boolean changed = !rules.equals(rulesSent);
    if (changed) {
      rules.forEach(engine::send);
      rulesSent = rules;
    }
    for (Map.Entry<String, String> option : options(game, settings).entrySet()) {
      changed |= setOptionIfChanged(engine, option.getKey(), option.getValue());
    }
    if (changed || !continues(game)) {
      if (hasLevels) {
        // With one seed, a level would answer a person's moves alike in every game.
        setOptionIfChanged(
            engine, "Seed", String.valueOf(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)));
      }
      engine.send("ucinewgame");
    }
    lastSearched = game;
    engine.synchronize(STARTUP);
  }

  private Map<String, String> options(Game game, SearchSettings settings) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("EngineTurn", game.position().mover() == Side.SOUTH ? "south" : "north");
    options.put("UCI_ShowWDL", "true");
    if (hasLevels) {
      options.put("Level", String.valueOf(settings.level()));
    }
    return options;
  }

  private boolean setOptionIfChanged(UciClient engine, String option, String value) {
    String name = identity.option(option).orElse(null);
    if (name == null || value.equals(optionsSent.put(name, value))) {
      return false;
    }
    engine.send("setoption name " + name + " value " + value);
    return true;
  }

  private boolean continues(Game game) {
    return lastSearched != null
        && game.start().equals(lastSearched.start())
        && game.moves().startsWith(lastSearched.moves());
  }

  private static EngineFailure illegal(String move, Game game, ExitReport exit) {
    EngineFailure failure = new EngineFailure(Cause.illegal(move, game), exit);
    return game.rules().playOut()
        ? failure.advising(failure.advice() + " It may not know how to play on past a majority.")
        : failure;
  }
}
