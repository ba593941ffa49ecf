package org.awale.referee.arbiter.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Finds what a misspelt word was meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 64;

  private Spelling() {}

  /** Returns a sentence that offers the nearest choice, or all of them if none is near. */
  public static String suggestion(String word, Collection<String> choices) {
    String typed = Text.shortened(word, LONGEST_WORD).toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance = choice -> distance(typed, choice.toLowerCase(Locale.ROOT));
    return choices.stream()
        .filter(choice -> distance.applyAsInt(choice) <= Math.max(2, choice.length() / 3))
        .min(Comparator.comparingInt(distance))
        .map(choice -> "Did you mean " + Text.quoted(choice) + "?")
        .orElse("Choose from: " + Text.shortened(String.join(", ", choices), 400) + ".");
  }

  /** Returns the one of some plain words that was typed, in either case, or refuses the word. */
  public static String choose(String what, String word, String... choices) {
    return choose(what, word, choices, Function.identity());
  }

  /** Returns the choice that a word names, in either case, or refuses the word. */
  public static <T> T choose(String what, String word, T[] choices, Function<T, String> label) {
    for (T choice : choices) {
      if (label.apply(choice).equalsIgnoreCase(word.strip())) {
        return choice;
      }
    }
    List<String> labels = Arrays.stream(choices).map(label).toList();
    throw new InputException(
        "unknown " + what + " " + Text.quoted(word) + ". " + suggestion(word, labels));
  }

  /** Returns how many letters must be added, removed or replaced to make one text of another. */
  public static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}
