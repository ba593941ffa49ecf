package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import org.awale.referee.tournament.model.Shard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which {@code run} and {@code match} play a part of their games. */
final class ShardOptions {
  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description = "Play only part K of N of the schedule; `awale merge` joins the parts.")
  private String shard = Shard.WHOLE.toString();

  @Option(
      names = "--share",
      paramLabel = "DIR",
      description =
          "A folder that all shards of an SPRT see. They then share out its rounds as they go, and stop at the verdict.")
  @Nullable Path share;

  Shard part() {
    return Shard.parse(shard);
  }
}
