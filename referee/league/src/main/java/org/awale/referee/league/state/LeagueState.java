package org.awale.referee.league.state;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.league.matchmaking.LeagueScheduler;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.Openings;

/**
 * What the parts of a running league share. Its monitor guards the facts, the scheduler and the
 * writer, and is notified of each change. A change is committed before the facts show it.
 */
public final class LeagueState {
  private static final String EXTENSION = "deadline for everybody";

  public final LeagueConfig config;
  public final LeagueFacts facts;
  public final LeagueWriter writer;
  public final LeagueReader reader;
  public final LeagueScheduler scheduler;
  public final Clock clock;

  private final Notices notices;

  /**
   * What is wrong with the machine or the roster now, for the teacher, by the part that found it.
   */
  private final Map<String, String> problems = new TreeMap<>();

  private long revision;

  /** The latest deadline that the teacher has given everybody, or 0. */
  private long extensionMs;

  public LeagueState(
      LeagueConfig config, LeagueWriter writer, LeagueReader reader, Clock clock, Notices notices) {
    this.config = config;
    this.writer = writer;
    this.reader = reader;
    this.clock = clock;
    this.notices = notices;
    extensionMs = reader.setting(EXTENSION).map(Long::parseLong).orElse(0L);
    facts = reader.facts();
    facts.ratings().refit();
    Openings all = config.games().openings();
    List<Opening> openings = all.draw(all.list().size(), config.games().conditions().seed());
    scheduler =
        new LeagueScheduler(
            facts,
            round -> openings.get((round - 1) % openings.size()),
            config.eloMargin(),
            reader.lastRound());
  }

  public synchronized void save(
      List<LeagueEntry> entries, List<LeagueVersion> versions, Runnable otherWrites) {
    writer.together(
        () -> {
          entries.forEach(writer::put);
          versions.forEach(writer::put);
          otherWrites.run();
        });
    entries.forEach(facts::put);
    versions.forEach(facts::put);
    changed();
  }

  public void save(List<LeagueEntry> entries, List<LeagueVersion> versions) {
    save(entries, versions, () -> {});
  }

  /** Returns the file's deadline, or a later one that the teacher has given everybody. */
  public synchronized Optional<Instant> classDeadline() {
    return Optional.ofNullable(config.deadline())
        .map(usual -> Deadlines.asTyped(Deadlines.later(usual, Instant.ofEpochMilli(extensionMs))));
  }

  /** Moves the deadline of the class, and that of each student whose own is earlier. */
  public synchronized void extendForAll(Instant deadline, Runnable otherWrites) {
    long laterMs = Math.max(extensionMs, deadline.toEpochMilli());
    save(
        facts.students().stream().map(entry -> entry.extendedTo(deadline.toEpochMilli())).toList(),
        List.of(),
        () -> {
          writer.putSetting(EXTENSION, String.valueOf(laterMs));
          otherWrites.run();
        });
    extensionMs = laterMs;
  }

  /** Gives one who joins the roster what the class was given before. */
  public synchronized LeagueEntry withClassExtension(LeagueEntry entry) {
    return entry.extendedTo(extensionMs);
  }

  public synchronized void changed() {
    revision++;
    notifyAll();
  }

  public synchronized long revision() {
    return revision;
  }

  /** Tells the terminal too, but only once for as long as it lasts. */
  public synchronized void noteProblem(String part, String problem) {
    if (!problem.equals(problems.put(part, problem))) {
      notices.warn(problem);
    }
  }

  public synchronized void clearProblem(String part) {
    if (problems.remove(part) != null) {
      changed();
    }
  }

  public synchronized List<String> problems() {
    return List.copyOf(problems.values());
  }
}
