package org.awale.referee.tournament.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;

/**
 * All stored facts of a tournament but its games, and what follows from them. Immutable. Entries
 * are given by their ids. {@link #status} alone decides which games count.
 */
public final class Contest {
  private final Manifest manifest;
  private final List<Pairing> storedPairings;
  private final List<Ruling> rulings;
  private final RulingEffects effects;
  private final List<Pairing> pairings;
  private final Map<String, StoredEntry> entries = new HashMap<>();
  private final Map<String, Integer> rulingNumbers = new HashMap<>();
  private final Map<Set<String>, List<Pairing>> pairingsByEntries;

  /** Takes the pairings and the rulings in any order. */
  public Contest(
      Manifest manifest, Collection<Pairing> storedPairings, Collection<Ruling> rulings) {
    this.manifest = manifest;
    this.storedPairings = List.copyOf(storedPairings);
    this.rulings = rulings.stream().sorted(Ruling.IN_ORDER).toList();
    this.effects = new RulingEffects(this.rulings);
    this.pairings =
        storedPairings.stream()
            .filter(pairing -> pairing.ruling().equals(effects.pairedAgainBy(pairing.stage())))
            .sorted(Comparator.comparingInt(Pairing::stage).thenComparingInt(Pairing::board))
            .toList();
    this.pairingsByEntries =
        pairings.stream().collect(Collectors.groupingBy(pairing -> Set.copyOf(pairing.entries())));
    manifest.entries().forEach(entry -> entries.put(entry.id(), entry));
    this.rulings.forEach(ruling -> rulingNumbers.put(ruling.id(), rulingNumbers.size() + 1));
  }

  /** Returns a contest in which nothing has been paired or ruled. */
  public static Contest of(Manifest manifest) {
    return new Contest(manifest, List.of(), List.of());
  }

  /**
   * Tells whether a stored game counts. It looks at no other game, so their order cannot matter.
   */
  public GameStatus status(GameRef game) {
    GameKey key = game.key();
    Attempt due = attemptDue(key);
    if (game.attempt().southVersion() != due.southVersion()
        || game.attempt().northVersion() != due.northVersion()) {
      return GameStatus.REPLACED;
    }
    if (!game.attempt().replay().equals(due.replay())) {
      return GameStatus.REPLAYED;
    }
    if (!storedPairings.isEmpty() && !isPaired(key)) {
      return GameStatus.UNPAIRED;
    }
    return isWithdrawn(key.south()) || isWithdrawn(key.north())
        ? GameStatus.WITHDRAWN
        : GameStatus.COUNTS;
  }

  /** Returns the result with which a game counts, or nothing if it does not. */
  public Optional<GameResult> counted(GameResult played) {
    return status(played.game()) == GameStatus.COUNTS
        ? Optional.of(award(played.game()).map(played::wonBy).orElse(played))
        : Optional.empty();
  }

  public RuledGame ruled(GameRecord game) {
    GameRef ref = GameRef.of(game);
    return new RuledGame(
        game,
        participant(game, Side.SOUTH),
        participant(game, Side.NORTH),
        status(ref),
        award(ref).orElse(game.outcome().winner()),
        effects.onGame(ref));
  }

  /** Returns the result that a ruling in force has given a game. */
  public Optional<Winner> award(GameRef game) {
    RulingEffects.GameInForce inForce = effects.inForce(game);
    return Optional.ofNullable(
        inForce.replay().equals(game.attempt().replay()) ? inForce.award() : null);
  }

  /** Returns which attempt at a scheduled game counts, whether or not it has been played. */
  public Attempt attemptDue(GameKey key) {
    Attempt first =
        new Attempt(
            entry(key.south()).current().number(), entry(key.north()).current().number(), "");
    return first.withReplay(effects.inForce(new GameRef(key, first)).replay());
  }

  public Manifest manifest() {
    return manifest;
  }

  public StoredEntry entry(String id) {
    return Objects.requireNonNull(entries.get(id), id);
  }

