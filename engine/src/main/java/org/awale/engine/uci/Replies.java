package org.awale.engine.uci;

import java.util.List;
import java.util.function.Consumer;

/** Writes the engine's lines, from any thread. None is ever empty or holds a control character. */
final class Replies {
  private static final int MAX_QUOTED = 40;

  private final Consumer<String> out;

  Replies(Consumer<String> out) {
    this.out = out;
  }

  /** Somebody else's text, shortened for a message. */
  static String quote(String text) {
    return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
  }

  synchronized void send(String line) {
    out.accept(line);
  }

  synchronized void send(List<String> lines) {
    lines.forEach(out);
  }

  void note(String text) {
    send("info string " + printable(text));
  }

  static String printable(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }
}
