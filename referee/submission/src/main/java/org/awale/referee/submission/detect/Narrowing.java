package org.awale.referee.submission.detect;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Narrows a list of candidates down by one criterion. A list that had any never ends up empty. */
public final class Narrowing {
  private Narrowing() {}

  /** Returns the candidates with the least measure. */
  public static <T> List<T> least(List<T> candidates, ToLongFunction<T> measure) {
    long least = candidates.stream().mapToLong(measure).min().orElse(0);
    return candidates.stream().filter(each -> measure.applyAsLong(each) == least).toList();
  }

  /** Returns the preferred candidates, or all if none is. */
  public static <T> List<T> preferring(List<T> candidates, Predicate<T> preference) {
    return least(candidates, each -> preference.test(each) ? 0 : 1);
  }
}
