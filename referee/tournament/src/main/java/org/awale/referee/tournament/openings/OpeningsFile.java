package org.awale.referee.tournament.openings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.ogn.OgnReader;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.jspecify.annotations.Nullable;

/** Reads openings: games in OGN, or on each line a move list, a FEN, or a FEN and moves from it. */
public final class OpeningsFile {
  private static final int MOST_MEBIBYTES = 16;
  private static final Pattern OGN_NAME = Pattern.compile("(?i).*\\.[op]gn");

  /** Only about 33,000 games are this short, so the lines of a long file share them. */
  private static final int SHARED_PLIES = 6;

  private final Rules inPlay;
  private final Rules legality;
  private final Position start;
  private final byte[] startFen;
  private final Map<String, Game> beginnings = new HashMap<>();
  private final MessageDigest fingerprint = Hashes.sha256();
  private boolean isFirst = true;
  private @Nullable String finished;

  private OpeningsFile(Rules inPlay) {
    this.inPlay = inPlay;
    this.start = inPlay.start();
    this.startFen = start.toString().getBytes(UTF_8);
    // Legality is judged without the endings that a tournament's own settings may add.
    this.legality =
        inPlay.with(HouseRule.PLAY_OUT, true).with(HouseRule.MAX_PLIES, Rules.HIGHEST_MAX_PLIES);
  }

  public static Openings read(Path file, Rules rules, Openings.Selection selection) {
    String text = TextFiles.read(file, MOST_MEBIBYTES);
    try {
      Openings read =
          parse(
              text,
              OGN_NAME.matcher(file.toString()).matches() || text.stripLeading().startsWith("["),
              rules,
              selection);
      return new Openings(
          read.source(),
          read.list(),
          read.finished().map(line -> file + ": " + line),
          selection,
          false);
    } catch (InputException e) {
      throw rules.equals(Rules.DEFAULT)
          ? e.at(file.toString())
          : e.at(file + ", under the rules " + rules);
    }
  }

  /** Reads one line that a person has typed. */
  public static Opening typed(String line, Rules rules) {
    return parse(line, rules).list().get(0);
  }

  static Openings parse(String text, Rules inPlay) {
    return parse(text, false, inPlay, Openings.Selection.USUAL);
  }

  private static Openings parse(
      String text, boolean isOgn, Rules inPlay, Openings.Selection selection) {
    OpeningsFile file = new OpeningsFile(inPlay);
    ObjIntConsumer<Opening> check = (opening, line) -> file.add(selection.cut(opening), line);
    List<Opening> list =
        isOgn ? file.games(text, check) : new OpeningLines(text, file.start, check);
    if (list.isEmpty()) {
      throw new InputException(
          "it has no opening. Put a move list such as FfBe, or a FEN, on each line.");
    }
    String hash = HexFormat.of().formatHex(file.fingerprint.digest()).substring(0, 12);
    return new Openings(
        "a list of " + list.size() + " (" + hash + ")",
        list,
        Optional.ofNullable(file.finished)
            .map(
                complaint ->
                    isOgn
                        ? complaint
                            + " To take the beginnings of whole games, give the openings a length in plies."
                        : complaint),
        selection,
        false);
  }

  private List<Opening> games(String text, ObjIntConsumer<Opening> check) {
    List<Opening> openings = new ArrayList<>();
    OgnReader reader = new OgnReader(new StringReader(text));
    try {
      for (Optional<OgnGame> next = reader.next(); next.isPresent(); next = reader.next()) {
        OgnGame game = next.get();
        try {
          Opening opening = new Opening(startOf(game), game.moves());
          check.accept(opening, (int) game.line());
          openings.add(opening);
        } catch (InputException e) {
          throw e.at("line " + game.line());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return openings;
  }

  /** A game that names its rules began at their start, whatever ours is. */
  private Position startOf(OgnGame game) {
    return game.tag("FEN")
        .map(Fen::parse)
        .orElseGet(() -> game.namesKnownRules() ? game.taggedRules().start() : start);
  }

  private void add(Opening opening, int line) {
    boolean fromStart = opening.start().equals(start);
    Game game =
        fromStart
            ? playFromStart(opening.moves())
            : new Game(legality, opening.start()).play(opening.moves());
    if (finished == null && isOverInPlay(game)) {
      finished =
          "line "
              + line
              + ": the game is over in this opening, so the engines would have no move to make."
              + Majority.passedIn(game)
                  .map(majority -> " It was decided " + majority.place(game.moves()) + ".")
                  .orElse("");
    }
    // Stored runs hold the hash of these lines: each FEN with its moves, and no last line end.
    if (!isFirst) {
      fingerprint.update((byte) '\n');
    }
    isFirst = false;
    fingerprint.update(fromStart ? startFen : opening.start().toString().getBytes(UTF_8));
    fingerprint.update(opening.moves().getBytes(UTF_8));
  }

  private Game playFromStart(String moves) {
    int shared = Math.min(SHARED_PLIES, moves.length());
    return beginnings
        .computeIfAbsent(moves.substring(0, shared), first -> new Game(legality).play(first))
        .play(moves.substring(shared));
  }

  private boolean isOverInPlay(Game game) {
    return game.isOver()
        || game.plies() >= inPlay.maxPlies()
        || new Game(inPlay, game.position()).isOver();
  }
}
