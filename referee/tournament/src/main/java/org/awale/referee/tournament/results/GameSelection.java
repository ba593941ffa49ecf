package org.awale.referee.tournament.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Which of a folder's games an author wants to see. An empty text stands for any.
 *
 * @param result win, draw or loss of {@code entry}; or south, north or draw
 * @param kind a termination, or "forfeit" for any forfeit
 */
public record GameSelection(String entry, String opponent, String result, String kind) {
  private static final String FORFEIT = "forfeit";

  public boolean isAll() {
    return equals(new GameSelection("", "", "", ""));
  }

  /** Passes on the chosen games that count, by round, to what is made for their contest. */
  public void forEach(Path folder, Function<Contest, Consumer<RuledGame>> readerFor) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.atOneInstant(
          () -> {
            Contest contest = reader.contest();
            Predicate<RuledGame> chosen =
                byEntries(contest).and(byResult(contest)).and(byKind()).and(RuledGame::counts);
            Consumer<RuledGame> taker = readerFor.apply(contest);
            reader.forEachGame(
                game -> Optional.of(contest.ruled(game)).filter(chosen).ifPresent(taker));
            return contest;
          });
    }
  }

  private Predicate<RuledGame> byEntries(Contest contest) {
    List<String> ids = new ArrayList<>();
    if (!entry.isEmpty()) {
      ids.add(EntryNames.require(contest, "--entry", entry));
    }
    if (!opponent.isEmpty()) {
      ids.add(EntryNames.require(contest, "--opponent", opponent));
    }
    return game -> ids.stream().allMatch(game.key()::involves);
  }

  private Predicate<RuledGame> byResult(Contest contest) {
    if (result.isEmpty()) {
      return game -> true;
    }
    String word = Spelling.choose("result", result, "win", "draw", "loss", "south", "north");
    if (!word.equals("win") && !word.equals("loss")) {
      return game -> game.winner().label().equals(word);
    }
    if (entry.isEmpty()) {
      throw new InputException("--result " + word + " needs --entry, to say whose.");
    }
    String id = EntryNames.require(contest, "--entry", entry);
    int halfPoints = word.equals("win") ? 2 : 0;
    return game ->
        game.winner().halfPoints(game.key().south().equals(id) ? Side.SOUTH : Side.NORTH)
            == halfPoints;
  }

  private Predicate<RuledGame> byKind() {
    if (kind.isEmpty()) {
      return game -> true;
    }
    String[] kinds =
        Stream.concat(
                Arrays.stream(Termination.values()).map(Termination::label), Stream.of(FORFEIT))
            .toArray(String[]::new);
    String word = Spelling.choose("kind", kind, kinds, choice -> choice);
    return game -> {
      Termination termination = game.played().outcome().termination();
      return word.equals(FORFEIT) ? termination.isForfeit() : termination.label().equals(word);
    };
  }
}
