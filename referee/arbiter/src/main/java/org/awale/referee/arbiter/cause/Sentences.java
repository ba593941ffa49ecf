package org.awale.referee.arbiter.cause;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** Fills the sentences of a {@link CauseKind} with a cause's arguments. */
public final class Sentences {
  /** A name in braces, perhaps within quotes. */
  static final Pattern BLANK = Pattern.compile("(\"?)\\{(\\w+)}\\1");

  static final String EARLIER_GAME =
      " That was in an earlier game; it was not started again for this one.";
  static final String BUILT_FROM = " It was built from {mainFile}.";

  private static final String BOT_IN_TIME =
      "It is entered as a CodinGame bot: answer each line of twelve counts, in time, with the number of a pit.";

  private static final Map<Integer, String> SIGNALS_BY_STATUS =
      Map.of(
          129, "SIGHUP", 130, "SIGINT", 132, "SIGILL", 134, "SIGABRT", 136, "SIGFPE", 137,
          "SIGKILL", 139, "SIGSEGV", 141, "SIGPIPE", 143, "SIGTERM");

  private Sentences() {}

  static String whatHappened(Cause cause) {
    boolean earlier = !cause.isPublic() && cause.arguments().containsKey(Argument.EARLIER_GAME);
    return fill(cause.kind().sentence(cause.isPublic()) + (earlier ? EARLIER_GAME : ""), cause);
  }

  static String advice(Cause cause) {
    Map<Argument, Object> given = cause.arguments();
    String advice =
        given.containsKey(Argument.HINT) ? "{hint}" : cause.kind().advice(cause.isPublic());
    return fill(advice + (given.containsKey(Argument.MAIN_FILE) ? BUILT_FROM : ""), cause);
  }

  /** Says how an engine went away, to follow "it". A remote one has no status. */
  public static String exit(@Nullable Number status) {
    if (status == null) {
      return "closed its connection";
    }
    String signal = SIGNALS_BY_STATUS.get(status.intValue());
    return "exited with status " + status + (signal == null ? "" : " (" + signal + ")");
  }

  private static String fill(String template, Cause cause) {
    return BLANK
        .matcher(template)
        .replaceAll(
            blank -> {
              String phrase = phrase(blank.group(2), cause);
              return Matcher.quoteReplacement(
                  blank.group(1).isEmpty() ? phrase : Text.quoted(phrase));
            });
  }

  private static String phrase(String name, Cause cause) {
    Object awaited = cause.arguments().get(Argument.AWAITED);
    Object pit = cause.arguments().get(Argument.PIT);
    return switch (name) {
      case "exit" -> exit((Number) cause.arguments().get(Argument.EXIT_STATUS));
      case "when" ->
          awaited == null
              ? "between two moves"
              : "before it sent " + (awaited == Awaited.MOVE ? "its move" : awaited);
      case "whySilent" ->
          whySilent(awaited, cause.arguments().containsKey(Argument.ANSWERED_BEFORE));
      case "whyGone" -> whyGone(cause, awaited);
      case "longerStart" ->
          " If a library needs that long, the tournament file can allow more, as with \"startupMs\": "
              + 2 * ((Number) required(Argument.ALLOWED_MS, cause)).longValue()
              + ".";
      case "higherLimit" ->
          higherLimit("memory", cause.arguments().get(Argument.ENOUGH_MEMORY_MIB))
              + higherLimit("processes", cause.arguments().get(Argument.ENOUGH_PROCESSES));
      case "requirements", "installed" ->
          Text.printable(
              Text.shortened(
                  String.join(", ", plain(required(Argument.named(name), cause)).lines().toList()),
                  400));
      case "why" ->
          pit == null
              ? "it is not the letter of a pit"
              : position(cause).whyIllegal(pit.toString().charAt(0));
      case "legal" -> legalMoves(cause);
      case "legalList" -> String.join(", ", legalMoves(cause).split("", 0));
      case "noSlam" ->
          forbidsGrandSlam(cause) ? " Here a grand slam is legal only when no other move is." : "";
      case "until" -> awaited == Awaited.MOVE ? "the game ends" : "quit";
      case "board" -> BotNotation.board(position(cause));
      case "number" -> BotNotation.numbers(required(Argument.PIT, cause).toString());
      case "legalNumbers" -> BotNotation.numbers(legalMoves(cause));
      case "whyNumber" ->
          BotNotation.whyIllegal(
              position(cause), required(Argument.PIT, cause).toString().charAt(0));
      case "offence" -> ((Fault) required(Argument.FAULT, cause)).offence();
      default -> plain(required(Argument.named(name), cause));
    };
  }

  private static String whySilent(@Nullable Object awaited, boolean hasAnswered) {
    if (hasAnswered) {
      return awaited == Awaited.READYOK
          ? "Keep reading standard input until quit, and answer every isready."
          : "It has answered before, so this time it thought too long, or is in a loop that never ends. Check the time during the search, and keep some in reserve."
              + (awaited == Awaited.BESTMOVE ? " " + CauseKind.ONE_MARGIN : "");
    }
    String inTime =
        awaited == Awaited.MOVE
            ? BOT_IN_TIME
            : awaited == Awaited.BESTMOVE
                ? "Answer in time: the margin is for the whole game, not for each move."
                : "Answer in time.";
    return inTime
        + " Flush the output after each line: output to a pipe stays in a buffer until it is flushed.";
  }

  /** Only an engine that ended without an error needs to be told to keep running. */
  private static String whyGone(Cause cause, @Nullable Object awaited) {
    int status =
        cause.arguments().get(Argument.EXIT_STATUS) instanceof Number number
            ? number.intValue()
            : 0;
    return switch (SIGNALS_BY_STATUS.getOrDefault(status, status == 0 ? "none" : "error")) {
      case "error", "SIGABRT" ->
          (awaited == Awaited.UCIOK ? "It failed as it started." : "It crashed.")
              + " Correct the error that the end of its stderr names. If it names none, look for a call of exit.";
      case "SIGSEGV" ->
          "It used memory that is not its own. Look for an index outside its array, a null pointer, or a recursion that never ends.";
      case "SIGFPE" ->
          "It divided a whole number by zero. Look for a / or % by a count that can be 0.";
      default ->
          "Keep the engine running until "
              + phrase("until", cause)
              + ". Its stderr and the last lines sent show where it stopped.";
    };
  }

  private static String higherLimit(String key, @Nullable Object enough) {
    return enough == null
        ? ""
        : " If a library needs that much, the tournament file can allow more, as with \"limits\": {\"%s\": %s}."
            .formatted(key, enough);
  }

  private static String plain(Object value) {
    return value instanceof BigDecimal number
        ? String.format(Locale.ROOT, "%,." + Math.max(0, number.scale()) + "f", number)
        : value.toString();
  }

  private static String legalMoves(Cause cause) {
    return position(cause)
        .legalMoves(forbidsGrandSlam(cause) ? GrandSlam.FORBIDDEN : GrandSlam.NO_CAPTURE);
  }

  private static boolean forbidsGrandSlam(Cause cause) {
    return cause.arguments().containsKey(Argument.GRAND_SLAM_FORBIDDEN);
  }

  private static Position position(Cause cause) {
    return (Position) required(Argument.POSITION, cause);
  }

  private static Object required(Argument argument, Cause cause) {
    return Objects.requireNonNull(
        cause.arguments().get(argument), () -> cause.kind() + " has no " + argument);
  }
}
