package org.awale.referee.tournament.rulings;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.schedule.Tie;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.text.RulingText;

/** Stores a ruling in a results folder, rewrites the exports, and says what follows from it. */
public record Amendment(Path folder, Exports exports, Notices notices) {
  private static final int LONGEST_REASON = 1_000;

  /** Takes the reason, or "", and what makes the decision. Returns the new standings. */
  public Standings rule(String reason, Function<Decisions, Decision> request) {
    String checkedReason = checked(reason);
    // This refuses a folder without a tournament, before the lock would make it.
    TournamentReader.open(folder).close();
    try (FolderLock lock =
        FolderLock.take(
            folder,
            "Stop it with Ctrl-C, which loses no finished game, or wait for its end. Then amend, and run it again.",
            "Amend a copy of the folder.")) {
      Contest contest;
      Ruling ruling;
      try (GameQueries games = new GameQueries(folder)) {
        ruling =
            Ruling.after(
                games.contest(), Instant.now(), request.apply(new Decisions(games)), checkedReason);
        contest = games.contest().withRulings(List.of(ruling));
      }
      if (ruling.decision() instanceof Decision.Adjust && checkedReason.isEmpty()) {
        throw new InputException(
            "an adjustment needs a reason, which the entry's author will read.");
      }
      check(contest);
      TournamentWriter.open(
              lock, contest, Set.of(), !contest.manifest().shard().isWhole(), notices::say)
          .close();
      notices.say(RulingText.line(contest, ruling));
      Standings standings = exports.write(folder);
      tellConsequences(standings, contest.subjectOf(ruling.decision()));
      return standings;
    }
  }

  private static String checked(String reason) {
    String line = reason.strip().replaceAll("\\s*\\R\\s*|\\t", " ");
    if (line.length() > LONGEST_REASON) {
      throw new InputException(
          "a reason has at most 1,000 characters, and this one has " + line.length() + ".");
    }
    if (!Text.printable(line).equals(line)) {
      throw new InputException("the reason has a control character. Remove it.");
    }
    return line;
  }

  private static void check(Contest contest) {
    if (contest.manifest().conditions().tuning() != null) {
      throw new InputException(
          "a tuning takes no rulings, as each game's options follow from the results before it.");
    }
    contest
        .sharedName()
        .ifPresent(
            name -> {
              throw new InputException(
                  "two entries would have the name "
                      + Text.quoted(name)
                      + ". Rename the other one first.");
            });
    if (contest.activeEntries().isEmpty()) {
      throw new InputException("that would withdraw the last entry, and leave no standings.");
    }
  }

  private void tellConsequences(Standings standings, Decision decision) {
    int lastStage =
        standings.ties().stream().mapToInt(tie -> tie.pairing().stage()).max().orElse(0);
    standings.ties().stream()
        .filter(tie -> tie.pairing().stage() < lastStage && concerns(decision, tie.pairing()))
        // In a bracket, a new score matters to later rounds only if it may give another winner.
        .filter(
            tie ->
                !standings.format().isBracket()
                    || tie.overruled()
                    || tie.verdict() == Tie.Verdict.PENDING)
        .map(tie -> tie.pairing().stage() + 1)
        .findFirst()
        .or(() -> firstStageWithout(decision, standings))
        .ifPresent(
            stage ->
                notices.warn(
                    "the rounds from round "
                        + stage
                        + " on were paired before this ruling, and stay as they are."
                        + " To have them paired anew: awale amend "
                        + ShellWords.quote(folder.toString())
                        + " --pair-again "
                        + stage));
    if (!standings.isComplete()) {
      notices.say(
          Text.count(standings.scheduled() - standings.games(), "game")
              + " left to play. Run the tournament again for that.");
    }
  }

  /**
   * Returns the first stage that was paired while a reinstated entry was away. A bracket is drawn
   * once.
   */
  private static Optional<Integer> firstStageWithout(Decision decision, Standings standings) {
    if (!(decision instanceof Decision.OnEntry onEntry)
        || decision instanceof Decision.Rename
        || standings.contest().isWithdrawn(onEntry.entry())) {
      return Optional.empty();
    }
    Map<Integer, Boolean> present = new TreeMap<>();
    standings
        .contest()
        .pairings()
        .forEach(
            pairing ->
                present.merge(
                    pairing.stage(),
                    pairing.entries().contains(onEntry.entry()),
                    Boolean::logicalOr));
    return present.entrySet().stream()
        .filter(
            stage -> !stage.getValue() && (stage.getKey() == 1 || !standings.format().isBracket()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static boolean concerns(Decision decision, Pairing pairing) {
    if (decision instanceof Decision.OnGames onGames) {
      return onGames.games().stream().map(GameRef::key).anyMatch(pairing::includes);
    }
    return decision instanceof Decision.OnEntry onEntry
        && !(decision instanceof Decision.Rename)
        && pairing.entries().contains(onEntry.entry());
  }
}
