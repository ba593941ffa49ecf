package org.awale.referee.classroom.feedback;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.text.RulingText;

/**
 * The names and the rulings of a tournament, as one student may see them.
 *
 * @param id that of the student's entry
 */
record StudentView(String id, Contest contest, Aliases aliases) {
  /** Why a classmate was withdrawn is not this student's business. */
  String rulings() {
    String lines =
        ownRulings()
            + RulingText.withdrawals(contest).stream()
                .filter(ruling -> !format().measuresByRungs())
                .sorted(Ruling.IN_ORDER)
                .map(
                    ruling ->
                        RulingText.heading(contest, ruling, this::name, this::gameName)
                            + " Its games do not count.\n")
                .collect(Collectors.joining());
    return lines.isEmpty() ? "" : "\nRulings\n\n" + Text.printableLines(lines).indent(2);
  }

  String ownRulings() {
    return Stream.concat(contest.rulingsOn(id).stream(), contest.adjustmentsOf(id).stream())
        .sorted(Ruling.IN_ORDER)
        .map(
            ruling ->
                Text.printable(
                        RulingText.heading(contest, ruling, this::name, this::gameName)
                            + RulingText.reason(aliases.withoutNames(ruling.reason(), Set.of(id))))
                    + "\n")
        .collect(Collectors.joining());
  }

  /** A game's id has both entries' ids in it. */
  private String gameName(GameKey game) {
    return "The game of "
        + name(game.south())
        + " against "
        + name(game.north())
        + " in round "
        + game.round();
  }

  /** Returns the name under which this student sees an entry. */
  String name(String entry) {
    boolean isOpen = entry.equals(id) || format().isRung(contest.entry(entry));
    return isOpen ? contest.name(entry) : aliases.of(entry);
  }

  private Format format() {
    return Formats.of(contest.manifest());
  }

  String title() {
    return Text.printable(
        aliases.withoutNames(contest.manifest().name(), Set.of(id))
            + FeedbackSheet.TITLE
            + contest.name(id));
  }
}
