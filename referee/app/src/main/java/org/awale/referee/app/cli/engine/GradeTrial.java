package org.awale.referee.app.cli.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Interruption;
import org.awale.referee.app.cli.terminal.Progress;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.grading.ExpectedGrade;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.run.TournamentRun;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;

/** Plays an engine against the rungs of a class's file, for the grade to expect. */
record GradeTrial(Path file, Specification settings) {
  private static final int ROUNDS = 20;
  private static final String OWN_NAME = "your engine";
  private static final List<Key<?>> CONDITIONS =
      List.of(
          Keys.RULES,
          Keys.TIME_CONTROL,
          Keys.MARGIN,
          Keys.STARTUP,
          Keys.MAX_MOVE,
          Keys.ADJUDICATION,
          Keys.OPTIONS,
          Keys.RESTART,
          Keys.LIMITS,
          Keys.ENGINES);

  /** Returns the exit status. */
  int run(ConnectableSource engine) throws InterruptedException {
    Specification ofClass =
        Wiring.SETTINGS.readPart(
            file,
            read -> {
              CONDITIONS.forEach(key -> copy(key, read));
              var unused = read.find(ClassSettings.GRADING);
              return read;
            });
    Grading grading =
        ofClass
            .find(ClassSettings.GRADING)
            .filter(given -> !given.rungs().isEmpty())
            .orElseThrow(
                () ->
                    new InputException(
                        file
                            + " gives no points for rungs in \"grading\", so only the whole class can tell a grade."));
    Stream<EntryConfig> rungs =
        settings.get(Keys.ENGINES).stream()
            .filter(rung -> grading.rungs().containsKey(rung.name()));
    settings.set(
        Keys.ENGINES,
        Stream.concat(Stream.of(EntryConfig.of(OWN_NAME, engine, settings)), rungs).toList());
    settings.set(Keys.NAME, "The grade to expect");
    settings.give(Keys.FORMAT, "--grade", "gauntlet");
    settings.set(Keys.CANDIDATES, List.of(OWN_NAME));
    settings.set(Keys.ROUNDS, ROUNDS);
    Optional<Standings> standings =
        play(TournamentConfig.of(settings).withSecret(new SecureRandom().nextLong()));
    standings.ifPresent(
        played -> System.out.print(text(played, grading, LeagueFile.gamesPerRungInFinal(ofClass))));
    return standings.isPresent() ? ExitStatus.DONE : ExitStatus.INTERRUPTED;
  }

  private <T> void copy(Key<T> key, Specification from) {
    if (!settings.has(key)) {
      from.find(key).ifPresent(value -> settings.set(key, value));
    }
  }

  private static Optional<Standings> play(TournamentConfig tournament) throws InterruptedException {
    try {
      Path folder = TempFolders.createForPrograms("awale-grade-");
      try (Interruption interruption = new Interruption(() -> {})) {
        try {
          return new TournamentRun(
                  RunRequest.of(tournament, Shard.WHOLE, folder, RunRequest.Replays.NONE),
                  new Phases() {},
                  new Exports(),
                  new Progress(System.err, any -> Optional.empty()),
                  interruption)
              .call();
        } finally {
          Folders.delete(folder);
        }
      }
    } catch (IOException e) {
      throw new RunFailure("cannot use the temporary folder: " + TextFiles.reason(e) + ".", e);
    }
  }

  private static String text(Standings standings, Grading grading, int gamesInFinal) {
    List<Standing> rows = standings.inOrderOfEntry();
    Standing own = rows.get(0);
    List<ExpectedGrade.Rung> rungs =
        rows.stream()
            .skip(1)
            .map(
                rung ->
                    new ExpectedGrade.Rung(
                        rung.name(),
                        standings.between(own, rung),
                        grading.rungs().getOrDefault(rung.name(), 0.0)))
            .toList();
    TextTable table = new TextTable(Set.of(0));
    table.add("Rung", "Games", "Score", "Points", "Of");
    rungs.forEach(
        rung ->
            table.add(
                rung.name(),
                rung.results().games(),
                Figures.percent(rung.results().share()),
                Figures.decimal(rung.points(), 1),
                Figures.points(rung.outOf())));
    ExpectedGrade grade = ExpectedGrade.of(rungs, gamesInFinal);
    int forfeits = own.conduct().forfeits().values().stream().mapToInt(Integer::intValue).sum();
    return table
        + "\nExpect %s of %s points: from %d to %d, 19 times in 20, on a machine as fast as this one.\n"
            .formatted(
                Figures.decimal(grade.points(), 1),
                Figures.points(grade.outOf()),
                (long) Math.floor(grade.low()),
                (long) Math.ceil(grade.high()))
        + (grading.rank() > 0
            ? "Your rank in the class gives up to " + Figures.points(grading.rank()) + " more.\n"
            : "")
        + (forfeits > 0
            ? "Your engine forfeited "
                + Text.count(forfeits, "game")
                + ". To see why, run this check without --grade.\n"
            : "")
        + own.conduct().sides().warning().map(gap -> "Your engine " + gap + "\n").orElse("");
  }
}
