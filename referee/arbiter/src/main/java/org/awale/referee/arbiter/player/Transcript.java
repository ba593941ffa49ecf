package org.awale.referee.arbiter.player;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;

/**
 * The last lines of a conversation. Each direction has its own queue, so a flood hides no command.
 */
public final class Transcript {
  private static final int SENT_KEPT = 16;
  private static final int RECEIVED_KEPT = 24;
  private static final int LONGEST_KEPT = 1_200;

  /**
   * One line of the protocol.
   *
   * @param nanos the time since the game's set-up began
   */
  public record Line(long nanos, boolean sent, String text) {
    /** Returns the line as " 1.234567 > go depth 3", safe for a terminal. */
    public String display() {
      return Transcript.display(nanos, sent ? '>' : '<', text);
    }
  }

  private final Deque<Line> sent = new ArrayDeque<>();
  private final Deque<Line> received = new ArrayDeque<>();
  private long origin = System.nanoTime();
  private Consumer<Line> lineListener = line -> {};

  public static String display(long nanos, char mark, String text) {
    return String.format(Locale.ROOT, "%11.6f %c %s", nanos / 1e9, mark, Text.printable(text));
  }

  /** Forgets all, and passes each line from now on to the listener too. */
  public void restart(Consumer<Line> newListener) {
    sent.clear();
    received.clear();
    origin = System.nanoTime();
    lineListener = newListener;
  }

  void sent(String text) {
    keep(sent, SENT_KEPT, true, text);
  }

  void received(String text) {
    keep(received, RECEIVED_KEPT, false, text);
  }

  public List<Line> lastLines() {
    return Stream.concat(sent.stream(), received.stream())
        .sorted(Comparator.comparingLong(Line::nanos))
        .map(line -> new Line(line.nanos, line.sent, Text.shortened(line.text, LONGEST_KEPT)))
        .toList();
  }

  private void keep(Deque<Line> lines, int size, boolean wasSent, String text) {
    Line line = new Line(System.nanoTime() - origin, wasSent, text);
    if (lines.size() == size) {
      lines.removeFirst();
    }
    lines.addLast(line);
    lineListener.accept(line);
  }
}
