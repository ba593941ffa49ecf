package org.awale.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Rules;
import org.awale.engine.perft.Perft;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.search.Wdl;
import org.jspecify.annotations.Nullable;

/** A player and its options. One thread at a time may use it, except for {@link #identify}. */
final class Engine {
  /**
   * Only the first connection of a process warms up and collects, which would pause the searches of
   * others.
   */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private final Setup setup;
  private final Replies replies;
  private final EngineOptions options;
  private final Settings settings;
  private @Nullable Player player;

  Engine(Setup setup, Replies replies) {
    this.setup = setup;
    this.replies = replies;
    this.options = new EngineOptions(setup, replies);
    this.settings = options.settings();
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
    for (Option option : options.offered()) {
      lines.add(option.declaration());
    }
    lines.add("uciok");
    replies.send(lines);
  }

  void set(String name, String value) {
    options.set(name, value);
  }

  void setRules(Rules rules) {
    settings.rules(rules);
  }

  /** Does the slow work that the options call for. */
  void prepare() {
    fetchTable();
    player().prepare(settings);
    if (!WARMED_UP.getAndSet(true)) {
      ProtocolWarmUp.run(
          new Setup(setup.player(), settings.rules(), options.tables(), setup.resourceLimits()));
      // Or else the first collection would move all that was just loaded, during some move.
      System.gc();
    }
  }

  void newGame() {
    player().newGame();
  }

  Line search(Game game, Limits limits, SearchControl control) {
    fetchTable();
    boolean multiPv = settings.multiPv() > 1;
    return player()
        .choose(
            game,
            settings,
            limits,
            control,
            progress ->
                replies.progress(
                    progress,
                    multiPv,
                    options.showWdl()
                        ? Wdl.of(progress.line().score(), game.position(), settings.rules())
                        : null));
  }

  void perft(Position position, int depth, SearchControl control) {
    new Perft(settings.rules(), true, control::isStopped).divide(position, depth, replies::send);
  }

  /** Made at its first use, since loading the search's classes would delay {@code uciok}. */
  private Player player() {
    if (player == null) {
      player = setup.player().create();
    }
    return player;
  }

  private void fetchTable() {
    if (setup.player() == PlayerKind.AWALE && settings.level() == Settings.MAX_LEVEL) {
      settings.tablebase(options.tables().forRules(settings.rules(), replies::note));
    }
  }
}
