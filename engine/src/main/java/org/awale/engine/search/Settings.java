package org.awale.engine.search;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.Network;
import org.awale.engine.tablebase.Tablebase;
import org.jspecify.annotations.Nullable;

/**
 * The options of a player, each with its default. Change them only between searches.
 *
 * <p>The ladder's players must never change strength, so only {@code awale} heeds the threads, the
 * level, the book and the tables.
 */
public final class Settings {
  public static final int DEFAULT_HASH_MEGABYTES = 32;
  public static final int MAX_HASH_MEGABYTES = 8192;
  public static final int MAX_LEVEL = 10;
  public static final int MIN_ELO = -900;
  public static final int MAX_ELO = 1200;
  public static final Duration DEFAULT_MOVE_OVERHEAD = Duration.ofMillis(1);

  /** A table knows no move limit, and the way to one of its wins can be hundreds of plies long. */
  private static final int PLIES_FOR_A_TABLE_WIN = 500;

  // An EnumMap would load every parameter before uciok.
  private final Map<SearchParameter, Integer> tuned = new HashMap<>();
  private Rules rules = Rules.AWALE;
  private int hashMegabytes = DEFAULT_HASH_MEGABYTES;
  private int threads = 1;
  private int multiPv = 1;
  private Duration moveOverhead = DEFAULT_MOVE_OVERHEAD;
  private int level = MAX_LEVEL;
  private boolean limitsStrength;
  private int elo;
  private boolean analyses;
  private boolean ownBook = true;
  private int seed;
  private Tablebase tablebase = Tablebase.none();
  private @Nullable Network network;

  public Rules rules() {
    return rules;
  }

  public Settings rules(Rules value) {
    rules = value;
    return this;
  }

  public int hashMegabytes() {
    return hashMegabytes;
  }

  public Settings hashMegabytes(int value) {
    hashMegabytes = value;
    return this;
  }

  public int threads() {
    return threads;
  }

  public Settings threads(int value) {
    threads = value;
    return this;
  }

  public int multiPv() {
    return multiPv;
  }

  public Settings multiPv(int value) {
    multiPv = value;
    return this;
  }

  public Duration moveOverhead() {
    return moveOverhead;
  }

  public Settings moveOverhead(Duration value) {
    moveOverhead = value;
    return this;
  }

  public int level() {
    return level;
  }

  public Settings level(int value) {
    level = value;
    return this;
  }

  /** Whether {@link #elo} counts in place of the level. */
  public boolean limitsStrength() {
    return limitsStrength;
  }

  public Settings limitsStrength(boolean value) {
    limitsStrength = value;
    return this;
  }

  public int elo() {
    return elo;
  }

  public Settings elo(int value) {
    elo = value;
    return this;
  }

  /** Whether it searches at full strength and with no book, whatever else is set. */
  public boolean analyses() {
    return analyses;
  }

  public Settings analyses(boolean value) {
    analyses = value;
    return this;
  }

  public boolean isFullStrength() {
    return analyses || (level == MAX_LEVEL && !limitsStrength);
  }

  public boolean ownBook() {
    return ownBook;
  }

  public Settings ownBook(boolean value) {
    ownBook = value;
    return this;
  }

  public int seed() {
    return seed;
  }

  public Settings seed(int value) {
    seed = value;
    return this;
  }

  public Tablebase tablebase() {
    return tablebase;
  }

  /** The endgame table if what it proves is true of this game, and otherwise none. */
  public Tablebase tablebaseFor(Game game) {
    return endsAsUsual(game) ? tablebase : Tablebase.none();
  }

  /** Whether a game is one that the book and the network were made for. */
  boolean isUsual(Game game) {
    return endsAsUsual(game) && rules.seeds() == Board.SEEDS;
  }

  /** Whether the rest of a game is played as that of a {@link RuleSet}, whatever it began with. */
  boolean endsAsUsual(Game game) {
    Rules usual = RuleSet.nearest(rules).rules();
    return rules.grandSlam() == usual.grandSlam()
        && rules.fewSeeds() == usual.fewSeeds()
        && rules.leftovers() == usual.leftovers()
        && rules.repetition() == usual.repetition()
        && rules.maxPlies() >= usual.maxPlies()
        && game.pliesLeft(rules) >= PLIES_FOR_A_TABLE_WIN;
  }

  /** Sets the endgame table, which must be that of the {@link RuleSet#nearest} set. */
  public Settings tablebase(Tablebase value) {
    tablebase = value;
    return this;
  }

  /** The network to use in place of the built-in one, if any. */
  public @Nullable Network network() {
    return network;
  }

  public Settings network(@Nullable Network value) {
    network = value;
    return this;
  }

  public int parameter(SearchParameter parameter) {
    return tuned.getOrDefault(parameter, parameter.shipped());
  }

  public Settings parameter(SearchParameter parameter, int value) {
    tuned.put(parameter, value);
    return this;
  }
}
