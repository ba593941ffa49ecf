package org.awale.referee.tournament.plan;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.text.RulingText;

/**
 * A list of submissions that somebody else keeps, and that a run follows without being asked: it
 * plays a changed one again, and withdraws one that the list has withdrawn or lost.
 *
 * @param inGoodStanding the ids of the submissions that are to play
 */
public record Register(Set<String> inGoodStanding) {
  /** Only its own withdrawals are a register's to take back. */
  private static final String OWN_RULING = "register-";

  /** Returns a contest with the rulings that bring it into line. */
  Contest appliedTo(Contest contest, Notices notices) {
    Contest ruled = contest;
    for (StoredEntry entry : contest.manifest().entries()) {
      String id = entry.id();
      boolean isOut = !inGoodStanding.contains(id);
      if (entry.kind() != StoredEntry.Kind.SUBMISSION || isOut == contest.isWithdrawn(id)) {
        continue;
      }
      if (isOut || hasWithdrawn(contest, id)) {
        Decision decision = isOut ? new Decision.Withdraw(id) : new Decision.Reinstate(id);
        Ruling next = Ruling.after(ruled, Instant.now(), decision, "");
        ruled =
            ruled.withRulings(
                List.of(new Ruling(OWN_RULING + next.id(), next.time(), decision, "")));
        notices.say(RulingText.decision(ruled, decision));
      }
    }
    return ruled;
  }

  private static boolean hasWithdrawn(Contest contest, String id) {
    return contest.rulingsOn(id).stream()
        .filter(ruling -> ruling.decision() instanceof Decision.Withdraw)
        .max(Ruling.IN_ORDER)
        .filter(ruling -> ruling.id().startsWith(OWN_RULING))
        .isPresent();
  }
}
