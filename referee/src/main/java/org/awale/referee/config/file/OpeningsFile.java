package org.awale.referee.config.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.config.Openings;
import org.awale.referee.match.Opening;
import org.awale.referee.rules.Fen;
import org.awale.referee.rules.Game;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.text.Hashes;
import org.awale.referee.text.InputException;
import org.awale.referee.text.TextFiles;

/** Reads openings: on each line a move list, a FEN, or a FEN and moves from it. */
public final class OpeningsFile {
  private static final int MOST_MEBIBYTES = 16;
  private static final String BUILT_IN = "/org/awale/referee/openings/balanced.txt";
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;]+");
  private static final Pattern FILLER = Pattern.compile("[0-9]{1,4}\\.+|startpos|moves|fen");

  private OpeningsFile() {}

  /** Returns the openings that a setting names: "none", or a file that is found from a folder. */
  public static Openings named(String setting, Path base, Rules rules) {
    if (setting.equalsIgnoreCase(Openings.NONE.identity())) {
      return Openings.NONE;
    }
    Path file = base.resolve(setting);
    String text = TextFiles.read(file, MOST_MEBIBYTES);
    try {
      List<Integer> finishedLines = new ArrayList<>();
      List<Opening> list = parse(text, rules, finishedLines::add);
      String canonical =
          list.stream()
              .map(opening -> opening.start() + opening.moves())
              .collect(Collectors.joining("\n"));
      return new Openings(
          "a list of " + list.size() + " (" + Hashes.ofText(canonical).substring(0, 12) + ")",
          list,
          finishedLines.stream()
              .findFirst()
              .map(
                  line ->
                      file
                          + ": line "
                          + line
                          + ": the game is over in this opening, so the engines would have no move to make."));
    } catch (InputException e) {
      throw e.at(file.toString());
    }
  }

  public static Openings builtIn() {
    try (InputStream in =
        Objects.requireNonNull(OpeningsFile.class.getResourceAsStream(BUILT_IN), BUILT_IN)) {
      return new Openings(
          "built-in",
          parse(new String(in.readAllBytes(), UTF_8), Rules.of(RuleSet.AWALE), line -> {}),
          Optional.empty());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Passes on the number of each line whose game is over by a tournament's rules. */
  static List<Opening> parse(String text, Rules inPlay, Consumer<Integer> finishedLines) {
    // Legality is judged without the endings that a tournament's own settings may add.
    Rules rules = new Rules(inPlay.ruleSet(), true, Rules.HIGHEST_MAX_PLIES);
    List<Opening> openings = new ArrayList<>();
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      number++;
      String line = SEPARATORS.matcher(lines.next().split("#", 2)[0]).replaceAll(" ").strip();
      try {
        if (!line.isEmpty()) {
          Game game = parseLine(line, rules);
          openings.add(new Opening(game.start(), game.moves()));
          if (game.isOver()
              || game.plies() >= inPlay.maxPlies()
              || new Game(inPlay, game.position()).isOver()) {
            finishedLines.accept(number);
          }
        }
      } catch (InputException e) {
        throw e.at("line " + number);
      }
    }
    if (openings.isEmpty()) {
      throw new InputException(
          "it has no opening. Put a move list such as FfBe, or a FEN, on each line.");
    }
    return openings;
  }

  private static Game parseLine(String line, Rules rules) {
    Game game = new Game(rules, Position.START);
    for (String word : line.split(" ", -1)) {
      if (game.plies() == 0 && word.contains("-")) {
        game = new Game(rules, Fen.parse(word));
      } else if (!FILLER.matcher(word).matches()) {
        game = game.play(word);
      }
    }
    return game;
  }
}
