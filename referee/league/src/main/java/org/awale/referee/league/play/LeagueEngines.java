package org.awale.referee.league.play;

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
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.archive.Folders;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.play.ActiveField;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.ConnectableSource;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.RunResources;

/**
 * Builds a league's versions when they are needed, each in a folder of its own, and removes the
 * builds that no longer are.
 */
public final class LeagueEngines implements ActiveField {
  private final LeagueState state;
  private final RunResources resources;
  private final Path builds;
  private final Map<Integer, ActiveEntry> ready = new ConcurrentHashMap<>();
  private final Map<Integer, Long> footprints = new ConcurrentHashMap<>();

  public LeagueEngines(LeagueState state, RunResources resources, Path folder) throws IOException {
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

  public Submission inspect(LeagueVersion version) {
    return Submission.inspect("version " + version.number(), state.reader.upload(version));
  }

  /**
   * Builds on a slot's core, unless the build is there. If the version is at fault, its connector
   * fails with the evidence.
   */
  public BuildCache.Built build(LeagueVersion version, Submission submission, int slot) {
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

  public long bytes() {
    return footprints.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The monitor is held, so that no game is handed out for a build that is being removed. */
  public void removeUnneeded() throws IOException {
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
