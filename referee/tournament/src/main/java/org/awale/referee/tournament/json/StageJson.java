package org.awale.referee.tournament.json;

import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.text.BracketText;

/** The round that people know a game by. A knockout's games have other numbers of their own. */
public record StageJson(int stage, String stageName) {
  public static StageJson of(Contest contest, int round) {
    int stage = Formats.of(contest.manifest()).stageOf(round, contest.manifest());
    return new StageJson(stage, BracketText.stageName(contest, stage));
  }

  /** Returns that of a league's game. */
  public static StageJson plain(int round) {
    return new StageJson(round, "Round " + round);
  }
}
