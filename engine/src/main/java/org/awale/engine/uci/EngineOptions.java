package org.awale.engine.uci;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchParameter;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.TablebaseSet;

/**
 * The options that one engine offers, and their values. The {@link Session} sets those of the
 * rules.
 */
final class EngineOptions {
  static final String CLEAR_HASH = "Clear Hash";

  private static final int MAX_OVERHEAD_MILLIS = 10_000;

  private final Setup setup;
  private final Consumer<String> notes;
  private final Settings settings = new Settings();
  private final List<Option> offered = new ArrayList<>();
  private TablebaseSet usualTables;
  private TablebaseSet tables;
  private boolean showWdl;

  EngineOptions(Setup setup, Consumer<String> notes) {
    this.setup = setup;
    this.notes = notes;
    this.usualTables = setup.tables();
    this.tables = usualTables;
    settings.rules(setup.rules());
    settings.hashMegabytes(
        Math.min(settings.hashMegabytes(), setup.resourceLimits().hashMegabytes()));
    offerCommonOptions();
    if (setup.player() == PlayerKind.AWALE) {
      offerStrengthOptions();
      if (setup.tuning()) {
        offerTuningOptions();
      }
      // Nobody has named these tables, so the offer tells a referee that they play.
      if (setup.tables().cached().isPresent()) {
        offered.add(Option.check("CachedTables", true));
      }
      if (setup.resourceLimits().mayNameFiles()) {
        offered.add(Option.path("TablebasePath"));
        offered.add(Option.path("EvalFile"));
      }
    }
    // They become the defaults, or a GUI that sends those would undo them.
    for (Map.Entry<String, String> given : setup.options().entrySet()) {
      int index = indexOf(set(given.getKey(), given.getValue()));
      offered.set(index, offered.get(index).startingAt(given.getValue()));
    }
  }

  List<Option> offered() {
    return offered;
  }

  Settings settings() {
    return settings;
  }

  TablebaseSet tables() {
    return tables;
  }

  boolean showWdl() {
    return showWdl;
  }

  /** Returns the option's name as it is offered. */
  String set(String name, String value) {
    Option option = offered.get(indexOf(name));
    try {
      apply(option, value);
      return option.name();
    } catch (AccessDeniedException e) {
      throw OptionException.unchanged(option.name(), e.getFile() + " is not readable", e);
    } catch (IOException | IllegalArgumentException e) {
      throw OptionException.unchanged(option.name(), e.getMessage(), e);
    }
  }

  private int indexOf(String name) {
    List<String> names = new ArrayList<>();
    for (Option option : offered) {
      if (option.name().equalsIgnoreCase(name)) {
        return names.size();
      }
      names.add(option.name());
    }
    throw new OptionException(
        "unknown option " + Replies.quote(name) + "; the options are " + String.join(", ", names),
        null);
  }

  // A switch, since linking a lambda for each option would delay uciok.
  private void apply(Option option, String value) throws IOException {
    switch (option.name()) {
      case "Seed" -> settings.seed(option.readNumber(value));
      case "Hash" -> settings.hashMegabytes(option.readNumber(value));
      case "Ponder" -> Option.readCheck(value);
      case "MoveOverhead" -> settings.moveOverhead(Duration.ofMillis(option.readNumber(value)));
      case "Threads" -> settings.threads(option.readNumber(value));
      case "MultiPV" -> settings.multiPv(option.readNumber(value));
      case "Level" -> settings.level(option.readNumber(value));
      case "UCI_LimitStrength" -> settings.limitsStrength(Option.readCheck(value));
      case "UCI_Elo" -> settings.elo(option.readNumber(value));
      case "UCI_AnalyseMode" -> settings.analyses(Option.readCheck(value));
      case CLEAR_HASH -> {}
      case "OwnBook" -> settings.ownBook(Option.readCheck(value));
      case "UCI_ShowWDL" -> showWdl = Option.readCheck(value);
      case "TablebasePath" -> useTables(value);
      case "CachedTables" -> useCache(Option.readCheck(value));
      case "EvalFile" -> settings.network(isEmpty(value) ? null : NetworkFile.read(Path.of(value)));
      default -> tune(option.name(), option.readNumber(value));
    }
  }

  private void useCache(boolean wanted) {
    TablebaseSet chosen = wanted ? setup.tables() : new TablebaseSet();
    // Tables that TablebasePath has named stay.
    tables = tables == usualTables ? chosen : tables;
    usualTables = chosen;
  }

  private void useTables(String folder) throws IOException {
    tables = isEmpty(folder) ? usualTables : TablebaseSet.open(Path.of(folder));
    notes.accept("endgame tables: " + tables.summary());
  }

  private static boolean isEmpty(String value) {
    return value.isEmpty() || value.equals(Option.EMPTY);
  }

  private void tune(String name, int value) {
    for (SearchParameter parameter : SearchParameter.values()) {
      if (parameter.optionName().equals(name)) {
        settings.parameter(parameter, value);
      }
    }
  }

  private void offerCommonOptions() {
    int maxHash = setup.resourceLimits().hashMegabytes();
    int overhead = (int) settings.moveOverhead().toMillis();
    offered.addAll(RuleOptions.offered(setup.rules()));
    offered.add(Option.spin("Seed", settings.seed(), 0, Integer.MAX_VALUE));
    offered.add(Option.spin("Hash", settings.hashMegabytes(), 1, maxHash));
    // Its presence tells a GUI that it may send go ponder; the engine needs no warning of that.
    offered.add(Option.check("Ponder", false));
    offered.add(Option.spin("MoveOverhead", overhead, 0, MAX_OVERHEAD_MILLIS));
  }

  private void offerStrengthOptions() {
    offered.add(Option.spin("Threads", settings.threads(), 1, setup.resourceLimits().threads()));
    offered.add(Option.spin("MultiPV", settings.multiPv(), 1, 6));
    offered.add(Option.spin("Level", settings.level(), 1, Settings.MAX_LEVEL));
    offered.add(Option.check("UCI_LimitStrength", settings.limitsStrength()));
    offered.add(Option.spin("UCI_Elo", settings.elo(), Settings.MIN_ELO, Settings.MAX_ELO));
    offered.add(Option.check("UCI_AnalyseMode", settings.analyses()));
    offered.add(Option.button(CLEAR_HASH));
    offered.add(Option.check("OwnBook", settings.ownBook()));
    offered.add(Option.check("UCI_ShowWDL", showWdl));
  }

  private void offerTuningOptions() {
    for (SearchParameter parameter : SearchParameter.values()) {
      offered.add(
          Option.spin(
              parameter.optionName(),
              settings.parameter(parameter),
              parameter.min(),
              parameter.max()));
    }
  }
}
