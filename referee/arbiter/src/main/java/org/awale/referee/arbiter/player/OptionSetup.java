package org.awale.referee.arbiter.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.player.OptionWarning.Kind;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;

/** Holds an entry's options against those that its engine offers, and notes what does not fit. */
public final class OptionSetup {
  static final String ENGINE_TURN = "EngineTurn";

  private static final String CACHED_TABLES = OptionWarning.CACHED_TABLES.option();
  private static final String REMARK = "info string ";

  private final Identity identity;
  private final List<String> commands = new ArrayList<>();
  private final List<OptionWarning> warnings = new ArrayList<>();

  /** The entry's options that are sent, and of which the engine has said nothing so far. */
  private final List<String> unremarked = new ArrayList<>();

  public OptionSetup(Identity identity, Map<String, String> options, Rules rules) {
    this.identity = identity;
    Map<String, String> fixed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    fixed.put(RuleOptions.RULES, rules.ruleSet().label());
    for (HouseRule rule : HouseRule.values()) {
      fixed.put(rule.option(), rule.valueIn(rules));
    }
    fixed.put(ENGINE_TURN, "its side in each game");
    options.forEach(
        (option, value) -> {
          String imposed = fixed.get(option);
          if (imposed == null) {
            setOwn(option, value);
          } else if (!imposed.equalsIgnoreCase(value.strip())) {
            warn(Kind.SET_BY_REFEREE, option, value, imposed);
          }
        });
    RuleOptions ofRules = RuleOptions.of(identity, rules);
    commands.addAll(ofRules.commands());
    if (!ofRules.tells(HouseRule.PLAY_OUT)) {
      warn(Kind.NO_PLAY_OUT, HouseRule.PLAY_OUT.option(), "", "");
    }
    if (!ofRules.tellsTheMoves() && RuleOptions.haveUsualMoves(rules)) {
      // The engine offers only sets with another grand slam, and this names them.
      identity.offered(RuleOptions.RULES).ifPresent(sets -> set(sets, rules.ruleSet().label()));
    }
    if (identity.offered(CACHED_TABLES).isPresent()
        && options.keySet().stream().noneMatch(CACHED_TABLES::equalsIgnoreCase)) {
      warnings.add(OptionWarning.CACHED_TABLES);
    }
  }

  public List<String> commands() {
    return commands;
  }

  List<OptionWarning> warnings() {
    return List.copyOf(warnings);
  }

  /** Reads a line that came after the commands. The protocol has no other way to refuse a value. */
  void read(String line) {
    if (!line.startsWith(REMARK)) {
      return;
    }
    String remark = line.substring(REMARK.length());
    unremarked.stream()
        .filter(option -> remark.toLowerCase(Locale.ROOT).contains(option.toLowerCase(Locale.ROOT)))
        .max(Comparator.comparingInt(String::length))
        .ifPresent(
            option -> {
              unremarked.remove(option);
              warn(Kind.REMARK, option, "", remark);
            });
  }

  private void setOwn(String name, String value) {
    Optional<OfferedOption> offered = identity.offered(name);
    if (offered.isEmpty()) {
      List<String> known = identity.options();
      warn(Kind.NOT_OFFERED, name, "", known.isEmpty() ? "" : Spelling.suggestion(name, known));
    } else if (set(offered.get(), value)) {
      unremarked.add(offered.get().name());
    }
  }

  private boolean set(OfferedOption option, String value) {
    try {
      option.command(value).ifPresent(commands::add);
      return true;
    } catch (InputException misfit) {
      warn(Kind.UNFIT_VALUE, option.name(), value, String.valueOf(misfit.getMessage()));
      return false;
    }
  }

  private void warn(Kind kind, String option, String value, String detail) {
    warnings.add(new OptionWarning(kind, option, value, detail));
  }
}
