package org.awale.referee.arbiter.game;

import java.util.Locale;
import java.util.Set;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.text.Spelling;

/**
 * What of an engine's search is stored only if asked for, since it would triple the size of a game.
 */
public enum SearchDetail {
  NODES,
  PV;

  /** A pv must fit into a line of OGN. */
  private static final int LONGEST_PV = 64;

  public static SearchDetail parse(String text) {
    return Spelling.choose(
        "detail", text, values(), detail -> detail.name().toLowerCase(Locale.ROOT));
  }

  /** Returns a note with no detail but those that are wanted. */
  public static MoveNote only(Set<SearchDetail> wanted, MoveNote note) {
    String pv =
        wanted.contains(PV) && Info.isMoveList(note.pv())
            ? note.pv().substring(0, Math.min(LONGEST_PV, note.pv().length()))
            : "";
    return new MoveNote(
        note.micros(), note.score(), note.depth(), wanted.contains(NODES) ? note.nodes() : 0, pv);
  }
}
