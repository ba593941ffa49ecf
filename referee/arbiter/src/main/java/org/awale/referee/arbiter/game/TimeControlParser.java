package org.awale.referee.arbiter.game;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** Reads a time control, also as fastchess and cutechess spell it. */
final class TimeControlParser {
  private static final int LONGEST = 100;
  private static final String SECONDS = "([0-9]{1,6}(?:\\.[0-9]{0,3}0*)?|\\.[0-9]{1,3}0*)s?";
  private static final Pattern CLOCKED =
      Pattern.compile(
          "(?:(?:([0-9]{1,4})|inf|infinite)/)?(?:([0-9]{1,4}):)?"
              + SECONDS
              + "(?:\\+"
              + SECONDS
              + ")?");
  private static final Pattern SECONDS_A_MOVE = Pattern.compile("st=" + SECONDS);
  private static final Pattern FIXED =
      Pattern.compile("(movetime|depth|plies|nodes)=([0-9]{1,15})");
  private static final Pattern SIGN = Pattern.compile("\\h*([=+/:])\\h*");

  /** A comma between digits is a decimal comma, and is refused. */
  private static final Pattern SEPARATOR = Pattern.compile("\\h*,\\h*(?=[a-z])|,?\\h+");

  private static final long LONGEST_MOVE_MILLIS = 999_999_999;
  private static final long DEEPEST = 1_000;

  /** A control has one limit of each kind at most, and lists them in this order. */
  private enum Kind {
    TIME,
    DEPTH,
    NODES
  }

  private final String text;
  private final Map<Kind, TimeControl> limits = new EnumMap<>(Kind.class);

  private TimeControlParser(String text) {
    this.text = text;
  }

  static TimeControl parse(String text) {
    TimeControlParser parser = new TimeControlParser(text);
    String plain = Text.shortened(text.strip(), LONGEST).toLowerCase(Locale.ROOT);
    for (String word : SEPARATOR.split(SIGN.matcher(plain).replaceAll("$1"), -1)) {
      parser.read(word.replaceFirst("^tc=", ""));
    }
    List<TimeControl> limits =
        parser.limits.values().stream()
            .filter(limit -> !(limit instanceof TimeControl.Unlimited))
            .toList();
    if (limits.isEmpty()) {
      return new TimeControl.Unlimited();
    }
    return limits.size() == 1 ? limits.get(0) : new TimeControl.Several(limits);
  }

  private void read(String word) {
    Matcher clocked = CLOCKED.matcher(word);
    Matcher seconds = SECONDS_A_MOVE.matcher(word);
    Matcher fixed = FIXED.matcher(word);
    if (clocked.matches()) {
      add(Kind.TIME, clocked(clocked));
    } else if (seconds.matches()) {
      Duration time = duration(seconds.group(1));
      if (time.isZero()) {
        throw refusal("st must be at least 0.001 seconds");
      }
      addMoveTime(time.toMillis());
    } else if (word.equals("inf") || word.equals("infinite")) {
      limits.putIfAbsent(Kind.TIME, new TimeControl.Unlimited());
    } else if (fixed.matches()) {
      long value = Long.parseLong(fixed.group(2));
      switch (fixed.group(1)) {
        case "movetime" -> addMoveTime(value);
        case "nodes" -> add(Kind.NODES, new TimeControl.Nodes(inRange(value, Long.MAX_VALUE)));
        default -> add(Kind.DEPTH, new TimeControl.Depth((int) inRange(value, DEEPEST)));
      }
    } else {
      throw refusal(
          "write SECONDS+INCREMENT (10+0.1, with a point and up to three decimals), MOVES/SECONDS (40/60), movetime=MS, depth=N or nodes=N. Also allowed are 1:00+1, st=SECONDS, inf, and several limits with spaces between them");
    }
  }

  private void addMoveTime(long millis) {
    add(
        Kind.TIME,
        new TimeControl.MoveTime(Duration.ofMillis(inRange(millis, LONGEST_MOVE_MILLIS))));
  }

  private void add(Kind kind, TimeControl limit) {
    TimeControl earlier = limits.put(kind, limit);
    if (earlier != null && !(earlier instanceof TimeControl.Unlimited)) {
      throw refusal(
          "it limits the " + kind.name().toLowerCase(Locale.ROOT) + " twice. Keep one of the two");
    }
  }

  private TimeControl clocked(Matcher parts) {
    Duration base =
        duration(parts.group(3))
            .plusMinutes(parts.group(2) == null ? 0 : Long.parseLong(parts.group(2)));
    Duration increment = parts.group(4) == null ? Duration.ZERO : duration(parts.group(4));
    int moves = parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1));
    if (base.isZero() && moves == 0) {
      // The first move has one increment to spend, as in fastchess.
      base = increment;
    }
    if (base.isZero()) {
      throw refusal("a clock must start above 0. For a fixed time a move, write movetime=MS");
    }
    if (base.toMillis() > LONGEST_MOVE_MILLIS) {
      throw refusal("a clock must start below 1,000,000 seconds");
    }
    return new TimeControl.Clocked(base, increment, moves);
  }

  private static Duration duration(String seconds) {
    return Duration.ofMillis(new BigDecimal(seconds).movePointRight(3).longValue());
  }

  private long inRange(long value, long highest) {
    if (value < 1 || value > highest) {
      throw refusal(
          value < 1 ? "its number must be at least 1" : "its number must be at most " + highest);
    }
    return value;
  }

  private InputException refusal(String fix) {
    return new InputException(Text.quoted(text) + " is not a time control: " + fix + ".");
  }
}
