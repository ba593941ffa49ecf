package org.awale.referee.arbiter.cause;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;

/**
 * Finds the cause in the sentences that releases before 2.0.0 stored. Only migrations use this. A
 * cause is accepted only if it gives back the same sentences, so nothing is lost.
 */
public final class OldSentences {
  /** The text that a blank matches. Its one group is the value of an argument. */
  private record Blank(Argument argument, String regex) {}

  /** A template as a pattern, with the argument of each group. */
  private record Reader(Pattern pattern, List<Argument> arguments) {}

  private static final Map<String, Blank> PHRASES =
      Map.of(
          "exit",
          new Blank(
              Argument.EXIT_STATUS,
              "(?:closed its connection|exited with status (-?\\d+)(?: \\(SIG\\w+\\))?)"),
          "when",
          new Blank(Argument.AWAITED, "(?:between two moves|before it sent (\\w+))"),
          "why",
          new Blank(Argument.PIT, "(?:[^.]*pit ([A-Fa-f]) [^.]*|[^.]*)"));

  private static final Map<String, Reader> READERS = new ConcurrentHashMap<>();

  private OldSentences() {}

  public static Cause read(String sentence, String advice) {
    List<Cause> candidates =
        Stream.of(CauseKind.values())
            .filter(kind -> kind != CauseKind.UNTOLD)
            .flatMap(kind -> withSentence(Cause.of(kind), sentence).stream())
            .toList();
    return candidates.stream()
        .flatMap(cause -> withAdvice(cause, advice).stream())
        .findFirst()
        .orElseGet(() -> candidates.get(0).with(Argument.HINT, advice));
  }

  private static Optional<Cause> withSentence(Cause cause, String sentence) {
    String template = cause.kind().sentence(false);
    return match(template + Sentences.EARLIER_GAME, sentence, cause)
        .map(found -> found.with(Argument.EARLIER_GAME, true))
        .or(() -> match(template, sentence, cause))
        .filter(found -> found.toString().equals(sentence));
  }

  private static Optional<Cause> withAdvice(Cause cause, String advice) {
    String template = cause.kind().advice(false);
    return match(template + Sentences.BUILT_FROM, advice, cause)
        .or(() -> match(template, advice, cause))
        .filter(
            found -> found.advice().equals(advice) && found.toString().equals(cause.toString()));
  }

  /** Returns the cause with the arguments that fill a template to make a text. */
  private static Optional<Cause> match(String template, String text, Cause cause) {
    Reader reader = READERS.computeIfAbsent(template, OldSentences::reader);
    Matcher matcher = reader.pattern.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    try {
      Cause found = cause;
      for (int group = 1; group <= matcher.groupCount(); group++) {
        Argument argument = reader.arguments.get(group - 1);
        String value = matcher.group(group);
        if (value != null) {
          found =
              found.with(
                  argument, argument.parse(argument.isPublic() ? value.replace(",", "") : value));
        }
      }
      return Optional.of(found);
    } catch (IllegalArgumentException | InputException notOfItsType) {
      return Optional.empty();
    }
  }

  private static Reader reader(String template) {
    StringBuilder regex = new StringBuilder("(?s)");
    List<Argument> arguments = new ArrayList<>();
    Matcher blanks = Sentences.BLANK.matcher(template);
    int end = 0;
    while (blanks.find()) {
      String name = blanks.group(2);
      String quote = blanks.group(1);
      regex.append(Pattern.quote(template.substring(end, blanks.start()) + quote));
      if (!PHRASES.containsKey(name)
          && Stream.of(Argument.values()).noneMatch(argument -> argument.toString().equals(name))) {
        // The other arguments decide this phrase.
        regex.append(".*");
      } else {
        Blank blank =
            PHRASES.containsKey(name)
                ? PHRASES.get(name)
                : new Blank(Argument.named(name), "(.*?)");
        regex.append(blank.regex);
        arguments.add(blank.argument);
      }
      regex.append(quote);
      end = blanks.end();
    }
    return new Reader(Pattern.compile(regex + Pattern.quote(template.substring(end))), arguments);
  }
}
