package org.awale.referee.tournament.openings;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;

/**
 * The level openings that a secret gives the rounds. Each is worked out when it is asked for, since
 * a resume has most of them stored.
 */
public final class SecretOpenings extends AbstractList<Opening> {
  private static final int PLIES = 16;
  private static final int SEARCH_DEPTH = 6;

  private final long secret;
  private final int rounds;
  private final LevelOpening kind;
  private final Map<Integer, Opening> drawn = new HashMap<>();

  public SecretOpenings(long secret, int rounds, Rules rules) {
    this.secret = secret;
    this.rounds = rounds;
    this.kind = new LevelOpening(rules, PLIES, SEARCH_DEPTH);
  }

  @Override
  public int size() {
    return rounds;
  }

  @Override
  public synchronized Opening get(int index) {
    return drawn.computeIfAbsent(Objects.checkIndex(index, rounds), this::draw);
  }

  private Opening draw(int index) {
    // The state of a Random can be worked out from an opening, so each round gets its own.
    Random random = new Random(Hashes.numberOf(secret + " opening " + index));
    return kind.draw(random, position -> true);
  }
}
