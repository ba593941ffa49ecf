package org.awale.referee.tournament.settings.fastchess;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.match.EngineSettings;

/** The words after {@code -engine} or {@code -each}. */
final class EngineWords {
  private static final String OPTION = "option.";
  private static final List<String> TIME_KEYS = List.of("tc", "st", "depth", "nodes");
  private static final List<String> KEYS =
      List.of(
          "cmd",
          "name",
          "dir",
          "arg",
          "args",
          "tc",
          "st",
          "depth",
          "plies",
          "nodes",
          "timemargin",
          "restart",
          "proto",
          "option.NAME");

  private final Map<String, String> values = new LinkedHashMap<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private final List<String> arguments = new ArrayList<>();

  EngineWords(String flag, List<String> words) {
    for (String word : words) {
      int sign = word.indexOf('=');
      String key = sign < 0 ? word : word.substring(0, sign);
      String value = word.substring(sign + 1);
      Unsupported.checkEngineKey(key);
      if (!key.startsWith(OPTION) && !KEYS.contains(key)) {
        throw new InputException(
            flag + " does not take " + Text.quoted(word) + ". " + Spelling.suggestion(key, KEYS));
      }
      if (sign < 0) {
        throw new InputException(flag + ": " + Text.quoted(word) + " needs a value after =.");
      }
      add(key, value);
    }
  }

  /**
   * Adds what holds for each engine. In fastchess that undoes an engine's own value, which is
   * seldom what was meant, so two values are refused.
   */
  EngineWords with(EngineWords each) {
    Stream.concat(clashes(values, each.values), clashes(options, each.options).map(OPTION::concat))
        .findFirst()
        .ifPresent(
            key -> {
              throw Unsupported.refusal(
                  key + " after both -engine and -each",
                  "fastchess would ignore the engine's own value. Take it out of -each, and give it to each -engine");
            });
    boolean hasOwnTime =
        values.containsKey("st") || !values.getOrDefault("tc", "inf").matches("inf(inite)?");
    each.values.forEach(
        (key, value) -> {
          if (!hasOwnTime || !(key.equals("tc") || key.equals("st"))) {
            values.putIfAbsent(key, value);
          }
        });
    Map<String, String> all = EntryConfig.overlaid(each.options, options);
    options.clear();
    options.putAll(all);
    if (!arguments.equals(each.arguments)) {
      arguments.addAll(each.arguments);
    }
    if (!values.containsKey("cmd")) {
      throw new InputException("each -engine needs cmd=COMMAND.");
    }
    return this;
  }

  /** Lets a limit of depth or nodes come on top of the usual clock, and not in its place. */
  EngineWords keepingClock(EngineSettings usual) {
    if (!values.containsKey("st")) {
      TimeControl.parse(usual.timeControl())
          .timeLimit()
          .ifPresent(time -> values.putIfAbsent("tc", time.toString()));
    }
    return this;
  }

  /** Adds these words to an engine that our own flags have set up, whose options count first. */
  EngineSettings under(EngineSettings engine, Consumer<String> warnings) {
    clashes(engine.options(), options)
        .forEach(
            name ->
                warnings.accept(
                    "both --option and -each give "
                        + Text.quoted(name)
                        + ". That of --option counts."));
    return applyTo(engine, EntryConfig.overlaid(options, engine.options()));
  }

  EngineSettings applyTo(EngineSettings usual) {
    return applyTo(usual, EntryConfig.overlaid(usual.options(), options));
  }

  private EngineSettings applyTo(EngineSettings usual, Map<String, String> allOptions) {
    if (!values.getOrDefault("proto", "uci").matches("uci|codingame")) {
      throw Unsupported.refusal(
          "proto=" + values.get("proto"),
          "the protocol is that of protocol-spec.md, which proto=uci stands for, or proto=codingame");
    }
    Path dir = Path.of(usual.dir()).resolve(values.getOrDefault("dir", "")).normalize();
    String time =
        TIME_KEYS.stream()
            .filter(values::containsKey)
            .map(key -> key + "=" + values.get(key))
            .collect(Collectors.joining(" "));
    return new EngineSettings(
        values.getOrDefault("name", usual.name()),
        value("cmd").map(command -> asPath(command, dir)).orElse(usual.engine()),
        arguments,
        dir.toString(),
        allOptions,
        time.isEmpty() ? usual.timeControl() : time,
        value("timemargin")
            .map(text -> JsonValue.ofFlag("timemargin", text).wholeNumber(0, Timing.LONGEST_MILLIS))
            .orElse(usual.marginMs()),
        value("restart")
            .map(mode -> Spelling.choose("restart mode", mode, "on", "off", "auto").equals("on"))
            .orElse(usual.restart()),
        // Scripts say proto=uci out of habit, also beside --protocol.
        value("proto").filter("codingame"::equals).orElse(usual.protocol()));
  }

  private void add(String key, String value) {
    if (key.startsWith(OPTION)) {
      options.put(EntryConfig.checkedOption(key.substring(OPTION.length()), value), value);
    } else if (key.equals("arg")) {
      arguments.add(value);
    } else {
      String earlier = values.put(key.equals("plies") ? "depth" : key, value);
      if (earlier != null && (key.equals("cmd") || !earlier.equals(value))) {
        throw new InputException(
            Text.quoted(key) + " is given twice for one engine. Is an -engine missing?");
      }
      if (earlier == null && key.equals("args")) {
        arguments.addAll(ShellWords.split(value));
      }
    }
  }

  private Optional<String> value(String key) {
    return Optional.ofNullable(values.get(key));
  }

  /** They take a bare name for a program in the engine's folder. */
  private static String asPath(String command, Path dir) {
    return !Programs.isPath(command)
            && Programs.isExecutable(Programs.withExtension(new File(dir.toFile(), command)))
        ? "./" + command
        : command;
  }

  private static Stream<String> clashes(Map<String, String> own, Map<String, String> each) {
    return own.keySet().stream()
        .filter(
            key ->
                each.entrySet().stream()
                    .anyMatch(
                        other ->
                            other.getKey().equalsIgnoreCase(key)
                                && !other.getValue().equals(own.get(key))));
  }
}
