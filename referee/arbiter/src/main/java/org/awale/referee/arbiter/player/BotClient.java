package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.BotNotation;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/** The referee's end of CodinGame's protocol, on one link. */
final class BotClient extends Conversation {
  /** Any text after the number is a comment. */
  private static final Pattern ANSWER = Pattern.compile("(?s)([0-5])(\\D.*)?");

  /** What Python, Java, Rust, C# and C++ print when they get {@code uci} in place of a number. */
  private static final Pattern NOT_A_NUMBER =
      Pattern.compile(
          "invalid literal for int\\(\\) with base 10: b?'uci|InputMismatchException"
              + "|For input string: \"uci\"|ParseIntError|System\\.FormatException|what\\(\\): +stoi");

  BotClient(Link link, Watchdog watchdog, Transcript transcript) {
    super(link, watchdog, transcript);
  }

  /** Tells whether an engine that failed to answer {@code uci} did so as a bot does. */
  static boolean seemsToBeOne(String lastLine, ExitReport exit) {
    return lastLine.matches("-?[0-9]+( .*)?") || NOT_A_NUMBER.matcher(exit.output()).find();
  }

  /** Asks for a move, and returns its letter if it is legal. */
  String move(Game game, Duration limit) throws EngineFailure {
    Position position = game.position();
    sendAscii(BotNotation.board(position));
    String line = await(Awaited.MOVE, limit, empty -> {});
    Matcher answer = ANSWER.matcher(line);
    if (!answer.matches()) {
      throw closedFor(Cause.of(CauseKind.BOT_NOT_A_PIT).quoting(line).playing("", game));
    }
    char move =
        Position.LETTERS.charAt(position.mover().firstPit() + Integer.parseInt(answer.group(1)));
    if (!game.isLegal(move)) {
      throw closedFor(Cause.of(CauseKind.BOT_ILLEGAL_PIT).playing(String.valueOf(move), game));
    }
    return String.valueOf(move);
  }
}
