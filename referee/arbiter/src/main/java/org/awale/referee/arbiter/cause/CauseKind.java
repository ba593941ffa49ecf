package org.awale.referee.arbiter.cause;

import static org.awale.referee.arbiter.cause.Fault.CRASH;
import static org.awale.referee.arbiter.cause.Fault.ILLEGAL_MOVE;
import static org.awale.referee.arbiter.cause.Fault.MEMORY;
import static org.awale.referee.arbiter.cause.Fault.NO_START;
import static org.awale.referee.arbiter.cause.Fault.PROTOCOL;
import static org.awale.referee.arbiter.cause.Fault.TIME;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that an engine can do wrong, with the words for it. The names are stored, so they never
 * change. A name in braces stands for an {@link Argument}, or for a phrase of {@link Sentences}.
 */
public enum CauseKind {
  LATE(
      TIME,
      "It answered after {takenMs} ms, and had {allowedMs} ms with the margin.",
      CauseKind.STOP_EARLIER + " " + CauseKind.ONE_MARGIN,
      Public.advising(CauseKind.STOP_EARLIER)),
  SILENT(TIME, CauseKind.SENT_NOTHING, "{whySilent}", Public.SAME),
  NO_NEWLINE(
      TIME,
      CauseKind.SENT_NOTHING,
      "End the line with a newline, and flush the output.",
      Public.SAME),
  TEXT_BEFORE_ANSWER(
      TIME,
      "It printed text before {awaited} on the same line: \"{output}\".",
      CauseKind.OWN_LINE,
      new Public("It printed text before {awaited} on the same line.", null)),

  STILL_STARTING(
      TIME,
      CauseKind.SENT_NOTHING + " It was still busy, and not waiting for input.",
      "Load and compute less before you answer uci.{longerStart}",
      Public.SAME),

  ILLEGAL_PIT(
      ILLEGAL_MOVE,
      "It played \"{pit}\" in {position}, but {why}. The legal moves were {legal}.",
      "Answer with one of the legal moves: " + CauseKind.LEGAL,
      new Public(
          "It played \"{pit}\", but {why}. The legal moves were {legalList}.",
          "Answer with a legal move: " + CauseKind.LEGAL)),
  NOT_A_PIT(
      ILLEGAL_MOVE,
      "It played \"{output}\" in {position}, but {why}. The legal moves were {legal}.",
      "Answer with one of the legal moves: " + CauseKind.LEGAL,
      new Public(
          "Its answer was not the letter of a pit. The legal moves were {legalList}.",
          "Answer with a legal move: " + CauseKind.LEGAL)),
  NOT_ONE_LETTER(
      ILLEGAL_MOVE,
      "It played \"{output}\" in {position}, but a move is the letter of one pit. The legal moves were {legal}.",
      "Answer with one of the legal moves: " + CauseKind.LEGAL,
      new Public(
          "Its answer was not the letter of a pit. The legal moves were {legalList}.",
          "Answer with a legal move: " + CauseKind.LEGAL)),

  GONE(CRASH, "It {exit} {when}.", "{whyGone}", Public.SAME),
  MISSING_PROGRAM(
      CRASH,
      "It {exit} {when}.",
      "Its stderr names a program that was not found. Correct the name, or have that program installed.",
      Public.advising(CauseKind.KEEP_RUNNING)),
  MISSING_MODULE(
      CRASH,
      "It needs the module \"{module}\", which {interpreter} does not have.",
      "If that is a file of your own, check and hand in the whole folder. " + CauseKind.INSTALL,
      new Public("It needs a Python module that is not installed.", CauseKind.ASK_FOR_LIBRARIES)),
  UNMET_REQUIREMENTS(
      CRASH,
      "Its requirements.txt asks for {requirements}, but {interpreter} has {installed}.",
      "Nothing in a requirements.txt is installed for an engine. " + CauseKind.INSTALL,
      new Public("Its requirements.txt is not met.", CauseKind.ASK_FOR_LIBRARIES)),
  FAILED_IMPORT(
      CRASH,
      "An import failed with \"{output}\". Its Python is {interpreter}.",
      "Check the names that you import, that none of your files is called like a library, and that you use the same version of each library as that Python.",
      new Public("One of its imports failed.", CauseKind.ASK_FOR_LIBRARIES)),
  OUT_OF_MEMORY(
      MEMORY,
      "It passed its limit of memory or processes.",
      "Bound each table and cache, and start fewer threads. The end of its stderr names the limit.{higherLimit}",
      Public.advising("Bound each table and cache, and start fewer threads.{higherLimit}")),
  LONG_LINE(
      PROTOCOL,
      "It sent a line of more than 64 KiB.",
      "End each line with a newline, and send debug output to stderr.",
      Public.SAME),
  FLOOD(
      PROTOCOL,
      "It flooded its output with more than 64 MiB between two replies.",
      CauseKind.PRINT_LESS,
      Public.SAME),
  FLOOD_OUTSIDE_PROTOCOL(
      PROTOCOL,
      "It flooded its output with more than 4 MiB outside the protocol between two replies.",
      CauseKind.PRINT_LESS,
      Public.SAME),

