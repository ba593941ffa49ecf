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
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.play.ActiveField;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.run.RulesCheck;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;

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
    LeagueFacts facts = state.snapshot().facts();
    for (EntryConfig rung : state.config().games().entries()) {
      ready.put(
          facts.chosen(facts.entry(rung.name())).player(),
          new ActiveEntry(
              rung.name(),
              rung.name(),
              rung.timeControl(),
              state.config().withOpenings(rung.handling()),
              new EngineSpec(
                  ((ConnectableSource) rung.source()).connector(resources),
                  rung.handling().protocol(),
                  rung.options(),
                  rung.source().builtin().isPresent(),
                  state.config().games().startup())));
    }
    new RulesCheck(state.config().games().conditions().rules(), List.copyOf(ready.values()), 1)
        .require(resources::notice);
    try (Stream<Path> folders = Files.list(builds)) {
      for (Path built :
          folders.filter(path -> Folders.nameOf(path).matches("[0-9]{1,9}")).toList()) {
        footprints.put(Integer.parseInt(Folders.nameOf(built)), Folders.footprint(built));
      }
    }
  }

  @Override
  public ActiveEntry entry(String id, int number, int slot) {
    LeagueFacts facts = state.snapshot().facts();
    LeagueVersion version = facts.version(id, number);
    if (!isReady(version)) {
      TournamentConfig games = state.config().games();
      Submission submission = inspect(version);
      Protocol protocol = state.config().protocolOf(submission);
      Connector connector = build(version, submission, slot).connector();
      ready.putIfAbsent(
          version.player(),
          new ActiveEntry(
              id,
              facts.entry(id).alias(),
              state.config().timeControl(),
              state
                  .config()
                  .withOpenings(new Handling(null, games.settings().get(Keys.RESTART), protocol)),
              new EngineSpec(
                  connector,
                  protocol,
                  games.settings().get(Keys.OPTIONS),
                  false,
                  games.startup())));
    }
    return Objects.requireNonNull(ready.get(version.player()));
  }

  public Submission inspect(LeagueVersion version) {
    return Submission.inspect(
        "version " + version.number(), state.reader().upload(version), state.config().assignment());
  }

  /**
   * Builds on a slot's core, unless the build is there. If the version is at fault, its connector
   * fails with the evidence.
   */
  public BuildCache.Built build(LeagueVersion version, Submission submission, int slot) {
    try {
      noteBuild(version);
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

  /**
   * Removes the builds that nothing needs. A game or a check that begins after the snapshot waits
   * for the removal, in {@link #isReady} or {@link #noteBuild}, and then builds again.
   */
  public synchronized void removeUnneeded() throws IOException {
    LeagueSnapshot league = state.snapshot();
    Set<Integer> needed = new HashSet<>(league.inPlay().players());
    league.facts().unchecked().forEach(version -> needed.add(version.player()));
    for (LeagueVersion version : league.facts().playing()) {
      needed.add(version.player());
      league
          .facts()
          .before(version)
          .filter(earlier -> !league.wanted().isSettled(earlier))
          .ifPresent(earlier -> needed.add(earlier.player()));
    }
    for (int player : List.copyOf(footprints.keySet())) {
      if (!needed.contains(player)) {
        ready.remove(player);
        Folders.delete(folderOf(player));
        footprints.remove(player);
      }
    }
  }

  private synchronized boolean isReady(LeagueVersion version) {
    return ready.containsKey(version.player());
  }

  private synchronized void noteBuild(LeagueVersion version) {
    footprints.putIfAbsent(version.player(), 0L);
  }

  private Path folderOf(int player) {
    return builds.resolve(String.valueOf(player));
  }
}
