package org.awale.engine.board;

/**
 * The rules of one move, on two packed {@link Row}s: {@code own} is the mover's, {@code opp} the
 * opponent's. A move is a pit from 0 to 5. Nothing here allocates, or knows South from North. A
 * grand slam captures nothing here; {@link GrandSlam} has the other rules for it.
 *
 * <pre>{@code
 * long sown = Board.sowOpp(own, opp, pit);
 * long nextOwn = Board.afterCapture(own, sown, pit); // the opponent moves next
 * long nextOpp = Board.sowOwn(own, pit);
 * int captured = Row.sum(sown - nextOwn);
 * }</pre>
 */
public final class Board {
  /** The seeds of the usual game. */
  public static final int SEEDS = 48;

  /** The most seeds that any rules have. */
  public static final int MAX_SEEDS = 72;

  /** Half the seeds of the usual game, in which a store that holds more has won. */
  public static final int HALF = SEEDS / 2;

  /** The seeds that each pit needs to reach the other row. */
  public static final long CROSSING = Row.of(6, 5, 4, 3, 2, 1);

  // Indexed by count and pit: what a sowing adds to each row, and the flags of the opposing pits
  // up to that of the last seed (none if it lands at home).
  private static final int SOWINGS = 8 * 128;
  private static final long[] OWN_GAIN = new long[SOWINGS];
  private static final long[] OPP_GAIN = new long[SOWINGS];
  private static final long[] CAPTURE_RANGE = new long[SOWINGS];

  // The opposing pit of the last seed: its flag if the sowing adds 1 seed there, the next bit if 2.
  private static final long[] LANDING = new long[SOWINGS];

  static {
    for (int pit = 0; pit < Row.PITS; pit++) {
      for (int seeds = 1; seeds <= MAX_SEEDS; seeds++) {
        tabulate(pit, seeds);
      }
    }
  }

  private Board() {}

  /** The legal moves, as a set with bit n for pit n. */
  public static int legalMoves(long own, long opp) {
    return Row.pitSet(legalFlags(own, opp));
  }

  /** The legal moves as {@link Row#FLAGS}, which is cheaper where they are only counted. */
  public static long legalFlags(long own, long opp) {
    return Row.atLeast(own, opp == 0 ? CROSSING : Row.ONES);
  }

  /** The mover's row after the move. */
  public static long sowOwn(long own, int pit) {
    return own + OWN_GAIN[sowing(own, pit)];
  }

  /** The opponent's row after the sowing, before any capture. */
  public static long sowOpp(long own, long opp, int pit) {
    return opp + OPP_GAIN[sowing(own, pit)];
  }

  /** The opponent's row after the capture, given the mover's row from before the move. */
  public static long afterCapture(long own, long sown, int pit) {
    long left = afterWholeChain(own, sown, pit);
    return left == 0 ? sown : left;
  }

  /** The same, where a grand slam captures too. */
  static long afterWholeChain(long own, long sown, int pit) {
    long range = CAPTURE_RANGE[sowing(own, pit)];
    // Dropping the low bit turns both 2 and 3 into 2, which the exclusive or then empties.
    long safe = Row.occupied((sown & ~Row.ONES) ^ (2 * Row.ONES)) & range;
    // The chain runs from the last seed down to the highest safe pit.
    long chain = range & ~(Long.MAX_VALUE >>> Long.numberOfLeadingZeros((safe << 1) | 1));
    return sown - Row.select(sown, chain);
  }

  /** The seeds that a move captures. */
  public static int captured(long own, long opp, int pit) {
    long sown = sowOpp(own, opp, pit);
    return Row.sum(sown - afterCapture(own, sown, pit));
  }

  /**
   * Flags the opposing pits that some move would capture, for all moves at once. It takes no notice
   * of grand slams, or of pits of more than 22 seeds.
   */
  public static long threatened(long own, long opp) {
    return capturable(landings(own), opp);
  }

  /**
   * The opposing pits in which the last seed of some move lands: a pit's flag if that sowing adds
   * one seed there, and the bit below if it adds two.
   */
  public static long landings(long own) {
    return LANDING[sowing(own, 0)]
        | LANDING[sowing(own, 1)]
        | LANDING[sowing(own, 2)]
        | LANDING[sowing(own, 3)]
        | LANDING[sowing(own, 4)]
        | LANDING[sowing(own, 5)];
  }

  /** The same as {@link #threatened}, given the {@link #landings}. */
  public static long capturable(long landings, long opp) {

    long oneOrTwo = Row.occupied(opp) & ~Row.atLeast(opp, 3 * Row.ONES);
    long noneOrOne = Row.FLAGS & ~Row.atLeast(opp, 2 * Row.ONES);
    long open = oneOrTwo | (noneOrOne >>> 1);
    // Each step carries the captures twice as far back along the open pits.
    long taken = landings & open;
    taken |= (taken >>> 8) & open;
    open &= open >>> 8;
    taken |= (taken >>> 16) & open;
    taken |= (taken >>> 32) & open & (open >>> 16);
    return (taken | (taken << 1)) & Row.FLAGS;
  }

  /** Where the last of some seeds lands: 0 to 5 in the mover's row, 6 to 11 in the other. */
  public static int lastPit(int pit, int seeds) {
    return (pit + 1 + ((seeds - 1) % 11)) % 12;
  }

  /** The hash of a board and its mover's lead, which are all that the rest of a game turns on. */
  public static long key(long own, long opp, int lead) {
    return hash(own, opp, (SEEDS - Row.sum(own + opp) + lead) >> 1);
  }

  /** A well-mixed hash of a board and a small number. */
  public static long hash(long own, long opp, int number) {
    long hash = (own | ((long) number << 48)) * 0x9E37_79B9_7F4A_7C15L;
    hash = (hash ^ (hash >>> 32) ^ opp) * 0xD6E8_FEB8_6659_FD93L;
    hash = (hash ^ (hash >>> 32)) * 0xD6E8_FEB8_6659_FD93L;
    return hash ^ (hash >>> 32);
  }

  // The mask lets the compiler drop the bounds check.
  private static int sowing(long own, int pit) {
    return ((Row.seeds(own, pit) << 3) | pit) & (SOWINGS - 1);
  }

  private static void tabulate(int pit, int seeds) {
    int index = (seeds << 3) | pit;
    int last = lastPit(pit, seeds);
    // A sowing is that of one seed fewer, and its last seed.
    OWN_GAIN[index] = OWN_GAIN[index - 8] - (1L << (8 * pit));
    OPP_GAIN[index] = OPP_GAIN[index - 8];
    long[] gain = last < Row.PITS ? OWN_GAIN : OPP_GAIN;
    gain[index] += 1L << (8 * (last % Row.PITS));
    CAPTURE_RANGE[index] = last < Row.PITS ? 0 : Row.FLAGS >>> (8 * (11 - last));
    if (last >= Row.PITS && seeds <= 22) {
      LANDING[index] = (seeds <= 11 ? 0x80L : 0x40L) << (8 * (last - Row.PITS));
    }
  }
}
