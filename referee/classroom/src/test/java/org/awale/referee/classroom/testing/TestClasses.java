package org.awale.referee.classroom.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.run.ClassPhases;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.MemoryEngine;
import org.awale.referee.tournament.testing.TestTournament;

/**
 * Runs of a class that start no process: the submissions are read, and a {@link MemoryEngine} plays
 * for each.
 */
public final class TestClasses {
  /** A submission whose name begins so forfeits every game. */
  public static final String FORFEITS = "Femi";

  private static final Phases UNBUILT_AND_UNJUDGED =
      new ClassPhases() {
        /**
         * Only "engines" can be graded against, so a command stands for the engine in memory of
         * that style.
         */
        @Override
        public TournamentConfig beforePlanning(RunRequest request, Optional<Conditions> stored) {
          TournamentConfig planned = super.beforePlanning(request, stored);
          Field field = planned.field();
          return planned.seeding() != null
              ? planned
              : planned.withField(
                  new Field(
                      field.entries().stream().map(TestClasses::inMemory).toList(),
                      field.candidates(),
                      field.isolation()));
        }

        @Override
        public Map<String, Built> build(RunPlan plan, Confinement confinement, Notices notices) {
          return plan.toBuild().stream()
              .collect(
                  Collectors.toMap(
                      id -> id,
                      id ->
                          new Built(
                              new MemoryEngine(
                                      plan.contest().name(id).startsWith(FORFEITS)
                                          ? "null"
                                          : "good " + id)
                                  .connector(),
                              List.of())));
        }

        @Override
        public void afterPlay(
            Path folder,
            TournamentWriter writer,
            int slots,
            Notices notices,
            Cancellation cancellation) {}
      };

  private TestClasses() {}

  /** Returns a tournament of the submissions in the folder "entries". */
  public static TestTournament of(Path dir, String name) {
    return new TestTournament(
            dir,
            name,
            new SettingsReader(MemoryEngine.ENTRIES, new ClassSettings()),
            UNBUILT_AND_UNJUDGED,
            new Exports(Feedback::new))
        .set("submissions", "entries");
  }

  public static void handIn(TestTournament course, String... names) {
    Stream.of(names)
        .forEach(name -> course.write("entries/" + name + ".py", Starter.PYTHON.text()));
  }

  /** Returns six students, whose aliases are in the opposite order of their names. */
  public static TestTournament withOppositeAliases(Path dir) {
    TestTournament course = of(dir, "class").set("roster", "roster.csv");
    course.write(
        "roster.csv",
        "name,alias\nAma,zebra\nBea,yak\nChidi,wolf\nDara,vole\nEfua,urchin\nFemi,toad\n");
    handIn(course, "Ama", "Bea", "Chidi", "Dara", "Efua", FORFEITS);
    return course;
  }

  private static EntryConfig inMemory(EntryConfig entry) {
    return entry.source() instanceof CommandSource source
        ? new EntryConfig(
            entry.name(),
            new MemoryEngine(source.command().get(0)),
            entry.options(),
            entry.timeControl(),
            entry.handling())
        : entry;
  }
}
