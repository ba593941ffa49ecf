package org.awale.referee.arbiter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.awale.referee.arbiter.text.InputException;

/** Makes input that is nearly right, which reaches deeper into a parser than noise does. */
public final class Garble {
  private Garble() {}

  /** Returns the samples with a few pieces cut out, doubled or replaced. */
  public static Arbitrary<String> of(String... samples) {
    Arbitrary<String> piece =
        Arbitraries.oneOf(
            Arbitraries.strings().ofMaxLength(3),
            Arbitraries.strings().withChars("0123456789-+./=,:\"'\\{}[] \n#").ofMaxLength(3),
            Arbitraries.of(
                "99999999999999999999",
                "1e999",
                "-1",
                "null",
                "[]",
                "{}",
                "\\u0000",
                "\\ud800",
                "\u0663"));
    Arbitrary<UnaryOperator<String>> edit =
        Combinators.combine(
                Arbitraries.integers().between(0, 9_999),
                Arbitraries.integers().between(0, 5),
                piece)
            .as(
                (place, length, added) ->
                    text -> {
                      int from = place % (text.length() + 1);
                      return text.substring(0, from)
                          + added
                          + text.substring(Math.min(text.length(), from + length));
                    });
    return Combinators.combine(Arbitraries.of(samples), edit.list().ofMaxSize(3))
        .as(
            (sample, edits) -> {
              String text = sample;
              for (UnaryOperator<String> each : edits) {
                text = each.apply(text);
              }
              return text;
            });
  }

  /** Returns what a parser made of a text, or nothing if it refused it with its own error. */
  public static <T> Optional<T> parsed(String text, Function<String, T> parser) {
    try {
      return Optional.of(parser.apply(text));
    } catch (InputException refusal) {
      assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(1_000);
      return Optional.empty();
    }
  }
}
