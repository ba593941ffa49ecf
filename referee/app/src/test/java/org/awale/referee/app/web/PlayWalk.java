package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.openqa.selenium.Keys;

/**
 * Uses the play page's controls at random, and holds each outcome against what a player expects.
 */
final class PlayWalk {
  enum Action {
    SOW(8),
    SOW_AND_LOOK_BACK(2),
    UNDO(3),
    STEP(3),
    CLICK_A_MOVE(3),
    NEXT_VARIATION(3),
    PLAY_FROM_HERE(2),
    BACK_TO_GAME(3),
    PROMOTE(2),
    DELETE(2),
    ANALYSE_OR_HINT(1),
    RELOAD(1),
    SAVE_AND_LOAD(1),
    NEW_GAME_AND_RETURN(1);

    private final int weight;

    Action(int weight) {
      this.weight = weight;
    }
  }

  private final Browser browser;
  private final Path folder;
  private final int side;
  private final Game start;
  private final Random random;
  private final List<Action> deck = new ArrayList<>();
  private final List<Action> done = new ArrayList<>();
  private MoveList before;

  PlayWalk(Browser browser, Path folder, int side, int maxPlies, long seed) {
    this.browser = browser;
    this.folder = folder;
    this.side = side;
    this.start = new Game(Rules.DEFAULT.with(HouseRule.MAX_PLIES, maxPlies));
    this.random = new Random(seed);
    this.before = MoveList.of(browser);
    for (Action action : Action.values()) {
      for (int i = 0; i < action.weight; i++) {
        deck.add(action);
      }
    }
  }

  Set<Action> untriedActions() {
    Set<Action> untried = EnumSet.allOf(Action.class);
    done.forEach(untried::remove);
    return untried;
  }

  void step() throws IOException {
    Action action = any(deck.stream().filter(this::isPossible).toList());
    done.add(action);
    String expectedGame = perform(action);
    MoveList after = MoveList.of(browser);
    String story = done + " from " + before + " to " + after;

    assertThat(after.game()).as(story).matches(expectedGame).isEqualTo(PlayPage.moves(browser));
    for (String line : before.lines()) {
      boolean isDeleted = action == Action.DELETE && line.startsWith(before.variation());
      assertThat(after.lines().contains(line)).as("%s after %s", line, story).isEqualTo(!isDeleted);
    }
    assertThat(browser.texts(".fen"))
        .as(story)
        .containsExactly(start.play(after.shown()).position().toString());
    assertThat(browser.texts(".variation-tag"))
        .as(story)
        .hasSize(after.game().startsWith(after.shown()) ? 0 : 1);
    assertThat(browser.find("#main-game").getDomAttribute("aria-disabled"))
        .as(story)
        .isEqualTo(String.valueOf(after.shown().equals(after.game())));
    if (action == Action.BACK_TO_GAME) {
      assertThat(after.shown()).as(story).isEqualTo(after.game());
    }
    before = after;
  }

  private boolean isPossible(Action action) {
    return switch (action) {
      case SOW, SOW_AND_LOOK_BACK ->
          before.shown().length() % 2 == side && !start.play(before.shown()).isOver();
      case PROMOTE, DELETE -> !before.variation().isEmpty();
      case CLICK_A_MOVE, NEW_GAME_AND_RETURN, SAVE_AND_LOAD -> !before.lines().isEmpty();
      default -> true;
    };
  }

  /** Returns a pattern for the moves that the game should have afterwards. */
  private String perform(Action action) throws IOException {
    String game = before.game();
    boolean isAtEnd = before.shown().equals(game);
    switch (action) {
      case SOW, SOW_AND_LOOK_BACK -> {
        String pit = any(List.of(start.play(before.shown()).legalMoves().split("")));
        browser.click("[data-pit=" + pit + "]");
        if (action == Action.SOW_AND_LOOK_BACK) {
          browser.press(Keys.HOME);
        }
        assertThat(MoveList.of(browser).lines()).contains(before.shown() + pit);
        return isAtEnd ? game + pit + (start.play(game + pit).isOver() ? "" : ".") : game;
      }
      case UNDO -> {
        browser.click("#undo");
        int turn = game.length() - (game.length() % 2 == side ? 2 : 1);
        return isAtEnd && turn >= 0 ? game.substring(0, turn) : game;
      }
      case PROMOTE -> {
        browser.click("#promote");
        return before.shown() + ".*";
      }
      case STEP ->
          browser.press(any(List.of(Keys.HOME, Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.END)));
      case CLICK_A_MOVE -> clickAMove();
      case NEXT_VARIATION -> browser.press("v");
      case PLAY_FROM_HERE -> browser.click("#resume");
      case BACK_TO_GAME -> browser.click("#main-game");
      case DELETE -> {
        browser.click("#delete");
        browser.click("#confirm-delete");
      }
      case ANALYSE_OR_HINT -> browser.click(any(List.of("#analyse", "#hint")));
      case RELOAD -> browser.reload();
      case SAVE_AND_LOAD -> {
        String ogn = PlayPage.save(browser, folder);
        PlayPage.load(browser, folder.resolve("walk.ogn"), ogn);
      }
      case NEW_GAME_AND_RETURN -> {
        browser.click("#new");
        browser.click("#start");
        browser.find("#new-game:not([open])");
        MoveList.of(browser);
        browser.click(".earlier button");
      }
    }
    return game;
  }

  private void clickAMove() {
    int index = random.nextInt(before.lines().size());
    browser.script("document.querySelectorAll('.moves button')[arguments[0]].click()", index);
    assertThat(MoveList.of(browser).shown()).isEqualTo(before.lines().get(index));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
