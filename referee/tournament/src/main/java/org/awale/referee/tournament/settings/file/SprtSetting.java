package org.awale.referee.tournament.settings.file;

import java.util.Arrays;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Sprt;

/** Reads the bounds of a sequential test and its error rates. */
public final class SprtSetting {
  private static final double DEFAULT_ERROR = 0.05;
  private static final List<String> KEYS = List.of("elo0", "elo1", "alpha", "beta", "model");

  private SprtSetting() {}

  /** Reads {@code E0,E1} or {@code E0,E1,ALPHA,BETA}. */
  private static Sprt parse(String text) {
    try {
      return of(Arrays.stream(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray());
    } catch (NumberFormatException e) {
      throw new InputException(Text.quoted(text) + " is not an SPRT: write E0,E1, as in 0,5.", e);
    }
  }

  /** Reads an object with named numbers, a list of the numbers, or the command line's form. */
  public static Sprt read(JsonValue value) {
    if (value.element().isJsonPrimitive()) {
      return value.text(SprtSetting::parse);
    }
    double[] numbers =
        value.element().isJsonArray()
            ? value.items().stream().mapToDouble(JsonValue::number).toArray()
            : new double[] {
              value.withKeys(KEYS).require("elo0").number(),
              value.require("elo1").number(),
              value.get("alpha").map(JsonValue::number).orElse(DEFAULT_ERROR),
              value.get("beta").map(JsonValue::number).orElse(DEFAULT_ERROR)
            };
    Sprt sprt = value.placed(() -> of(numbers));
    return value.element().isJsonArray()
        ? sprt
        : sprt.in(
            value.get("model").map(model -> model.text(SprtSetting::model)).orElse(sprt.model()));
  }

  public static Sprt.Model model(String label) {
    return Spelling.choose("SPRT model", label, Sprt.Model.values(), Sprt.Model::label);
  }

  private static Sprt of(double[] numbers) {
    if (numbers.length != 2 && numbers.length != 4) {
      throw new InputException(
          "an SPRT takes two bounds, as in 0,5, and then perhaps alpha and beta.");
    }
    try {
      return numbers.length == 2
          ? new Sprt(numbers[0], numbers[1], DEFAULT_ERROR, DEFAULT_ERROR)
          : new Sprt(numbers[0], numbers[1], numbers[2], numbers[3]);
    } catch (IllegalArgumentException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
  }
}
