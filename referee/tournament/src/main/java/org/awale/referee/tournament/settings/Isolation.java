package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;

/**
 * How a tournament's local entries are kept apart.
 *
 * @param hidden the folders of the tournament's file and of the submissions
 */
public record Isolation(SandboxMode mode, Limits limits, List<Path> hidden) {
  public static final Isolation DEFAULT =
      new Isolation(SandboxMode.AUTO, Limits.DEFAULT, List.of());

  public Isolation hiding(List<Path> more) {
    return new Isolation(mode, limits, Stream.concat(hidden.stream(), more.stream()).toList());
  }
}
