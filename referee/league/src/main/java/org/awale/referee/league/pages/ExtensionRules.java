package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueSnapshot;

/**
 * Which extensions can be given and undone, and what that would do. Each method that takes an
 * entry's id also takes {@link Extension#EVERYBODY}.
 */
record ExtensionRules(LeagueSnapshot league) {
  private static final Instant LATEST_DEADLINE = Instant.parse("9999-12-31T23:59:59Z");

  /** What an extension would do. */
  record PreviewJson(String deadline, long lateMarksCleared) {}

  /**
   * An extension in force, and what undoing it would do.
   *
   * @param deadlineWithout the deadline that would then hold
   * @param lateMarksCleared how many entries would then be late, and now are not
   */
  record ExtensionJson(int number, String deadlineWithout, long lateMarksCleared) {}

  /** Refuses a time that extends nothing. A refusal names no time, as it knows no reader's zone. */
  Extension proposed(String entry, String time) {
    Instant deadline;
    try {
      deadline = Deadlines.parse(time);
    } catch (InputException e) {
      throw new LeagueRefusal(Kind.INVALID, String.valueOf(e.getMessage()));
    }
    // A browser's field takes six digits for the year.
    if (Deadlines.asTyped(deadline).isAfter(LATEST_DEADLINE)) {
      throw new LeagueRefusal(Kind.INVALID, "The year has more than four digits.");
    }
    if (league.config().deadline() == null) {
      throw new LeagueRefusal(Kind.INVALID, "The league's file has no \"deadline\" to extend.");
    }
    Instant present = deadlineUnder(league.extensions(), entry);
    if (!Deadlines.lastMoment(deadline).isAfter(Deadlines.lastMoment(present))) {
      throw new LeagueRefusal(
          Kind.INVALID, "That time extends nothing. Choose one after the present deadline.");
    }
    return league.extensions().next(entry, deadline.toEpochMilli());
  }

  PreviewJson preview(Extension proposed) {
    Extensions now = league.extensions();
    return new PreviewJson(
        asTyped(proposed).toString(), lateMarksCleared(proposed, now, now.with(proposed)));
  }

  /** Only the last can be undone: under a later one, that would not do what the page has said. */
  Extension undoable(long number) {
    Extension extension = inForce(number);
    if (!league.extensions().latestGivenTo(extension.entry()).equals(Optional.of(extension))) {
      throw new LeagueRefusal(
          Kind.NOT_NOW, "Another extension has been given since. Undo that one first.");
    }
    return extension;
  }

  private Extension inForce(long number) {
    return league.extensions().inForce().stream()
        .filter(each -> each.number() == number)
        .findFirst()
        .orElseThrow(
            () ->
                number <= league.extensions().given().size()
                    ? new LeagueRefusal(Kind.NOT_NOW, "That extension has been undone already.")
                    : new LeagueRefusal(Kind.NOT_FOUND, "There is no extension " + number + "."));
  }

  /** Returns the last extension that an entry was given, if its deadline rests on that. */
  Optional<ExtensionJson> toUndo(String entry) {
    Extensions now = league.extensions();
    return now.latestGivenTo(entry)
        .filter(latest -> league.config().deadline() != null)
        .flatMap(
            latest -> {
              Extensions without = now.undoing(latest);
              Instant earlier = deadlineUnder(without, entry);
              return earlier.equals(deadlineUnder(now, entry))
                  ? Optional.empty()
                  : Optional.of(
                      new ExtensionJson(
                          latest.number(),
                          Deadlines.asTyped(earlier).toString(),
                          lateMarksCleared(latest, without, now)));
            });
  }

  static Instant asTyped(Extension extension) {
    return Deadlines.asTyped(Instant.ofEpochMilli(extension.deadlineMs()));
  }

  private Instant deadlineUnder(Extensions extensions, String entry) {
    return league.config().deadlineExtendedTo(extensions.deadlineMsOf(entry)).orElseThrow();
  }

  private long lateMarksCleared(Extension extension, Extensions without, Extensions with) {
    List<LeagueEntry> concerned =
        extension.isForEverybody()
            ? league.facts().students()
            : List.of(league.facts().entry(extension.entry()));
    return concerned.stream()
        .filter(entry -> isLate(without.appliedTo(entry)) && !isLate(with.appliedTo(entry)))
        .count();
  }

  private boolean isLate(LeagueEntry entry) {
    return league.facts().handIn(entry).filter(league.handInTimes(entry)::isLate).isPresent();
  }
}
