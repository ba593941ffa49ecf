package org.awale.referee.tournament.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.EntryMatcher;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.plan.SeededField;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.play.ActiveField;
import org.awale.referee.tournament.play.GameQueue;
import org.awale.referee.tournament.play.PoolSize;
import org.awale.referee.tournament.play.Runner;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TuneFile;
import org.awale.referee.tournament.source.RunResources;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/**
 * Plays a stored game again for its transcript, with the engines as they are now. It writes nothing
 * to the results.
 */
public record GameReplay(Path folder, SettingsReader settings, Phases phases, Notices notices) {
  /** Takes where each line of the transcript goes. */
  public void play(GameQueries.Found found, Consumer<String> transcript)
      throws InterruptedException {
    Contest contest = found.contest();
    GameRecord stored = found.current().played();

    try {
      Path scratch = TempFolders.createForPrograms("awale-replay-");
      try {
        GameRecord again =
            play(plan(contest, found.current(), scratch), scheduled(contest, stored));
        try (Stream<String> lines =
            Files.lines(scratch.resolve(stored.key().id() + ".transcript"))) {
          lines.forEach(transcript);
        }
        notices.say(comparison(stored, again));
      } finally {
        Folders.delete(scratch);
      }
    } catch (IOException e) {
      throw new RunFailure(
          "cannot keep the transcript in the temporary folder: " + TextFiles.reason(e) + ".", e);
    }
  }

  private GameRecord play(RunPlan plan, ScheduledGame game) throws InterruptedException {
    Path scratch = plan.folder();
    SingleGame queue = new SingleGame(game);
    try (RunResources resources =
        new RunResources(
            notices::say, plan.tournament().field().isolation().hiding(List.of(folder)), scratch)) {
      List<ActiveEntry> field =
          new BuildPhase(phases, resources, sentence -> {})
              .prepare(plan, plan.tournament().startup())
              .field();
      new Runner(plan.playSettings(1, scratch), queue, notices::warn)
          .run(
              ActiveField.of(field),
              PoolSize.of(1, 0, 1),
              new MachineCheck(resources.confinement(), scratch),
              new SearchWarnings(plan, GameObserver.NONE, (key, warning) -> notices.warn(warning)));
    }
    return Objects.requireNonNull(queue.result);
  }

  /**
   * Returns a plan with the game's two entries alone. One that was rebuilt, as with more logging,
   * plays all the same.
   */
  private RunPlan plan(Contest contest, RuledGame game, Path scratch) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      TournamentConfig tournament =
          SeededField.apply(
              tournament(reader, contest), Optional.of(contest), phases, sentence -> {});
      Contest described = Contest.of(tournament.describe(Shard.WHOLE));
      Map<String, String> ids = EntryMatcher.ofFile(contest, described, phases);
      Map<String, EntryConfig> entries = new LinkedHashMap<>();
      for (Side side : Side.values()) {
        String id = game.key().name(side);
        String name = Text.quoted(game.on(side).name());
        EntryConfig entry =
            tournament.entries().stream()
                .filter(each -> id.equals(ids.get(each.id())))
                .findFirst()
                .orElseThrow(
                    () ->
                        new InputException(
                            name + " is no longer entered, so its game cannot be played again."));
        described
            .entry(entry.id())
            .current()
            .differenceFrom(game.on(side).version())
            .ifPresent(
                aspect ->
                    notices.warn(
                        name
                            + " has changed since that game ("
                            + aspect
                            + "), and plays as it is now."));
        entries.put(id, entry);
      }
      return new RunPlan(
          RunRequest.of(tournament, Shard.WHOLE, scratch, RunRequest.Replays.NONE),
          tournament,
          contest,
          entries,
          ids,
          Set.of());
    }
  }

  private TournamentConfig tournament(TournamentReader reader, Contest contest) {
    Optional<Path> file = reader.tournamentFile();
    if (file.isPresent()) {
      return contest.manifest().conditions().tuning() == null
          ? settings.tournament(file.get())
          : TournamentConfig.of(TuneFile.read(file.get(), settings));
    }
    return reader
        .match()
        .orElseThrow(
            () ->
                new InputException(
                    folder
                        + " does not say how its engines are started. Run its command once more, which notes that and plays no game twice."))
        .tournament(settings);
  }

  private ScheduledGame scheduled(Contest contest, GameRecord game) {
    GameKey key = game.key();
    if (contest.manifest().conditions().tuning() == null) {
      return new ScheduledGame(key, game.attempt(), contest.manifest().opening(key.round()));
    }
    SpsaScheduler tuner = new SpsaScheduler(contest);
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.forEachResult(
          result -> {
            if (tuner.iteration(result.key()) < tuner.iteration(key)) {
              var unused = tuner.resumeWith(contest, result);
            }
          });
    }
    return tuner.game(key);
  }

  private static String comparison(GameRecord stored, GameRecord again) {
    int ply = Arrays.mismatch(stored.moves().toCharArray(), again.moves().toCharArray());
    String outcome =
        "It ended "
            + again.outcome().score()
            + " by "
            + again.outcome().termination().label()
            + ", winner: "
            + again.outcome().winner().label()
            + ". ";
    return outcome
        + (ply < 0
            ? "The moves were those of the stored game."
            : "The moves differ from the stored game's from ply " + (ply + 1) + " on.")
        + " The results are unchanged.";
  }

  /** A queue of one game. */
  private static final class SingleGame implements GameQueue {
    private final Queue<ScheduledGame> waiting = new ConcurrentLinkedQueue<>();
    private volatile @Nullable GameRecord result;

    SingleGame(ScheduledGame game) {
      waiting.add(game);
    }

    @Override
    public Optional<ScheduledGame> take(int slot) {
      return Optional.ofNullable(waiting.poll());
    }

    @Override
    public void finished(GameRecord game) {
      result = game;
    }

    @Override
    public void dropEntry(String id) {
      waiting.clear();
    }
  }
}
