package org.awale.referee.service.league;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.awale.referee.config.ConnectableSource;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.RunResources;
import org.awale.referee.play.ActiveEntry;
import org.awale.referee.play.ActiveField;
import org.awale.referee.play.Handling;
import org.awale.referee.player.Connector;
import org.awale.referee.player.EngineSpec;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.submission.BuildCache;
import org.awale.referee.submission.Folders;
import org.awale.referee.submission.Submission;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.league.LeagueVersion;

/**
 * Builds a league's versions when they are needed, each in a folder of its own, and removes the
 * builds that no longer are.
 */
final class LeagueEngines implements ActiveField {
  private final LeagueState state;
  private final RunResources resources;
  private final Path builds;
  private final Map<Integer, ActiveEntry> ready = new ConcurrentHashMap<>();
  private final Map<Integer, Long> footprints = new ConcurrentHashMap<>();

  LeagueEngines(LeagueState state, RunResources resources, Path folder) throws IOException {
    this.state = state;
    this.resources = resources;
    this.builds = Files.createDirectories(folder.resolve("builds"));
    for (EntryConfig rung : state.config.games().entries()) {
      ready.put(
          state.facts.chosen(state.facts.entry(rung.name())).player(),
          new ActiveEntry(
              rung.name(),
              rung.name(),
              rung.timeControl(),
              rung.handling(),
              new EngineSpec(
                  ((ConnectableSource) rung.source()).connector(resources),
                  rung.options(),
                  rung.source().builtin().isPresent(),
                  state.config.games().startup())));
    }
    try (Stream<Path> folders = Files.list(builds)) {
      for (Path built :
          folders.filter(path -> Folders.nameOf(path).matches("[0-9]{1,9}")).toList()) {
        footprints.put(Integer.parseInt(Folders.nameOf(built)), Folders.footprint(built));
      }
    }
  }

  @Override
  public ActiveEntry entry(String id, int number, int slot) {
    LeagueVersion version;
    String alias;
    synchronized (state) {
      version = state.facts.version(id, number);
      alias = state.facts.entry(id).alias();
    }
    if (!ready.containsKey(version.player())) {
      Connector connector = build(version, inspect(version), slot).connector();
      ready.putIfAbsent(
          version.player(),
          new ActiveEntry(
              id,
              alias,
              state.config.timeControl(),
              Handling.USUAL,
              new EngineSpec(connector, Map.of(), false, state.config.games().startup())));
    }
    return Objects.requireNonNull(ready.get(version.player()));
  }

  Submission inspect(LeagueVersion version) {
    return Submission.inspect("version " + version.number(), state.reader.upload(version));
  }

  /**
   * Builds on a slot's core, unless the build is there. If the version is at fault, its connector
   * fails with the evidence.
   */
  BuildCache.Built build(LeagueVersion version, Submission submission, int slot) {
    try {
      footprints.putIfAbsent(version.player(), 0L);
      Path folder = Files.createDirectories(folderOf(version.player()));
      BuildCache.Built built =
          new BuildCache(
                  folder, resources.confinement(), BuildCache.TIME_LIMIT, OptionalInt.of(slot))
              .buildOrFail(submission);
      footprints.put(version.player(), Folders.footprint(folder));
      return built;
    } catch (IOException e) {
      throw new MachineFailure("cannot build in " + builds + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  long bytes() {
    return footprints.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The monitor is held, so that no game is handed out for a build that is being removed. */
  void removeUnneeded() throws IOException {
    synchronized (state) {
      Set<Integer> needed = new HashSet<>(state.scheduler.playersInPlay());
      for (LeagueVersion version : state.facts.playing()) {
        needed.add(version.player());
        state
            .facts
            .before(version)
            .filter(earlier -> !state.scheduler.isSettled(earlier))
            .ifPresent(earlier -> needed.add(earlier.player()));
      }
      for (int player : List.copyOf(footprints.keySet())) {
        boolean queued =
            player < state.facts.players()
                && state.facts.version(player).status() == LeagueVersion.Status.QUEUED;
        if (!needed.contains(player) && !queued) {
          ready.remove(player);
          Folders.delete(folderOf(player));
          footprints.remove(player);
        }
      }
    }
  }

  private Path folderOf(int player) {
    return builds.resolve(String.valueOf(player));
  }
}
