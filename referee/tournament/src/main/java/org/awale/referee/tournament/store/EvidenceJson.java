package org.awale.referee.tournament.store;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/** The stored form of one side's evidence. */
record EvidenceJson(
    Side side,
    String termination,
    String cause,
    String advice,
    String fen,
    @Nullable Long southClockNanos,
    @Nullable Long northClockNanos,
    @Nullable Integer exitStatus,
    String stderr,
    List<Transcript.Line> lines) {
  private static final String NONE = "[]";

  static String format(List<Evidence> evidence) {
    return evidence.isEmpty()
        ? NONE
        : StoredJson.format(evidence.stream().map(EvidenceJson::of).toList());
  }

  static List<Evidence> parse(String json) {
    return json.equals(NONE)
        ? List.of()
        : Stream.of(
                StoredJson.parse(
                    json, EvidenceJson[].class, "southClockNanos", "northClockNanos", "exitStatus"))
            .map(EvidenceJson::evidence)
            .toList();
  }

  private static EvidenceJson of(Evidence evidence) {
    return new EvidenceJson(
        evidence.side(),
        evidence.termination().label(),
        evidence.cause(),
        evidence.advice(),
        evidence.fen(),
        nanos(evidence.clocks().south()),
        nanos(evidence.clocks().north()),
        evidence.exitReport().exitStatus(),
        evidence.exitReport().stderr(),
        evidence.lines());
  }

  private Evidence evidence() {
    Termination kind = Termination.parse(termination);
    return new Evidence(
        side,
        kind,
        cause,
        advice,
        fen,
        new Clocks(duration(southClockNanos), duration(northClockNanos)),
        lines,
        new ExitReport(exitStatus, stderr, kind == Termination.MEMORY));
  }

  private static @Nullable Long nanos(@Nullable Duration time) {
    return time == null ? null : time.toNanos();
  }

  private static @Nullable Duration duration(@Nullable Long nanos) {
    return nanos == null ? null : Duration.ofNanos(nanos);
  }
}
