package org.awale.referee.app.web;

import com.google.gson.Gson;
import java.util.List;

/**
 * The play page's list of moves as a person sees it. Each move is given as all the moves up to it.
 *
 * @param game the moves outside the variations
 * @param variation the first move of the innermost variation that is shown, or ""
 * @param lines every move, in the order of the list
 */
record MoveList(String game, String shown, String variation, List<String> lines) {
  private static final String READ =
      """
      const list = document.querySelector('#moves-card[aria-busy=false] .moves');
      const latest = new Map([[list, '']]), firsts = new Map([[list, '']]);
      const read = {shown: '', variation: '', lines: []};
      for (const button of list.querySelectorAll('button')) {
        const line = button.closest('.variation, .moves');
        const before = latest.get(line) ?? latest.get(line.parentElement.closest('.variation, .moves'));
        const moves = before.slice(0, button.value - 1) + button.getAttribute('aria-label').match(/th [^A-Fa-f]*(.)/)[1];
        if (!firsts.has(line)) firsts.set(line, moves);
        latest.set(line, moves);
        read.lines.push(moves);
        if (button.hasAttribute('aria-current')) Object.assign(read, {shown: moves, variation: firsts.get(line)});
      }
      return JSON.stringify({...read, game: latest.get(list)});
      """;

  /** Waits until the page has no request under way. */
  static MoveList of(Browser browser) {
    return Browser.eventually()
        .until(
            () -> new Gson().fromJson((String) browser.script(READ), MoveList.class), any -> true);
  }
}
