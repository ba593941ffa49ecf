package org.awale.engine.uci;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.perft.Perft;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.SearchParameter;
import org.awale.engine.search.Settings;
import org.awale.engine.search.Wdl;
import org.awale.engine.tablebase.TablebaseSet;
import org.jspecify.annotations.Nullable;

/** A player and its options. One thread at a time may use it, except for {@link #identify}. */
final class Engine {
  private static final int MAX_OVERHEAD_MILLIS = 10_000;

  /**
   * Only the first connection of a process warms up and collects, which would pause the searches of
   * others.
   */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private final Setup setup;
  private final Replies replies;
  private final Player player;
  private final Settings settings = new Settings();
  private final List<Option> options = new ArrayList<>();
  private TablebaseSet tables;
  private boolean showWdl;

  Engine(Setup setup, Replies replies) {
    this.setup = setup;
    this.replies = replies;
    this.player = setup.player().create();
    this.tables = setup.tables();
    settings.rules(setup.rules());
    settings.hashMegabytes(
        Math.min(settings.hashMegabytes(), setup.resourceLimits().hashMegabytes()));
    addCommonOptions();
    if (setup.player() == PlayerKind.AWALE) {
      addStrengthOptions();
      if (setup.tuning()) {
        addTuningOptions();
      }
      if (setup.resourceLimits().mayNameFiles()) {
        addFileOptions();
      }
    }
  }

  void identify() {
    String version = Engine.class.getPackage().getImplementationVersion();
    String name = setup.player() == PlayerKind.AWALE ? "Awale" : "Awale " + setup.player();
    List<String> lines = new ArrayList<>();
    // Nobody has named these tables, so a tournament's records must.
    String cached = setup.player() == PlayerKind.AWALE ? setup.tables().cached().orElse("") : "";
    lines.add(
        "id name "
            + name
            + " "
            + Objects.requireNonNullElse(version, "dev")
            + (cached.isEmpty() ? "" : " (cached tables: " + cached + ")"));
    lines.add("id author the Awale developers");
    for (Option option : options) {
      lines.add(option.declaration());
    }
    lines.add("uciok");
    replies.send(lines);
  }

  void set(String name, String value) {
    for (Option option : options) {
      if (option.name().equalsIgnoreCase(name)) {
        try {
          option.setter().accept(value);
        } catch (IllegalArgumentException e) {
          replies.note(option.name() + " is unchanged: " + e.getMessage());
        }
        return;
      }
    }
    replies.note("unknown option " + Replies.quote(name) + "; uci lists the options");
  }

  /** Does the slow work that the options call for. */
  void prepare() {
    fetchTable();
    player.prepare(settings);
    if (!WARMED_UP.getAndSet(true)) {
      ProtocolWarmUp.run(
          new Setup(setup.player(), settings.rules(), tables, setup.resourceLimits()));
      // Or else the first collection would move all that was just loaded, during some move.
      System.gc();
    }
  }

  void newGame() {
    player.newGame();
  }

  Line search(Game game, Limits limits, SearchControl control) {
    fetchTable();
    boolean multiPv = settings.multiPv() > 1;
    return player.choose(
        game,
        settings,
        limits,
        control,
        progress ->
            replies.progress(
                progress,
                multiPv,
                showWdl ? Wdl.of(progress.line().score(), game.position()) : null));
  }

  void perft(Position position, int depth, SearchControl control) {
    new Perft(settings.rules(), settings.playOut(), true, control::isStopped)
        .divide(position, depth, replies::send);
  }

  private void fetchTable() {
    if (setup.player() == PlayerKind.AWALE && settings.level() == Settings.MAX_LEVEL) {
      settings.tablebase(tables.forRules(settings.rules(), replies::note));
    }
  }

  private void useTables(@Nullable Path folder) throws IOException {
    tables = folder == null ? setup.tables() : TablebaseSet.open(folder);
    replies.note("endgame tables: " + tables.summary());
  }

  private void addFileOptions() {
    options.add(Option.path("TablebasePath", this::useTables));
    options.add(
        Option.path(
            "EvalFile", file -> settings.network(file == null ? null : NetworkFile.read(file))));
  }

  private void addCommonOptions() {
    int maxHash = setup.resourceLimits().hashMegabytes();
    options.add(Option.combo("Rules", setup.rules(), List.of(RuleSet.values()), settings::rules));
    options.add(Option.check("PlayOut", settings.playOut(), settings::playOut));
    options.add(Option.spin("Seed", settings.seed(), 0, Integer.MAX_VALUE, settings::seed));
    options.add(Option.spin("Hash", settings.hashMegabytes(), 1, maxHash, settings::hashMegabytes));
    // Its presence tells a GUI that it may send go ponder; the engine needs no warning of that.
    options.add(Option.check("Ponder", false, allowed -> {}));
    options.add(
        Option.spin(
            "MoveOverhead",
            (int) settings.moveOverhead().toMillis(),
            0,
            MAX_OVERHEAD_MILLIS,
            millis -> settings.moveOverhead(Duration.ofMillis(millis))));
  }

  private void addStrengthOptions() {
    int maxThreads = setup.resourceLimits().threads();
    options.add(Option.spin("Threads", settings.threads(), 1, maxThreads, settings::threads));
    options.add(Option.spin("MultiPV", settings.multiPv(), 1, 6, settings::multiPv));
    options.add(Option.spin("Level", settings.level(), 1, Settings.MAX_LEVEL, settings::level));
    options.add(Option.check("OwnBook", settings.ownBook(), settings::ownBook));
    options.add(Option.check("UCI_ShowWDL", showWdl, show -> showWdl = show));
  }

  private void addTuningOptions() {
    for (SearchParameter parameter : SearchParameter.values()) {
      options.add(
          Option.spin(
              parameter.optionName(),
              settings.parameter(parameter),
              parameter.min(),
              parameter.max(),
              value -> settings.parameter(parameter, value)));
    }
  }
}
