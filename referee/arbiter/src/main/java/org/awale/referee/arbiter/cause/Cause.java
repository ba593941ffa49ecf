package org.awale.referee.arbiter.cause;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What an engine did wrong: a kind with its arguments. It becomes a sentence only when it is shown.
 *
 * @param isPublic whether anybody may read this cause, which then holds no private argument
 */
public record Cause(CauseKind kind, Map<Argument, Object> arguments, boolean isPublic) {
  private static final String KIND = "kind";
  private static final int LONGEST_OUTPUT = 200;

  public Cause {
    Map<Argument, Object> kept = new EnumMap<>(Argument.class);
    arguments.forEach(
        (argument, value) -> {
          if (argument.isPublic() || !isPublic) {
            kept.put(argument, argument.checked(value));
          }
        });
    arguments = Collections.unmodifiableMap(kept);
  }

  public static Cause of(CauseKind kind) {
    return new Cause(kind, Map.of(), false);
  }

  /** Returns why an engine's answer is not a legal move in a game. */
  public static Cause illegal(String move, Game game) {
    Cause cause =
        Position.isPit(move)
            ? of(CauseKind.ILLEGAL_PIT)
            : of(move.length() == 1 ? CauseKind.NOT_A_PIT : CauseKind.NOT_ONE_LETTER).quoting(move);
    return cause.playing(move, game);
  }

  /** Adds an argument, unless its value is null. */
  public Cause with(Argument argument, @Nullable Object value) {
    Map<Argument, Object> more = new EnumMap<>(Argument.class);
    more.putAll(arguments);
    more.compute(argument, (key, old) -> value);
    return new Cause(kind, more, isPublic);
  }

  /** Adds what the engine wrote, or as much of it as anybody will read. */
  public Cause quoting(String output) {
    return with(Argument.OUTPUT, Text.shortened(output, LONGEST_OUTPUT));
  }

  /** Adds a move that is not legal in a position. It counts as a pit only if it names one. */
  public Cause playing(String move, Position position, GrandSlam grandSlam) {
    return with(Argument.POSITION, position)
        .with(Argument.PIT, Position.isPit(move) ? Argument.Pit.valueOf(move) : null)
        .with(Argument.GRAND_SLAM_FORBIDDEN, grandSlam == GrandSlam.FORBIDDEN ? true : null);
  }

  public Cause playing(String move, Game game) {
    return playing(move, game.position(), game.rules().grandSlam());
  }

  /** Tells whether it is about a move that only the ban on grand slams makes illegal. */
  public boolean isForbiddenGrandSlam() {
    return arguments.get(Argument.POSITION) instanceof Position position
        && arguments.get(Argument.PIT) instanceof Argument.Pit pit
        && position.isLegal(pit.name().charAt(0), GrandSlam.NO_CAPTURE);
  }

  /** Returns what anybody may read of the cause of a forfeit. */
  public Cause publicPart(Fault forfeit) {
    return kind.hasPublicWords()
        ? new Cause(kind, arguments, true)
        : new Cause(CauseKind.UNTOLD, Map.of(Argument.FAULT, forfeit), true);
  }

  /** Returns the sentence that says what happened. */
  @Override
  public String toString() {
    return Sentences.whatHappened(this);
  }

  /** Returns the sentence that says what to fix. */
  public String advice() {
    return Sentences.advice(this);
  }

  /** Returns the kind and the arguments, as {@code {"kind": "gone", "exitStatus": 3}}. */
  public JsonObject json() {
    JsonObject json = new JsonObject();
    json.addProperty(KIND, kind.toString());
    arguments.forEach(
        (argument, value) -> {
          if (value instanceof Number number) {
            json.addProperty(argument.toString(), number);
          } else if (value instanceof Boolean flag) {
            json.addProperty(argument.toString(), flag);
          } else {
            json.addProperty(argument.toString(), value.toString());
          }
        });
    return json;
  }

  /** Reads what {@link #json} wrote of a private cause. */
  public static Cause parse(JsonObject json) {
    if (!json.has(KIND)) {
      throw new JsonParseException("a cause without a kind");
    }
    Cause cause = of(Argument.constant(CauseKind.values(), json.get(KIND).getAsString()));
    for (String key : json.keySet()) {
      if (!key.equals(KIND)) {
        Argument argument = Argument.named(key);
        cause = cause.with(argument, argument.parse(json.get(key).getAsString()));
      }
    }
    return cause;
  }
}
