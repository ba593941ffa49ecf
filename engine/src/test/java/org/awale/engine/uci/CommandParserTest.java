package org.awale.engine.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;

class CommandParserTest {
  private static final String VOCABULARY =
      "startpos fen moves name value Hash Rules abapa wtime btime winc movestogo movetime depth"
          + " nodes infinite ponder searchmoves F Ff a 0 -1 7 99999999999999999999 1e9"
          + " 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S 48-0-0-0-0-0-0-0-0-0-0-0-0-0-N 4--4";

  @Property(seed = "1", tries = 300)
  void anyInputGetsCleanLinesAndOneAnswerForEachGo(
      @ForAll @Size(max = 12) List<@From("lines") String> lines) throws InterruptedException {
    List<String> said = new ArrayList<>();
    Setup setup =
        new Setup(PlayerKind.GREEDY, Rules.AWALE, new TablebaseSet(), Setup.ResourceLimits.local());
    Session session = new Session(setup, said::add);
    lines.forEach(session::accept);
    session.finish();
    assertThat(said)
        .allMatch(line -> line.matches("\\P{C}{1,300}") && !line.isBlank())
        .noneMatch(line -> line.contains("internal error"))
        .filteredOn(line -> line.startsWith("bestmove"))
        .hasSameSizeAs(lines.stream().filter(line -> line.startsWith("go ")).toList());
  }

  @Property(seed = "2", tries = 200)
  void packedAndSpacedMovesGiveTheSameGame(
      @ForAll @Size(max = 80) List<@IntRange(max = 59) Integer> choices) {
    Game game = Game.START;
    List<String> moves = new ArrayList<>();
    for (int choice : choices) {
      String legal = game.position().legalLetters();
      if (!legal.isEmpty()) {
        moves.add(String.valueOf(legal.charAt(choice % legal.length())));
        game = game.play(moves.get(moves.size() - 1));
      }
    }
    for (String gap : List.of("", " ", " \t ")) {
      Command command = CommandParser.parse("position startpos moves " + String.join(gap, moves));
      Game parsed = ((Command.SetPosition) command).game(Rules.AWALE);
      assertThat(parsed.position()).isEqualTo(game.position());
      assertThat(parsed.history()).isEqualTo(game.history());
    }
  }

  @Property(seed = "3", tries = 200)
  void numbersAreReadExactly(@ForAll @LongRange(max = 1_000_000_000_000L) long nodes) {
    Command.Go go = (Command.Go) CommandParser.parse("go ponder nodes " + nodes + " depth 3");
    assertThat(go.numbers()).containsEntry("nodes", nodes).containsEntry("depth", 3L).hasSize(2);
    assertThat(go.problems()).isEmpty();
  }

  @Provide
  Arbitrary<String> lines() {
    Arbitrary<String> word =
        Arbitraries.oneOf(
            Arbitraries.of(VOCABULARY.split(" ", -1)), Arbitraries.strings().all().ofMaxLength(60));
    return Arbitraries.of("go", "position", "setoption", "stop", "ponderhit", "d", "isready", "x")
        .flatMap(
            first -> word.list().ofMaxSize(6).map(rest -> first + " " + String.join(" ", rest)));
  }
}
