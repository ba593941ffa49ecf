package org.awale.referee.tournament.run;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.schedule.SprtProgress;

/**
 * The games of one run for which an engine did not start, or never made a move. They say nothing of
 * its play.
 */
final class FailedStarts {

  private final Map<String, Integer> losses = new TreeMap<>();
  private final Set<String> played = new HashSet<>();
  private int inARow;
  private String lastCause = "";

  synchronized void add(RuledGame game) {
    Termination termination = game.played().outcome().termination();
    // Of two engines that fail before they move, only the first gives the game its termination.
    if (termination != Termination.NO_START && game.played().evidence().size() < 2) {
      played.addAll(List.of(game.south().name(), game.north().name()));
    }
    if (!termination.isForfeit() || game.played().notes().size() >= 2) {
      inARow = limitReached() ? inARow : 0;
      return;
    }
    inARow++;
    for (Evidence evidence : game.played().evidence()) {
      String name = game.on(evidence.side()).name();
      boolean started = evidence.termination() != Termination.NO_START;
      if (!started) {
        losses.merge(name, 1, Integer::sum);
      }
      lastCause =
          Text.quoted(name)
              + (started ? " never makes a move. " : " does not start. ")
              + evidence.cause()
              + " "
              + evidence.advice();
    }
  }

  synchronized boolean limitReached() {
    return inARow >= SprtProgress.MOST_UNPLAYED;
  }

  synchronized RunFailure asEndOfTest() {
    return new RunFailure("the test stopped, as " + lastCause + " The same command then goes on.");
  }

  /** Returns a warning for each entry that did start for other games. */
  synchronized List<String> outages() {
    return losses.entrySet().stream()
        .filter(loss -> played.contains(loss.getKey()))
        .map(
            loss ->
                Text.quoted(loss.getKey())
                    + " did not start for "
                    + Text.count(loss.getValue(), "game")
                    + ", and did for others. If that was not its fault, run again with --retry-no-starts.")
        .toList();
  }
}
