package org.awale.referee.app.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.feedback.OpeningCover;
import org.awale.referee.tournament.json.PublicEvidence;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.shards.FactRenumbering;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/**
 * Writes the offline report for everybody's eyes. It renders a copy of the tournament that was made
 * without the names, so that nothing which the renderer comes to show can give one away.
 */
public final class PublicReport {
  /**
   * Games are stored in the order of the names, so they are shuffled, but only so many at a time.
   */
  private static final int MOST_REORDERED = 20_000;

  private static final String HIDDEN_REASON = "It is not public.";

  private final FactRenumbering renumbering;
  private final Contest anonymous;
  private final OpeningCover cover;
  private final Tally tally;
  private final HtmlReport report;
  private final List<GameRecord> waiting = new ArrayList<>();
  private @Nullable Instant firstDay;

  private PublicReport(Contest contest, Aliases aliases, Path file) {
    Map<String, String> ids =
        contest.manifest().ids().stream().collect(Collectors.toMap(id -> id, aliases::of));
    Manifest real = contest.manifest();
    List<StoredEntry> entries = new ArrayList<>();
    real.entries().forEach(entry -> entries.add(anonymous(entry, aliases.of(entry.id()))));
    // The order of entry is that of the names, except where it is a seeding or names the tested
    // one.
    if (!Formats.of(real).pairsByResults() && real.sprt() == null && real.shard().isWhole()) {
      entries.sort(Comparator.comparing(StoredEntry::id));
    }
    Manifest manifest =
        new Manifest(
            aliases.withoutNames(real.name(), Set.of()),
            real.conditions(),
            entries,
            real.rounds(),
            real.roundOpenings(),
            real.sprt(),
            real.shard());
    renumbering = new FactRenumbering(contest, Contest.of(manifest), ids);
    anonymous =
        new Contest(
            manifest,
            contest.pairings().stream().map(renumbering::pairing).toList(),
            renumbering.rulings().stream()
                .filter(ruling -> isShown(contest.subjectOf(ruling.decision())))
                .map(
                    ruling ->
                        new Ruling(
                            ruling.id(),
                            ruling.time(),
                            inOrderOfAliases(ruling.decision()),
                            HIDDEN_REASON))
                .toList());
    cover = new OpeningCover(contest);
    tally = new Tally(anonymous);
    report = new HtmlReport(file, anonymous);
  }

  public static void write(Path folder, Path file) {
    OutputFiles.requireHarmless(
        "--public", file, List.of(folder.resolve("tournament.db"), folder.resolve("report.html")));
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.atOneInstant(
          () -> {
            Contest contest = reader.contest();
            PublicReport copy =
                new PublicReport(contest, new Aliases(contest, CourseStore.read(reader)), file);
            reader.forEachGame(copy::add);
            copy.finish(file);
            return file;
          });
    }
  }

  private void add(GameRecord game) {
    GameRef ref = GameRef.of(game);
    if (renumbering.source().status(ref) != GameStatus.COUNTS) {
      return;
    }
    if (waiting.size() == MOST_REORDERED
        || (!waiting.isEmpty() && waiting.get(0).key().round() != game.key().round())) {
      passOn();
    }
    if (firstDay == null) {
      firstDay = game.startedAt().truncatedTo(ChronoUnit.DAYS);
    }
    // The time of day would give away the order of the names.
    waiting.add(
        PublicEvidence.withoutEngineOutput(
            game, renumbering.game(ref), firstDay.plusSeconds(ref.key().round())));
  }

  private void passOn() {
    waiting.sort(Comparator.comparing(game -> game.key().id()));
    for (GameRecord game : waiting) {
      tally.add(game);
      cover.shownPart(game).map(anonymous::ruled).ifPresent(report::add);
    }
    waiting.clear();
  }

  private void finish(Path file) {
    passOn();
    try {
      report.finish(tally.standings());
    } catch (IOException e) {
      throw OutputFiles.failure(file, e);
    }
  }

  private static boolean isShown(Decision decision) {
    return !(decision instanceof Decision.Rename || decision instanceof Decision.Adjust);
  }

  private static Decision inOrderOfAliases(Decision decision) {
    return decision instanceof Decision.Replay replay
        ? new Decision.Replay(
            replay.games().stream().sorted(Comparator.comparing(game -> game.key().id())).toList())
        : decision;
  }

  private static StoredEntry anonymous(StoredEntry entry, String alias) {
    return new StoredEntry(
        alias,
        alias,
        entry.kind(),
        entry.candidate(),
        entry.versions().stream()
            .map(
                version ->
                    new Version(
                        version.number(),
                        version.timeControl(),
                        Map.of("alias", alias + version.number())))
            .toList());
  }
}
