package org.awale.benchmarks;

import java.util.concurrent.TimeUnit;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.infra.Blackhole;

/** The time to list a board's moves, and to make one. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Workload.SIZE)
public class MoveBenchmark extends Workload {
  @Benchmark
  public void list(Blackhole sink) {
    for (int i = 0; i < SIZE; i++) {
      sink.consume(Board.legalMoves(own[i], opp[i]));
    }
  }

  @Benchmark
  public void make(Blackhole sink) {
    for (int i = 0; i < SIZE; i++) {
      long sown = Board.sowOpp(own[i], opp[i], pit[i]);
      long nextOwn = Board.afterCapture(own[i], sown, pit[i]);
      sink.consume(nextOwn);
      sink.consume(Board.sowOwn(own[i], pit[i]));
      sink.consume(Row.sum(sown - nextOwn));
    }
  }
}
