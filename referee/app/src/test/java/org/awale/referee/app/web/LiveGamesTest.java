package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.json.StageJson;
import org.junit.jupiter.api.Test;

class LiveGamesTest {
  private static final Game START = new Game(Rules.DEFAULT);
  private static final Clocks CLOCKS = new Clocks(Duration.ofSeconds(9), null);
  private static final GameKey FIRST = new GameKey(1, "a", "b");

  private Duration now = Duration.ZERO;
  private final LiveGames live = new LiveGames(() -> now.toNanos());

  @Test
  void tellsHowLongTheMoverHasThought() {
    live.gameStarted(FIRST, START, CLOCKS);
    now = Duration.ofSeconds(1);
    live.movePlayed(FIRST, START.play('F'), new MoveNote(1, 0, 0), CLOCKS);
    now = Duration.ofMillis(1_250);
    assertThat(field("moves")).containsExactly("\"F\"");
    assertThat(field("clocks")).containsExactly("[9000,null]");
    assertThat(field("thinkingMs")).containsExactly("250");
  }

  @Test
  void seatsANewGameWhereOneHasEnded() {
    live.gameStarted(FIRST, START, CLOCKS);
    live.gameStarted(FIRST.swapped(), START, CLOCKS);
    live.gameEnded(FIRST);
    live.gameStarted(new GameKey(2, "a", "b"), START, CLOCKS);
    assertThat(field("id")).containsExactly("\"2-a-b\"", "\"1-b-a\"");
  }

  @Test
  void clearsAwayAFinishedGameAfterAWhile() {
    live.gameStarted(FIRST, START, CLOCKS);
    live.gameEnded(FIRST);
    assertThat(field("over")).containsExactly("true");
    now = Duration.ofSeconds(4);
    assertThat(field("over")).isEmpty();
  }

  private List<String> field(String name) {
    List<JsonElement> games =
        JsonParser.parseString(live.json(id -> id, StageJson::plain))
            .getAsJsonObject()
            .getAsJsonArray("games")
            .asList();
    return games.stream().map(game -> game.getAsJsonObject().get(name).toString()).toList();
  }
}
