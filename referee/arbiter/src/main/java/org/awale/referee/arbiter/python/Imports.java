package org.awale.referee.arbiter.python;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.process.ReportingLink;

/**
 * Finds out whether a program ended for want of a library. An engine can print anything, so its
 * interpreter is asked whether that is true.
 */
public final class Imports {
  private static final Pattern ERROR =
      Pattern.compile("(?m)^(?:[\\w.]*(?:Error|Exception):|\\S*python[\\w.]*: (?=No module))");
  private static final Pattern NO_MODULE =
      Pattern.compile("[^:]*: No module named '?([\\w.]{1,100}\\w|\\w)");

  /** How another version of a library shows: it lacks a name, or fails in its own code. */
  private static final Pattern LIBRARY =
      Pattern.compile("(?:AttributeError: module '|(?:site|dist)-packages[/\\\\])(\\w+)");

  private static final int MOST_LINES_NAMED = 10;

  private final Interpreter python;
  private final String requirements;

  /** An entry fails alike in each of its games, so the last answer is kept with its module. */
  private Map<String, Interpreter.Answer> lastAnswer = Map.of();

  /** Takes the text of the program's requirements.txt, or "". */
  public Imports(Interpreter python, String requirements) {
    this.python = python;
    this.requirements = requirements;
  }

  /** Tells whether installing something could do away with a cause. */
  public static boolean isForWantOfPackages(Cause cause) {
    return cause.kind() == CauseKind.MISSING_MODULE || cause.kind() == CauseKind.UNMET_REQUIREMENTS;
  }

  /**
   * Tells whether any of what a cause missed has been installed since.
   *
   * @param interpreters gives the Python that a command's first word stands for now
   */
  public static boolean isMended(Cause cause, Function<String, Interpreter> interpreters) {
    if (!isForWantOfPackages(cause)) {
      return false;
    }
    String lines = text(cause, Argument.REQUIREMENTS);
    return new Imports(interpreters.apply(text(cause, Argument.COMMAND)), lines)
        .answer(text(cause, Argument.MODULE), 0)
        .filter(
            now ->
                lines.isEmpty() ? !now.lacksModule() : now.unmet().size() < lines.lines().count())
        .isPresent();
  }

  /** Returns a connector whose engines, when they end, have their failed imports named. */
  public Connector watching(Connector connector) {
    return (slot, limit) ->
        new ReportingLink(
            connector.open(slot, limit),
            left -> diagnosis(left, slot).map(left::diagnosed).orElse(left));
  }

  /** Returns the lines of the requirements that are not met, as a cause. */
  public Optional<Cause> unmetRequirements(int slot) {
    return unmet(line -> true, slot);
  }

  /** Returns the cause of a program's end, if that lies in what it imports. */
  public Optional<Cause> diagnosis(ExitReport left, int slot) {
    String output = left.output().strip();
    if (left.exitStatus() == null || left.diagnosis() != null || output.isEmpty()) {
      return Optional.empty();
    }
    String error =
        ERROR
            .matcher(output)
            .results()
            .reduce((earlier, last) -> last)
            .map(last -> output.substring(last.start()))
            .orElse("");
    // Python ends with 1. With another status, an error that is not its last word was caught.
    if (error.isEmpty() || (left.exitStatus() != 1 && error.contains("\n"))) {
      return Optional.empty();
    }
    Matcher missing = NO_MODULE.matcher(error);
    String module = missing.lookingAt() ? missing.group(1) : "";
    if (!module.isEmpty()
        && answer(module, slot).filter(Interpreter.Answer::lacksModule).isPresent()) {
      return Optional.of(
          cause(CauseKind.MISSING_MODULE, module, slot).with(Argument.MODULE, module));
    }
    Set<String> libraries =
        LIBRARY
            .matcher(output)
            .results()
            .map(name -> name.group(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    Optional<Cause> unmet =
        libraries.isEmpty()
            ? Optional.empty()
            : unmet(line -> libraries.contains(line.library()), slot);
    return unmet.isPresent() || (module.isEmpty() && !error.startsWith("ImportError:"))
        ? unmet
        : Optional.of(
            cause(CauseKind.FAILED_IMPORT, module, slot).quoting(error.replaceAll("\\s+", " ")));
  }

  private Optional<Cause> unmet(Predicate<Interpreter.Unmet> matters, int slot) {
    List<Interpreter.Unmet> lines =
        requirements.isBlank()
            ? List.of()
            : answer("", slot).stream()
                .flatMap(answer -> answer.unmet().stream())
                .filter(matters)
                .limit(MOST_LINES_NAMED)
                .toList();
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(
            cause(CauseKind.UNMET_REQUIREMENTS, "", slot)
                .with(Argument.REQUIREMENTS, joined(lines, Interpreter.Unmet::line))
                .with(Argument.INSTALLED, joined(lines, Interpreter.Unmet::found)));
  }

  private Cause cause(CauseKind kind, String module, int slot) {
    return Cause.of(kind)
        .with(Argument.COMMAND, python.command())
        .with(
            Argument.INTERPRETER,
            answer(module, slot).map(Object::toString).orElse(python.command()));
  }

  private synchronized Optional<Interpreter.Answer> answer(String module, int slot) {
    if (!lastAnswer.containsKey(module)) {
      try {
        lastAnswer = Map.of(module, python.ask(module, requirements, slot));
      } catch (IOException noPython) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(lastAnswer.get(module));
  }

  private static String joined(
      List<Interpreter.Unmet> lines, Function<Interpreter.Unmet, String> part) {
    return lines.stream().map(part).collect(Collectors.joining("\n"));
  }

  private static String text(Cause cause, Argument argument) {
    return cause.arguments().getOrDefault(argument, "").toString();
  }
}
