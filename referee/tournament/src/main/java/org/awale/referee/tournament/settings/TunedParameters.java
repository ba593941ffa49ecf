package org.awale.referee.tournament.settings;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.settings.file.JsonValue;

/** Reads the parameters of a tuning: objects, OpenBench's lines, or a file of such lines. */
final class TunedParameters {
  private static final int MOST = 1_000;
  private static final double LARGEST = 1e12;
  private static final List<String> FIELDS =
      List.of("name", "type", "start", "min", "max", "c_end", "r_end");

  private TunedParameters() {}

  static List<TunedParameter> read(JsonValue json, Path base) {
    List<TunedParameter> all =
        json.element().isJsonArray()
            ? json.items().stream().map(TunedParameters::item).toList()
            : lines(json.path(base));
    if (all.isEmpty() || all.size() > MOST) {
      throw json.refusal(
          "a tuning takes from 1 to 1,000 parameters, and this one has " + all.size() + ".");
    }
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (TunedParameter parameter : all) {
      if (!names.add(parameter.name())) {
        throw json.refusal(Text.quoted(parameter.name()) + " is listed twice.");
      }
    }
    return all;
  }

  private static TunedParameter item(JsonValue item) {
    if (!item.element().isJsonObject()) {
      return item.text(TunedParameters::line);
    }
    String name = item.withKeys(FIELDS).require("name").text();
    String type = item.get("type").map(JsonValue::text).orElse("");
    double[] numbers =
        FIELDS.stream().skip(2).mapToDouble(key -> item.require(key).number()).toArray();
    return item.placed(() -> checked(name, type, numbers));
  }

  private static List<TunedParameter> lines(Path file) {
    List<String> lines = TextFiles.read(file, 1).lines().toList();
    List<TunedParameter> parameters = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      try {
        if (!line.isEmpty() && !line.startsWith("#")) {
          parameters.add(line(line));
        }
      } catch (InputException e) {
        throw e.at(file + ": line " + (i + 1));
      }
    }
    return parameters;
  }

  private static TunedParameter line(String line) {
    String[] fields = line.strip().split("\\h*,\\h*", 0);
    String problem =
        Text.quoted(line)
            + " is no parameter. Write "
            + String.join(", ", FIELDS)
            + ", as in Mobility, int, 20, 0, 100, 5, 0.002.";
    if (fields.length != FIELDS.size()) {
      throw new InputException(problem);
    }
    try {
      return checked(
          fields[0],
          fields[1],
          Arrays.stream(fields)
              .skip(2)
              .mapToDouble(field -> new BigDecimal(field).doubleValue())
              .toArray());
    } catch (NumberFormatException e) {
      throw new InputException(problem, e);
    }
  }

  /** Without a type, it is a whole number unless its start or a bound is not. */
  private static TunedParameter checked(String name, String type, double[] numbers) {
    boolean looksWhole =
        Arrays.stream(numbers).limit(3).allMatch(number -> number == Math.rint(number));
    boolean whole =
        type.isEmpty() ? looksWhole : Spelling.choose("type", type, "int", "float").equals("int");
    TunedParameter parameter =
        new TunedParameter(
            EntryConfig.checkedOption(name, ""),
            whole,
            numbers[0],
            numbers[1],
            numbers[2],
            numbers[3],
            numbers[4]);
    require(
        Arrays.stream(numbers).allMatch(number -> Math.abs(number) <= LARGEST),
        name,
        "numbers within 1e12 of 0");
    require(parameter.min() < parameter.max(), name, "a min below its max");
    require(
        parameter.min() <= parameter.start() && parameter.start() <= parameter.max(),
        name,
        "a start from its min to its max");
    require(parameter.cEnd() > 0 && parameter.rEnd() > 0, name, "a c_end and an r_end above 0");
    require(
        !whole || (parameter.min() % 1 == 0 && parameter.max() % 1 == 0),
        name,
        "whole numbers as its min and max, or the type float");
    return parameter;
  }

  private static void require(boolean met, String name, String need) {
    if (!met) {
      throw new InputException(Text.quoted(name) + " needs " + need + ".");
    }
  }
}
