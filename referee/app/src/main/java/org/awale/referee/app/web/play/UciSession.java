package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Identity;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/** The opponent's engine from one start to its end, with what it has been told. */
final class UciSession {
  static final String MULTI_PV = "MultiPV";
  static final Duration STARTUP = Duration.ofSeconds(15);

  /** No clock runs, so a slow engine is waited for. */
  static final Duration GRACE = Duration.ofSeconds(30);

  private static final Duration LEAST_TIME_TO_STOP = Duration.ofMillis(250);

  /** Another engine's option of that name may run from 0 to 100, or the other way. */
  private static final Pattern OUR_LEVELS =
      Pattern.compile("option name Level type spin default \\d+ min 1 max 10\\s*");

  private final UciClient engine;
  private final Identity identity;
  private final Map<String, String> optionsSent = new HashMap<>();
  private List<String> rulesSent = List.of();
  private Duration timeToStart;
  private boolean hasLevels;
  private @Nullable Game lastSearched;

  UciSession(Link link, Watchdog watchdog, Transcript transcript) throws EngineFailure {
    long begun = System.nanoTime();
    transcript.restart(line -> hasLevels |= OUR_LEVELS.matcher(line.text()).matches());
    engine = new UciClient(link, watchdog, transcript);
    identity = engine.handshake(STARTUP);
    timeToStart = Duration.ofNanos(System.nanoTime() - begun);
  }

  static boolean continues(Game game, Game earlier) {
    return game.start().equals(earlier.start()) && game.moves().startsWith(earlier.moves());
  }

  Identity identity() {
    return identity;
  }

  /**
   * Sends {@code ucinewgame} unless the game and the options continue from the last search.
   * Otherwise a weak level would profit from what a full-strength hint left in the hash table.
   */
  void prepare(Game game, SearchSettings settings) throws EngineFailure {
    List<String> rules = RuleOptions.of(identity, game.rules()).commands();
    boolean changed = !rules.equals(rulesSent);
    if (changed) {
      rules.forEach(engine::send);
      rulesSent = rules;
    }
    for (Map.Entry<String, String> option : options(game, settings).entrySet()) {
      changed |= setOptionIfChanged(option.getKey(), option.getValue());
    }
    if (changed || lastSearched == null || !continues(game, lastSearched)) {
      if (hasLevels) {
        // With one seed, a level would answer a person's moves alike in every game.
        setOptionIfChanged(
            "Seed", String.valueOf(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)));
      }
      engine.send("ucinewgame");
    }
    long begun = System.nanoTime();
    engine.synchronize(STARTUP);
    if (lastSearched == null) {
      // Many engines make their player only now.
      timeToStart = timeToStart.plusNanos(System.nanoTime() - begun);
    }
    lastSearched = game;
  }

  PendingReply begin(Game game, SearchSettings settings, @Nullable Consumer<String> infos) {
    Duration limit = settings.moveTime().plus(GRACE);
    engine.begin(UciClient.positionOf(game), settings.go(hasLevels), limit);
    return new PendingReply(
        () -> infos == null ? engine.awaitReply(limit) : engine.awaitAnalysis(limit, infos));
  }

  /** Tells whether the engine has given up its search in time, and is ready for another. */
  boolean stop(PendingReply pending) {
    // To wait for an engine is worth as much time as to start it again.
    Duration timeToStop = Collections.max(List.of(timeToStart, LEAST_TIME_TO_STOP));
    engine.stop();
    if (!pending.endsWithin(timeToStop)) {
      return false;
    }
    try {
      pending.get();
      // One that reads nothing while it thinks meets the word only now, and may die of it.
      engine.synchronize(timeToStop);
      return true;
    } catch (EngineFailure e) {
      return false;
    }
  }

  ExitReport kill() {
    return engine.kill();
  }

  private Map<String, String> options(Game game, SearchSettings settings) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("EngineTurn", game.position().mover() == Side.SOUTH ? "south" : "north");
    options.put("UCI_ShowWDL", "true");
    options.put("UCI_AnalyseMode", String.valueOf(settings.analyse()));
    options.put(MULTI_PV, mostLines(settings.lines()));
    if (hasLevels) {
      options.put("Level", String.valueOf(settings.level()));
    }
    return options;
  }

  private boolean setOptionIfChanged(String option, String value) {
    String name = identity.option(option).orElse(null);
    if (name == null || value.equals(optionsSent.put(name, value))) {
      return false;
    }
    engine.send("setoption name " + name + " value " + value);
    return true;
  }

  private String mostLines(int wanted) {
    int lines = wanted;
    while (lines > 1 && identity.whyRefused(MULTI_PV, String.valueOf(lines)).isPresent()) {
      lines--;
    }
    return String.valueOf(lines);
  }
}
