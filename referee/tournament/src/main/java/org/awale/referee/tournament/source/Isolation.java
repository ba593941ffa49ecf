package org.awale.referee.tournament.source;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;

/**
 * How a tournament's local entries are kept apart.
 *
 * @param hidden what no entry may see, such as the folder of the tournament's file
 */
public record Isolation(
    SandboxMode mode, Limits limits, List<Path> hidden, Environment environment) {

  public Isolation hiding(List<Path> more) {
    return new Isolation(
        mode, limits, Stream.concat(hidden.stream(), more.stream()).toList(), environment);
  }
}
