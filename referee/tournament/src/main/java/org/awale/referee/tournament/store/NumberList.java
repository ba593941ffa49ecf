package org.awale.referee.tournament.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.player.Info;

/**
 * A number for each move, as a JSON array that SQL can read, with null for a missing score. These
 * arrays are most of a large tournament, so they bypass the JSON library.
 */
final class NumberList {
  private static final String NULL = "null";
  private static final byte[] NULL_BYTES = NULL.getBytes(US_ASCII);

  private final byte[] json;
  private int next = 1;

  NumberList(byte[] json) {
    if (json.length < 2 || json[0] != '[' || json[json.length - 1] != ']') {
      throw malformed();
    }
    this.json = json;
  }

  static String format(List<MoveNote> notes, ToLongFunction<MoveNote> figure) {
    StringBuilder json = new StringBuilder(4 * notes.size() + 2).append('[');
    for (MoveNote note : notes) {
      if (json.length() > 1) {
        json.append(',');
      }
      long number = figure.applyAsLong(note);
      if (number == Info.NO_SCORE) {
        json.append(NULL);
      } else {
        json.append(number);
      }
    }
    return json.append(']').toString();
  }

  boolean hasNext() {
    return next < json.length - 1;
  }

  long next() {
    if (!hasNext()) {
      throw malformed();
    }
    long number = json[next] == 'n' ? readNull() : readNumber();
    boolean last = next == json.length - 1;
    if (!last && (json[next++] != ',' || !hasNext())) {
      throw malformed();
    }
    return number;
  }

  private long readNull() {
    int end = Math.min(next + NULL_BYTES.length, json.length);
    if (!Arrays.equals(json, next, end, NULL_BYTES, 0, NULL_BYTES.length)) {
      throw malformed();
    }
    next = end;
    return Info.NO_SCORE;
  }

  private long readNumber() {
    boolean negative = json[next] == '-';
    int first = negative ? next + 1 : next;
    long number = 0;
    for (next = first; json[next] >= '0' && json[next] <= '9'; next++) {
      number = 10 * number + json[next] - '0';
    }
    if (next == first) {
      throw malformed();
    }
    return negative ? -number : number;
  }

  private static IllegalArgumentException malformed() {
    return new IllegalArgumentException("not an array with a number for each move");
  }
}