  // CodinGame's bots.
  BOT_ILLEGAL_PIT(
      ILLEGAL_MOVE,
      "It answered {number} to the board {board}, but {whyNumber}. The legal pits were {legalNumbers}.",
      CauseKind.LEGAL_NUMBER,
      Public.SAME),
  BOT_NOT_A_PIT(
      ILLEGAL_MOVE,
      "It answered \"{output}\" to the board {board}, but a move is a number from 0 to 5. The legal pits were {legalNumbers}.",
      CauseKind.ONE_NUMBER,
      new Public(
          "Its answer was not a number from 0 to 5. The legal pits were {legalNumbers}.", null)),
  LIKE_A_BOT(
      NO_START,
      "It did not understand uci, and seems to be a CodinGame bot, which needs \"protocol\": \"codingame\".",
      "Put that into its entry, its engine.json or the class's file. On a command line, add --protocol codingame.",
      Public.SAME),

  // Builds.
  NOT_UNDERSTOOD(
      NO_START,
      "The submission was not understood: {detail}",
      "Correct that, and run awale check on the very file or folder that you hand in.",
      new Public(
          "The submission was not understood.",
          "Run awale check on the very file or folder that you hand in.")),
  BUILD_FAILED(
      NO_START,
      "Its build failed.",
      "Correct what the build's output names, and run awale check on what you hand in.",
      Public.advising("Correct what the build's output names. Run awale check on the engine.")),
  BUILD_TIMED_OUT(
      NO_START,
      "Its build did not finish within {allowedSeconds} s.",
      "Make the build shorter. It cannot download anything or ask for input.",
      Public.SAME),
  MADE_NO_PROGRAM(NO_START, "Its Makefile made no program.", CauseKind.MAKE_ONE, Public.SAME),
  MADE_SEVERAL_PROGRAMS(
      NO_START,
      "Its Makefile made several programs: {path}.",
      CauseKind.MAKE_ONE,
      new Public("Its Makefile made several programs.", CauseKind.MAKE_ONE)),
  BUILD_REMOVED_FOLDER(NO_START, "Its build removed the folder {path}.", "Keep that folder."),
  FILE_NAMES_CLASH(
      NO_START, "It has two files that get the same name on this machine.", "Rename {path}."),

  // Commands.
  NO_FOLDER(NO_START, "Its folder {path} was not found.", "Correct the entry's \"dir\"."),
  NOT_ON_PATH(
      NO_START,
      "The command \"{command}\" was not found on the PATH.",
      "Install it, or give its path."),
  ONLY_IN_FOLDER(
      NO_START,
      "The command \"{command}\" was not found on the PATH.",
      "Write ./{command} for a program in the entry's folder."),
  NO_SUCH_PROGRAM(
      NO_START,
      "The command {path} was not found.",
      "Build it, or correct its path: a relative one starts from the entry's folder."),
  NOT_EXECUTABLE(
      NO_START,
      "The command {path} is not executable.",
      "Run chmod +x on it, or name its interpreter first."),
  UNFIT_PROGRAM(
      NO_START,
      "It could not be started: {detail}.",
      "Run its command by hand to see what it needs."),

  // The network.
  NOT_DIALLED_IN(
      NO_START,
      "It did not dial in within {allowedSeconds} s.",
      "Start `awale bridge --connect` with the referee's address and the entry's token, and leave it running.",
      Public.advising("Start awale bridge before the games begin, and leave it running.")),
  UNREACHABLE(
      NO_START,
      "Cannot connect to {address}: {detail}.",
      "Check the address, that the other end is running, and that no firewall is in the way."),
  CALL_INTERRUPTED(NO_START, "The call to it was interrupted.", "Run again."),
  GREETING_UNANSWERED(NO_START, "{address} did not answer the greeting.", CauseKind.AGREE),
  NO_TLS(NO_START, "{address} did not take up TLS.", CauseKind.AGREE),
  NO_WEBSOCKET(
      NO_START,
      "{address} did not take up WebSocket: {detail}.",
      "Check the port, the path, and whether the server takes ws:// or wss://."),
  UNTRUSTED_CERTIFICATE(
      NO_START,
      "The certificate of {address} is not trusted: {detail}.",
      "Trust the server's certificate file, and call the server by a name that is in it."),
  TOKEN_UNANSWERED(
      NO_START, "{address} closed the connection without answering the token.", CauseKind.AGREE),
  TOKEN_MISUNDERSTOOD(NO_START, "{address} answered the token with \"{output}\".", CauseKind.AGREE),
  TOKEN_REFUSED(NO_START, "{address} refused the token.", "Give the token that the other end has."),
  BRIDGE_CLOSED(
      CRASH,
      "The engine closed the connection.",
      "Check that it is running, and whether it asks for a token or TLS."),

