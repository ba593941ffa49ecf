package org.awale.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Membership;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.GameFilter;

/**
 * Stores a made-up term of 200 students, 2,000 versions and a million games in a folder that is not
 * there yet, with a league's file for it, and times its ratings. Run it with the launcher's flags.
 */
public final class LeagueTerm {
  private static final int STUDENTS = 200;
  private static final int VERSIONS_EACH = 10;
  private static final int GAMES = 1_000_000;
  private static final int GAMES_BETWEEN_FITS = 10_000;
  private static final int PLIES = 100;

  private final MadeUpLeague league = new MadeUpLeague(1);
  private final List<MoveNote> notes = Collections.nCopies(PLIES, new MoveNote(12_345, 150, 6));
  private final LeagueWriter writer;

  private LeagueTerm(LeagueWriter writer) {
    this.writer = writer;
  }

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    if (!Files.exists(folder)) {
      write(Files.createDirectory(folder));
    }
    timeFits(folder);
  }

  private static void write(Path folder) throws IOException {
    try (FolderLock lock = FolderLock.take(folder);
        LeagueWriter writer = LeagueWriter.open(lock)) {
      new LeagueTerm(writer).store();
    }
    Files.writeString(
        folder.resolve("roster.csv"),
        IntStream.range(0, STUDENTS)
            .mapToObj(student -> "student" + student)
            .collect(Collectors.joining("\n", "name\n", "\n")));
    Files.writeString(
        folder.resolve("league.json"),
        "{\"roster\": \"roster.csv\", \"engines\": [{\"name\": \"rung0\", \"builtin\": \"random\"}]}");
  }

  private static void timeFits(Path folder) {
    try (LeagueReader reader = LeagueReader.open(folder)) {
      LeagueFacts facts = reader.facts();
      LeagueResults results = reader.results();
      long started = System.nanoTime();
      LeagueRatings ratings = LeagueRatings.NONE.refitted(facts, results);
      System.out.printf(
          "%,d games; the first fit takes %.2f s%n", results.games(), secondsSince(started));

      // What a command does in memory for a game, before it publishes the next snapshot.
      List<GameRecord> games = reader.latest(GameFilter.ALL, 0, GAMES_BETWEEN_FITS);
      started = System.nanoTime();
      for (GameRecord game : games) {
        int south = facts.version(game, Side.SOUTH).player();
        int north = facts.version(game, Side.NORTH).player();
        results = results.plus(game, south, north);
        ratings = ratings.refined(results, south).refined(results, north);
      }
      System.out.printf(
          "one more game takes %.3f ms%n", 1e3 * secondsSince(started) / games.size());

      started = System.nanoTime();
      ratings.refitted(facts, results);
      System.out.printf(
          "a refit after %,d more takes %.2f s%n", games.size(), secondsSince(started));
    }
  }

  private static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  private void store() {
    double[] elo = league.random.doubles(STUDENTS, 0, 1_500).toArray();
    for (int number = 1; number <= VERSIONS_EACH; number++) {
      for (int student = 0; student < STUDENTS; student++) {
        String id = "student" + student;
        elo[student] += league.random.nextGaussian(50, 80);
        LeagueVersion version =
            league.upload(
                LeagueEntry.of(id, false)
                    .with(
                        new LeagueEntry.Enrolment(
                            id,
                            "alias" + student,
                            "",
                            List.of(
                                new Membership(
                                    new Student(id, new Person(id, "", "", "")), 0, false)),
                            true)),
                elo[student]);
        writer.putUpload(version.player(), Starter.PYTHON.text().getBytes(UTF_8));
      }
      for (int games = 0; games < GAMES / VERSIONS_EACH; games += GAMES_BETWEEN_FITS) {
        writer.together(
            () ->
                IntStream.range(0, GAMES_BETWEEN_FITS / 2)
                    .forEach(pair -> league.nextPair().forEach(this::play)));
        league.refit();
      }
    }
    league.facts.entries().forEach(writer::put);
    league.facts.versions().forEach(writer::put);
  }

  /** The moves only give a game its usual size, and cannot be replayed. */
  private void play(ScheduledGame scheduled) {
    GameRecord result = league.play(scheduled.key(), scheduled.attempt());

    writer.add(
        new GameRecord(
                result.key(),
                result.start(),
                "Aa".repeat(PLIES / 2),
                result.outcome(),
                notes,
                List.of(),
                Instant.EPOCH,
                "")
            .filedAs(result.key(), result.attempt(), IdNames.UNKNOWN),
        row(result, Side.SOUTH),
        row(result, Side.NORTH));
  }

  private LeagueWriter.GameSideRow row(GameRecord game, Side side) {
    int player = league.facts.version(game, side).player();
    return new LeagueWriter.GameSideRow(player, league.results.totals(player), "");
  }
}
