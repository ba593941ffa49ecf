package org.awale.engine.uci;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
  private static final int MAX_OVERHEAD_MILLIS = 10_000;

  private final Setup setup;
  private final Replies replies;
  private final Settings settings = new Settings();
  private final List<Option> offered = new ArrayList<>();
  private TablebaseSet usualTables;
  private TablebaseSet tables;
  private boolean showWdl;

  EngineOptions(Setup setup, Replies replies) {
    this.setup = setup;
    this.replies = replies;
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

  void set(String name, String value) {
    for (Option option : offered) {
      if (option.name().equalsIgnoreCase(name)) {
        try {
          apply(option, value);
        } catch (AccessDeniedException e) {
          replies.note(option.name() + " is unchanged: " + e.getFile() + " is not readable");
        } catch (IOException | IllegalArgumentException e) {
          replies.note(option.name() + " is unchanged: " + e.getMessage());
        }
        return;
      }
    }
    replies.note("unknown option " + Replies.quote(name) + "; uci lists the options");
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
    replies.note("endgame tables: " + tables.summary());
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
