package org.awale.referee.tournament.plan;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Decides whether a tournament may go on in a folder that holds games, and as what.
 *
 * @param wanted has its entries under their stored ids
 * @param replaced the ids of the entries that are to play again, as a new version
 */
public record Resumption(Contest stored, Manifest wanted, Set<String> replaced) {
  private static final String START_AFRESH = ", or start afresh in another folder with --out.";

  /** Returns the highest round that the stored pairings and games need an opening of. */
  public static int lastRoundUsed(TournamentReader reader, Contest stored) {
    IntSummaryStatistics rounds =
        stored.pairings().stream().mapToInt(Pairing::lastRound).summaryStatistics();
    reader.forEachResult(
        result ->
            rounds.accept(
                stored.status(result.game()) == GameStatus.REPLACED ? 0 : result.key().round()));
    return rounds.getMax();
  }

  /** Returns the stored tournament, extended, or refuses a change that would mix unlike games. */
  public Contest merged(int lastRoundUsed) {
    checkConditions();
    List<StoredEntry> entries = entries();
    Contest merged =
        stored.with(
            new Manifest(
                wanted.name(),
                wanted.conditions(),
                entries,
                wanted.rounds(),
                openings(entries.size(), lastRoundUsed),
                wanted.sprt(),
                wanted.shard()));
    if (wanted.sprt() != null && entries.size() != 2) {
      throw new InputException(
          "\"sprt\" compares exactly 2 entries, and with the withdrawn ones there are "
              + entries.size()
              + ". Remove it"
              + START_AFRESH);
    }
    if (entries.size() > TournamentConfig.MOST_ENTRIES) {
      throw new InputException(
          "with the withdrawn ones there are "
              + entries.size()
              + " entries, and the limit is 1,000. Enter fewer"
              + START_AFRESH);
    }
    merged
        .sharedName()
        .ifPresent(
            name -> {
              throw new InputException(
                  "a new entry has the name "
                      + Text.quoted(name)
                      + ", which a ruling gave to another. Give it a name of its own.");
            });
    return merged;
  }

  /**
   * Returns the names of the built-in entries that have changed with the program since their games.
   */
  List<String> upgraded() {
    Map<String, StoredEntry> now = wantedById();
    return stored.manifest().entries().stream()
        .filter(
            before ->
                !replaced.contains(before.id())
                    && now.getOrDefault(before.id(), before)
                        .current()
                        .isOfAnotherRelease(before.current()))
        .map(before -> stored.name(before.id()))
        .toList();
  }

  private void checkConditions() {
    Manifest before = stored.manifest();
    wanted
        .conditions()
        .differenceFrom(before.conditions())
        .ifPresent(
            difference -> {
              throw new InputException(
                  difference + ", which would mix unlike games. Change it back" + START_AFRESH);
            });
    if (!wanted.shard().equals(before.shard())) {
      throw new InputException(
          "the folder holds shard "
              + before.shard()
              + ", not "
              + wanted.shard()
              + ". Give each shard its own folder with --out.");
    }
    if (wanted.sprt() != null
        && wanted.ids().equals(List.of(before.ids().get(1), before.ids().get(0)))) {
      throw new InputException(
          "the stored test is of "
              + Text.quoted(stored.name(before.ids().get(0)))
              + " against "
              + Text.quoted(stored.name(before.ids().get(1)))
              + ", and its verdict does not hold the other way round. Put them in that order again"
              + START_AFRESH);
    }
    if (Formats.of(before).isBracket() && wanted.rounds() != before.rounds()) {
      throw new InputException(
          "\"rounds\" was "
              + before.rounds()
              + " and is now "
              + wanted.rounds()
              + ", but all ties of a knockout have one length. Change it back"
              + START_AFRESH);
    }
  }

