package org.awale.referee.tournament.json;

import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.OptionWarnings;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.tournament.model.GameRef;

/**
 * The part of a forfeit's evidence that anybody may read. A stored cause may quote an engine, a
 * path or a command, so only the referee's known words and numbers pass, and any other cause gives
 * way to a sentence about its kind. Evidence that is public already passes unchanged.
 */
public final class PublicEvidence {
  private static final String AWAITED = "(?:uciok|readyok|bestmove)";
  private static final String CHECK = "Run awale check on the engine.";
  private static final Pattern PIT = Pattern.compile("It played \"([A-Fa-f])\"(?: in |, but )");

  private record KnownCause(Pattern start, String advice) {
    KnownCause(String start, String advice) {
      this(Pattern.compile(start), advice);
    }
  }

  private static final List<KnownCause> KNOWN =
      List.of(
          new KnownCause(
              "It answered after [0-9,.]+ ms, and had [0-9,.]+ ms with the margin",
              "Stop thinking earlier: check the time during the search, and keep some in reserve."),
          new KnownCause(
              "It sent no bestmove within [0-9,]+ ms",
              "Answer in time: the margin is for the whole game, not for each move. End each line with a newline, and flush the output after it."),
          new KnownCause(
              "It sent no " + AWAITED + " within [0-9,]+ ms",
              "Answer in time. End each line with a newline, and flush the output after it."),
          new KnownCause(
              "It (?:closed its connection|exited with status -?[0-9]+(?: \\(SIG[A-Z]+\\))?)"
                  + " (?:between two moves|before it sent "
                  + AWAITED
                  + ")",
              "Keep the engine running until quit. Its stderr shows where it stopped."),
          new KnownCause("Its build failed", "Correct what the build's output names. " + CHECK),
          new KnownCause(
              "Its build did not finish within [0-9]+ s",
              "Make the build shorter. It cannot download anything or ask for input."),
          new KnownCause(
              "Its Makefile made (?:no program|several programs)",
              "Have make build one program, or add an engine.json that says which to run."),
          new KnownCause(
              "The submission was not understood",
              "Run awale check on the very file or folder that you hand in."),
          new KnownCause(
              "It did not dial in within [0-9,]+ s",
              "Start awale bridge before the games begin, and leave it running."),
          new KnownCause(
              "It sent a line of more than 64 KiB",
              "End each line with a newline, and send debug output to stderr."),
          new KnownCause(
              "It flooded its output with more than [0-9]+ MiB(?: outside the protocol)? between two replies",
              "Print less, and send debug output to stderr."),
          new KnownCause(
              "It passed its limit of memory or processes",
              "Bound each table and cache, and start fewer threads."));

  private PublicEvidence() {}

  /** Returns a game in which, of all that its engines said, only their moves stay. */
  public static GameRecord withoutEngineOutput(GameRecord game, GameRef ref, Instant startedAt) {
    return new GameRecord(
        ref.key(),
        game.start(),
        game.moves(),
        game.outcome(),
        game.notes().stream().map(note -> new MoveNote(note.micros(), Info.NO_SCORE, 0)).toList(),
        game.evidence().stream().map(PublicEvidence::of).toList(),
        startedAt,
        "",
        ref.attempt(),
        IdNames.UNKNOWN,
        OptionWarnings.NONE);
  }

  /** Returns a game with only the public part of its evidence. */
  public static GameRecord in(GameRecord game) {
    return new GameRecord(
        game.key(),
        game.start(),
        game.moves(),
        game.outcome(),
        game.notes(),
        game.evidence().stream().map(PublicEvidence::of).toList(),
        game.startedAt(),
        game.host(),
        game.attempt(),
        game.idNames(),
        game.warnings());
  }

  public static Evidence of(Evidence full) {
    if (full.termination() == Termination.ILLEGAL_MOVE) {
      return reworded(
          full,
          illegalMove(full),
          "Answer with a legal move: A to F for South and a to f for North, a pit with seeds, and one that feeds an empty row.");
    }
    for (KnownCause known : KNOWN) {
      Matcher start = known.start.matcher(full.cause());
      if (start.lookingAt()) {
        return reworded(full, start.group() + ".", known.advice);
      }
    }
    return reworded(full, "It " + offence(full.termination()) + ".", CHECK);
  }

  /** Says what a kind of forfeit is, to follow an entry's name. */
  static String offence(Termination kind) {
    return switch (kind) {
      case TIME -> "did not answer in time";
      case ILLEGAL_MOVE -> "answered the last position with a move that is not legal";
      case CRASH -> "stopped running, or lost its connection";
      case NO_START -> "could not be started";
      case PROTOCOL -> "sent more than the protocol allows";
      case MEMORY -> "passed its memory limit";
      default -> "forfeited";
    };
  }

  /** An answer is told only if it is a pit's letter: anything else is the engine's own text. */
  private static String illegalMove(Evidence full) {
    Position position = Fen.parse(full.fen());
    Matcher pit = PIT.matcher(full.cause());
    String answer =
        pit.lookingAt()
            ? "It played \""
                + pit.group(1)
                + "\", but "
                + position.whyIllegal(pit.group(1).charAt(0))
            : "Its answer was not the letter of a pit";
    return answer
        + ". The legal moves were "
        + String.join(", ", position.legalMoves().split("", 0))
        + ".";
  }

  private static Evidence reworded(Evidence full, String cause, String advice) {
    return new Evidence(
        full.side(),
        full.termination(),
        cause,
        advice,
        full.fen(),
        full.clocks(),
        List.of(),
        ExitReport.NONE);
  }
}
