package org.awale.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.standings.Tally;

/**
 * Times a refresh of the standings, and the pairing of a Swiss round, with 1,000 entries. Run it
 * with the launcher's flags: {@code -XX:+UseSerialGC -Xmn16m -XX:TieredStopAtLevel=1}.
 */
public final class ThousandEntries {
  private static final int ENTRIES = 1_000;
  private static final int SWISS_ROUNDS = 11;
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private ThousandEntries() {}

  public static void main(String[] args) {
    MadeUpTournament swiss = new MadeUpTournament("swiss", ENTRIES, SWISS_ROUNDS, Shard.WHOLE);
    System.out.printf(
        "pairing, slowest of %d Swiss rounds: %.2f s of CPU%n",
        SWISS_ROUNDS, swiss.slowestPairing());
    timeRefresh("Swiss", swiss.tally());
    timeRefresh("shard 1/10 of a round robin", roundRobin(new Shard(1, 10)));
    timeRefresh("round robin", roundRobin(Shard.WHOLE));
  }

  /** Returns the processor time of the whole process, with the collector's and the compiler's. */
  static double cpuSeconds() {
    return SYSTEM.getProcessCpuTime() / 1e9;
  }

  private static Tally roundRobin(Shard shard) {
    return new MadeUpTournament("round-robin", ENTRIES, 1, shard).tally();
  }

  /** Times the first refresh, which has no earlier one to start from. */
  private static void timeRefresh(String name, Tally tally) {
    System.gc(); // The made-up games are no part of a refresh.
    double started = cpuSeconds();
    String json =
        Json.text(TournamentJson.of(tally.standings(), List.of(), RunState.PLAYING, null));
    System.out.printf(
        "refresh, %s: %.2f s of CPU for %,d games and %,d characters%n",
        name, cpuSeconds() - started, tally.games(), json.length());
  }
}