  private List<Opening> openings(int entries, int lastRoundUsed) {
    int rounds = Formats.of(wanted).roundsWithOpenings(wanted.rounds(), entries);
    if (rounds < lastRoundUsed) {
      throw new InputException(
          "\"rounds\" is now "
              + wanted.rounds()
              + ", but games of round "
              + lastRoundUsed
              + " are stored. Raise it again"
              + START_AFRESH);
    }
    List<Opening> before = stored.manifest().roundOpenings();
    return IntStream.range(0, rounds)
        .mapToObj(round -> (round < before.size() ? before : wanted.roundOpenings()).get(round))
        .toList();
  }

  private List<StoredEntry> entries() {
    Map<String, StoredEntry> unmatched = wantedById();
    List<StoredEntry> entries = new ArrayList<>();
    Map<String, String> changes = new LinkedHashMap<>();
    for (StoredEntry before : stored.manifest().entries()) {
      StoredEntry now =
          Optional.ofNullable(unmatched.remove(before.id())).orElseGet(() -> dropped(before));
      checkRole(before, now);
      // An entry that is known by its id takes the name that its source now gives.
      StoredEntry named = now.hasOwnId() ? before.named(now.enteredAs()) : before;
      if (replaced.contains(before.id())) {
        entries.add(named.replacedBy(now));
      } else {
        entries.add(named);
        now.current()
            .differenceFrom(before.current())
            .ifPresent(aspect -> changes.put(stored.name(before.id()), aspect));
      }
    }
    refuse(changes);
    if (Formats.of(wanted).isBracket() && !unmatched.isEmpty()) {
      throw new InputException(
          "the bracket is drawn, and has no place for "
              + Text.quoted(unmatched.values().iterator().next().enteredAs())
              + ". Remove that entry"
              + START_AFRESH);
    }
    entries.addAll(unmatched.values());
    return List.copyOf(entries);
  }

  private StoredEntry dropped(StoredEntry before) {
    if (!stored.isWithdrawn(before.id())) {
      String name = stored.name(before.id());
      throw new InputException(
          "the entry "
              + Text.quoted(name)
              + " is stored, but is no longer entered. Enter it again under that name,"
              + " rule on it with `awale amend` and --withdraw or --rename"
              + START_AFRESH);
    }
    return before;
  }

  private void checkRole(StoredEntry before, StoredEntry now) {
    String name = Text.quoted(stored.name(before.id()));
    if (before.candidate() && !now.candidate()) {
      boolean alone =
          stored.manifest().entries().stream().filter(StoredEntry::candidate).count() == 1;
      throw new InputException(
          (alone
                  ? "the gauntlet's first entry was "
                      + name
                      + ". Put it first again, name it in \"candidates\""
                  : name + " was a candidate. Name it in \"candidates\" again")
              + START_AFRESH);
    }
    if (now.candidate() && !before.candidate()) {
      throw new InputException(
          name
              + " has played as an opponent, so it cannot be a candidate. Name the others in \"candidates\", enter it once more under another name"
              + START_AFRESH);
    }
  }

  private static void refuse(Map<String, String> aspectsByName) {
    if (aspectsByName.isEmpty()) {
      return;
    }
    Set<String> aspects = Set.copyOf(aspectsByName.values());
    if (aspects.size() == 1 && aspects.contains("harness")) {
      throw new InputException(
          "the harness has changed since the stored games were played, which makes a new version of "
              + Text.count(aspectsByName.size(), "submission")
              + ". Versions never mix: change it back, replay their games with --replace-changed"
              + START_AFRESH);
    }
    throw new InputException(
        "changed since the stored games were played: "
            + aspectsByName.entrySet().stream()
                .map(change -> Text.quoted(change.getKey()) + " (" + change.getValue() + ")")
                .collect(Collectors.joining(", "))
            + ". Versions never mix: change it back, replay those games with"
            + aspectsByName.keySet().stream()
                .map(name -> " --replace " + ShellWords.quote(name))
                .collect(Collectors.joining())
            + " (or --replace-changed for all that changed)"
            + START_AFRESH);
  }

  private Map<String, StoredEntry> wantedById() {
    Map<String, StoredEntry> entries = new LinkedHashMap<>();
    wanted.entries().forEach(entry -> entries.put(entry.id(), entry));
    return entries;
  }
}