  /** Returns the entries that are not withdrawn, in the order of entry. */
  public List<StoredEntry> activeEntries() {
    return manifest.entries().stream().filter(entry -> !isWithdrawn(entry.id())).toList();
  }

  public boolean isWithdrawn(String id) {
    return effects.isWithdrawn(id);
  }

  public String name(String id) {
    return effects.name(entry(id));
  }

  /** Returns every name that an entry has had, today's included. */
  public Set<String> allNames(String id) {
    Set<String> names = new LinkedHashSet<>(List.of(entry(id).enteredAs()));
    for (Ruling ruling : rulings) {
      if (ruling.decision() instanceof Decision.Rename rename && rename.entry().equals(id)) {
        names.add(rename.to());
      }
    }
    return names;
  }

  /** Returns the pairings in force, by stage and board. */
  public List<Pairing> pairings() {
    return pairings;
  }

  /** Returns what a new pairing of a stage must give as its {@link Pairing#ruling}. */
  public String pairedAgainBy(int stage) {
    return effects.pairedAgainBy(stage);
  }

  /** Returns all rulings in their order, the undone ones too. */
  public List<Ruling> rulings() {
    return rulings;
  }

  /** Returns the rulings that spectators may read: all but adjustments and their undoing. */
  public List<Ruling> publicRulings() {
    return rulings.stream()
        .filter(ruling -> !(subjectOf(ruling.decision()) instanceof Decision.Adjust))
        .toList();
  }

  /** Returns the adjustments in force on an entry. */
  public List<Ruling> adjustmentsOf(String entry) {
    return rulings.stream()
        .filter(
            ruling ->
                ruling.decision() instanceof Decision.Adjust adjust && adjust.entry().equals(entry))
        .filter(ruling -> !isUndone(ruling))
        .toList();
  }

  /** Returns the public rulings in force on an entry and on its games. */
  public List<Ruling> rulingsOn(String entry) {
    return effects.onEntry(entry);
  }

  /** Returns the number, from 1, by which people know the ruling with an id. */
  public int rulingNumber(String id) {
    return Objects.requireNonNull(rulingNumbers.get(id), id);
  }

  public boolean isUndone(Ruling ruling) {
    return effects.isUndone(ruling);
  }

  /** Returns a decision itself or, for an undo, the decision that it is about in the end. */
  public Decision subjectOf(Decision decision) {
    return decision instanceof Decision.Undo undo
        ? subjectOf(rulings.get(rulingNumber(undo.ruling()) - 1).decision())
        : decision;
  }

  public Contest with(Manifest newManifest) {
    return new Contest(newManifest, storedPairings, rulings);
  }

  /** Adds those of some rulings that it does not have. */
  public Contest withRulings(Collection<Ruling> more) {
    Map<String, Ruling> all = new HashMap<>();
    Stream.concat(rulings.stream(), more.stream())
        .forEach(ruling -> all.putIfAbsent(ruling.id(), ruling));
    return new Contest(manifest, storedPairings, all.values());
  }

  public Contest withPairings(Collection<Pairing> more) {
    return new Contest(
        manifest, Stream.concat(storedPairings.stream(), more.stream()).toList(), rulings);
  }

  /** Returns a name that two entries would have, which nothing may be stored with. */
  public Optional<String> sharedName() {
    Set<String> names = new HashSet<>();
    return manifest.entries().stream()
        .map(effects::name)
        .filter(name -> !names.add(name))
        .findFirst();
  }

  private boolean isPaired(GameKey key) {
    return pairingsByEntries.getOrDefault(Set.of(key.south(), key.north()), List.of()).stream()
        .anyMatch(pairing -> pairing.includes(key));
  }

  private RuledGame.Participant participant(GameRecord game, Side side) {
    StoredEntry entry = entry(game.key().name(side));
    return new RuledGame.Participant(
        effects.name(entry), entry.version(game.attempt().version(side)), game.idNames().of(side));
  }
}
