package org.awale.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.VectorModule;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Progress;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A player and its options, behind both the protocol and the Java API. One thread at a time may use
 * it, except for {@link #identity}.
 */
public final class ConfiguredPlayer {
  private final Setup setup;
  private final Consumer<String> notes;
  private final EngineOptions options;
  private final Settings settings;
  private @Nullable Player player;
  private boolean hasCheckedVectors;

  /**
   * Starts with the setup's options.
   *
   * @param notes takes what the user should know
   * @throws OptionException if one of them is refused
   */
  public ConfiguredPlayer(Setup setup, Consumer<String> notes) {
    this.setup = setup;
    this.notes = notes;
    this.options = new EngineOptions(setup, notes);
    this.settings = options.settings();
  }

  /** The answer to {@code uci}. */
  List<String> identity() {
    String version = ConfiguredPlayer.class.getPackage().getImplementationVersion();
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
    return lines;
  }

  /**
   * Sets any option but those of the rules.
   *
   * @throws OptionException if it is refused
   */
  public void set(String name, String value) {
    if (RuleOptions.has(name)) {
      throw new OptionException(name + " is one of the rules, which come with the game", null);
    }
    if (options.set(name, value).equals(EngineOptions.CLEAR_HASH)) {
      newGame();
    }
  }

  public void setRules(Rules rules) {
    settings.rules(rules);
  }

  /** Does the slow work that the options call for. */
  public void prepare() {
    equipFullStrength();
    player().prepare(settings);
  }

  public void newGame() {
    player().newGame();
  }

  /** Searches on the calling thread. A search for a mate is analysis, whatever the level. */
  public Line search(Game game, Limits limits, SearchControl control, Consumer<Progress> listener) {
    boolean analyses = settings.analyses();
    settings.analyses(analyses || limits.mate() > 0);
    try {
      equipFullStrength();
      return player().choose(game, settings, limits, control, listener);
    } finally {
      settings.analyses(analyses);
    }
  }

  EngineOptions options() {
    return options;
  }

  /** Made at its first use, since loading the search's classes would delay {@code uciok}. */
  private Player player() {
    if (player == null) {
      player = setup.player().create();
    }
    return player;
  }

  private void equipFullStrength() {
    if (setup.player() == PlayerKind.AWALE && settings.isFullStrength()) {
      settings.tablebase(options.tables().forRules(settings.rules(), notes));
      if (!hasCheckedVectors) {
        hasCheckedVectors = true;
        VectorModule.problem().ifPresent(notes);
      }
    }
  }
}
