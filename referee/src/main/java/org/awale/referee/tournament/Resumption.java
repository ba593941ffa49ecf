package org.awale.referee.tournament;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.config.EngineSource;
import org.awale.referee.match.Opening;
import org.awale.referee.player.process.ShellWords;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;

/** Decides whether a tournament may go on in a folder that holds games, and as what. */
public final class Resumption {
  private static final String START_AFRESH = ", or start afresh in another folder with --out.";

  private final Manifest stored;
  private final Manifest wanted;
  private final Set<String> replaced;

  /** Takes the names of the entries whose games are to be played again. */
  public Resumption(Manifest stored, Manifest wanted, Set<String> replaced) {
    this.stored = stored;
    this.wanted = wanted;
    this.replaced = replaced;
  }

  /** Returns the stored tournament, extended, or refuses a change that would mix unlike games. */
  public Manifest merged(int lastRoundPlayed) {
    checkConditions();
    if (wanted.rounds() < lastRoundPlayed) {
      throw new InputException(
          "\"rounds\" is now "
              + wanted.rounds()
              + ", but games of round "
              + lastRoundPlayed
              + " are stored. Raise it again"
              + START_AFRESH);
    }
    int kept = Math.min(stored.rounds(), wanted.rounds());
    List<Opening> openings = new ArrayList<>(stored.roundOpenings().subList(0, kept));
    openings.addAll(wanted.roundOpenings().subList(kept, wanted.rounds()));
    return new Manifest(
        wanted.name(), wanted.conditions(), entrants(), openings, wanted.sprt(), wanted.shard());
  }

  /**
   * Returns the built-in entries that have changed with the program since their games were played.
   */
  public List<String> upgraded() {
    return wanted.entrants().stream()
        .filter(now -> !replaced.contains(now.name()))
        .filter(
            now ->
                stored
                    .entrant(now.name())
                    .filter(before -> now.differs(before, EngineSource.RELEASE))
                    .isPresent())
        .map(StoredEntry::name)
        .toList();
  }

  private void checkConditions() {
    Optional<String> difference = wanted.conditions().differenceFrom(stored.conditions());
    if (difference.isPresent()) {
      throw new InputException(
          difference.get() + ", which would mix unlike games. Change it back" + START_AFRESH);
    }
    if (!wanted.shard().equals(stored.shard())) {
      throw new InputException(
          "the folder holds shard "
              + stored.shard()
              + ", not "
              + wanted.shard()
              + ". Give each shard its own folder with --out.");
    }
    String first = stored.names().get(0);
    if (stored.conditions().format() == Format.GAUNTLET && !wanted.names().get(0).equals(first)) {
      throw new InputException(
          "the gauntlet's first entry was "
              + Text.quoted(first)
              + ". Put it first again"
              + START_AFRESH);
    }
  }

  private List<StoredEntry> entrants() {
    Map<String, StoredEntry> entrants = new LinkedHashMap<>();
    List<String> changes = new ArrayList<>();
    StringBuilder flags = new StringBuilder();
    for (StoredEntry before : stored.entrants()) {
      String name = before.name();
      StoredEntry now =
          wanted
              .entrant(name)
              .orElseThrow(
                  () ->
                      new InputException(
                          "the entry "
                              + Text.quoted(name)
                              + " is stored, but is no longer entered. Enter it again under that name"
                              + START_AFRESH));
      entrants.put(name, replaced.contains(name) ? now : before);
      if (!replaced.contains(name)) {
        now.differenceFrom(before)
            .ifPresent(
                aspect -> {
                  changes.add(Text.quoted(name) + " (" + aspect + ")");
                  flags.append(" --replace ").append(ShellWords.quote(name));
                });
      }
    }
    if (!changes.isEmpty()) {
      throw new InputException(
          "changed since the stored games were played: "
              + String.join(", ", changes)
              + ". Versions never mix: change it back, replay those games with"
              + flags
              + START_AFRESH);
    }
    wanted.entrants().forEach(now -> entrants.putIfAbsent(now.name(), now));
    return List.copyOf(entrants.values());
  }
}