  // Outside a tournament's games: the checks, a game against a person, and a review.
  CHECK_ILLEGAL_PIT(
      ILLEGAL_MOVE, "It played \"{pit}\" in {position}, but {why}. Legal: {legal}.", ""),
  CHECK_NOT_A_PIT(
      ILLEGAL_MOVE,
      "It played \"{output}\" in {position}, but that is not the letter of a pit. Legal: {legal}.",
      "Print the pit's letter and nothing else: A to F for South, a to f for North."),
  CHECK_NO_MOVE(
      ILLEGAL_MOVE,
      "It played \"0000\" in {position}, but 0000 says that there is no move. Legal: {legal}.",
      ""),
  ILLEGAL_PV(
      PROTOCOL,
      "It reported the pv \"{output}\" from {pvStart}. Move {pvMove} of it is not legal in {position}: {why}.",
      "A pv is the letters of legal moves, from the position that was sent, with the sides taking turns. Leave the pv out if you do not keep one."),
  SECOND_BESTMOVE(
      PROTOCOL,
      "It sent bestmove more than once.",
      "Print one bestmove for each go, and none otherwise."),
  IGNORED_QUIT(PROTOCOL, "It was still running 2 s after quit.", "Exit when you read quit."),
  NO_NAME(PROTOCOL, "It gave no name.", "Print id name NAME before uciok."),
  NO_GRAND_SLAM_OPTION(
      PROTOCOL,
      "These rules forbid a grand slam while another move is legal, and it cannot be told so.",
      "If it has that rule built in, print this before uciok: option name GrandSlam type combo default forbidden var forbidden"),
  STRAY_LINE(PROTOCOL, "It printed \"{output}\".", CauseKind.PROTOCOL_ONLY),
  EMPTY_LINE(PROTOCOL, "It printed an empty line.", CauseKind.PROTOCOL_ONLY),
  NO_SCORE(
      PROTOCOL,
      "It reported no score.",
      "Print info depth N score cp N before bestmove, and the game's record will show it."),
  MISSED_TACTICS(PROTOCOL, "{detail} For one, it played \"{pit}\" in {position}.", ""),
  ANSWERED_BEFORE_STOP(PROTOCOL, "It answered go infinite before stop.", ""),
  NO_JUDGEMENT(PROTOCOL, "It gave no legal move with a score in {position}.", ""),

  /** Stands in public for each kind that has no public words. */
  UNTOLD(NO_START, "It {offence}.", "Run awale check on the engine.", Public.SAME),
  /** A sentence of an earlier release that is none of the above. */
  UNRECOGNISED(NO_START, "{detail}", "");

  public static final String ONE_MARGIN = "The margin is for the whole game, not for each move.";
  private static final String STOP_EARLIER =
      "Stop thinking earlier: check the time during the search, and keep some in reserve.";
  private static final String SENT_NOTHING = "It sent no {awaited} within {allowedMs} ms.";
  private static final String OWN_LINE =
      "The line must begin with {awaited}. Send debug output to stderr.";
  private static final String LEGAL =
      "A to F for South and a to f for North, a pit with seeds, and one that feeds an empty row.{noSlam}";
  private static final String LEGAL_NUMBER =
      "Its own pits are the first six counts, numbered 0 to 5. Choose one with seeds, and one that feeds an empty row.{noSlam}";
  private static final String ONE_NUMBER =
      "Print one line for each board, which starts with the number of a pit. Send debug output to stderr.";
  private static final String KEEP_RUNNING =
      "Keep the engine running until {until}. Its stderr shows where it stopped.";
  private static final String INSTALL =
      "On your own machine, install a library with pip for that Python, or name the environment that has it with --environment DIR. In a class, the teacher installs it in the tournament file's \"environment\" and runs again.";
  private static final String ASK_FOR_LIBRARIES =
      "Use only the libraries that the tournament has, or ask for the one that you need.";
  private static final String PRINT_LESS = "Print less, and send debug output to stderr.";
  private static final String MAKE_ONE =
      "Have make build one program, or add an engine.json that says which to run.";
  private static final String AGREE = "Check that both ends agree on TLS and on using a token.";
  private static final String PROTOCOL_ONLY =
      "Send debug output to stderr, or start it with info string. An empty line ends a game in the Aualé GUI.";

  /** What anybody may read of a kind. A part that is null is the same as in private. */
  private record Public(@Nullable String sentence, @Nullable String advice) {
    static final Public SAME = new Public(null, null);

    static Public advising(String advice) {
      return new Public(null, advice);
    }
  }

  private final Fault fault;
  private final String sentence;
  private final String advice;

  @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
  private final @Nullable Public inPublic;

  CauseKind(Fault fault, String sentence, String advice) {
    this(fault, sentence, advice, null);
  }

  CauseKind(Fault fault, String sentence, String advice, @Nullable Public inPublic) {
    this.fault = fault;
    this.sentence = sentence;
    this.advice = advice;
    this.inPublic = inPublic;
  }

  boolean hasPublicWords() {
    return inPublic != null;
  }

  String sentence(boolean isPublic) {
    return isPublic && inPublic != null && inPublic.sentence != null ? inPublic.sentence : sentence;
  }

  String advice(boolean isPublic) {
    return isPublic && inPublic != null && inPublic.advice != null ? inPublic.advice : advice;
  }

  /** Returns how a game is forfeited for this, once the engine has started. */
  public Fault fault() {
    return fault;
  }

  /** Returns the kind's name in JSON, as {@code illegal-pit}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
