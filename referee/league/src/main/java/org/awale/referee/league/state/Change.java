package org.awale.referee.league.state;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.matchmaking.GamesInPlay;
import org.awale.referee.league.matchmaking.Match;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.HeldEdit;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.model.TeacherAction;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.store.LeagueWriter;

/**
 * What one command does to a league. Each step changes the next snapshot and notes the rows that go
 * with it, so the two cannot differ. Nobody sees either until the command has ended.
 */
public final class Change {

  private final long timeMs;
  private final List<Consumer<LeagueWriter>> writes = new ArrayList<>();
  private final SortedMap<Problem, String> problems;
  private LeagueConfig config;
  private LeagueFacts facts;
  private LeagueResults results;
  private LeagueRatings ratings;
  private GamesInPlay inPlay;
  private CheckTurns checks;
  private Extensions extensions;
  private Optional<HeldEdit> heldEdit;

  Change(LeagueSnapshot before, long timeMs) {
    this.timeMs = timeMs;
    config = before.config();
    facts = before.facts();
    results = before.results();
    ratings = before.ratings();
    inPlay = before.inPlay();
    checks = before.checks();
    extensions = before.extensions();
    problems = new TreeMap<>(before.problems());
    heldEdit = before.heldEdit();
  }

  /** Returns the league with the steps so far. */
  public LeagueSnapshot league() {
    return new LeagueSnapshot(
        config,
        facts,
        results,
        ratings,
        inPlay,
        checks,
        extensions,
        Collections.unmodifiableSortedMap(new TreeMap<>(problems)),
        heldEdit);
  }

  public LeagueFacts facts() {
    return facts;
  }

  public long timeMs() {
    return timeMs;
  }

  public void put(LeagueEntry entry) {
    put(List.of(entry), List.of());
  }

  public void put(List<LeagueEntry> entries, List<LeagueVersion> versions) {
    facts = facts.with(entries, versions);
    entries.forEach(entry -> store(writer -> writer.put(entry)));
    versions.forEach(version -> store(writer -> writer.put(version)));
  }

  public void add(Challenge challenge) {
    facts = facts.with(challenge);
    store(writer -> writer.add(challenge));
  }

  public void add(Extension extension) {
    store(writer -> writer.add(extension));
    follow(extensions.with(extension));
  }

  public void undo(Extension extension) {
    store(writer -> writer.undo(extension));
    follow(extensions.undoing(extension));
  }

  public void handOut(Match match) {
    inPlay = inPlay.plus(match.first().player(), match.second().player(), Match.GAMES);
  }

  /** Takes back the games that were handed out, after play has broken off. */
  public void abandonGames() {
    inPlay = GamesInPlay.NONE;
  }

  /** Adds a game with the end of each side's stderr, which is kept for students only. */
  public void add(GameRecord game, String southStderr, String northStderr) {
    LeagueVersion south = facts.version(game, Side.SOUTH);
    LeagueVersion north = facts.version(game, Side.NORTH);
    results = results.plus(game, south.player(), north.player());
    ratings = ratings.refined(results, south.player()).refined(results, north.player());
    inPlay = inPlay.plus(south.player(), north.player(), -1);
    LeagueWriter.GameSideRow southRow = row(south, southStderr);
    LeagueWriter.GameSideRow northRow = row(north, northStderr);
    store(writer -> writer.add(game, southRow, northRow));
  }

  /** Adopts ratings that were fitted to an earlier snapshot, and counts the games since. */
  public void adopt(LeagueRatings fitted) {
    ratings = fitted.caughtUp(facts, results);
  }

  public void set(LeagueConfig next) {
    config = next;
  }

  public void set(CheckTurns turns) {
    checks = turns;
  }

  public void hold(Optional<HeldEdit> edit) {
    heldEdit = edit;
  }

  public void noteProblem(Problem part, String text) {
    problems.put(part, text);
  }

  public void clearProblem(Problem part) {
    problems.remove(part);
  }

  /** Adds a line to the teacher's log of actions. */
  public void log(Staff by, String sentence) {
    store(writer -> writer.add(new TeacherAction(timeMs, by, sentence, null)));
  }

  /** Adds a line that ends with a deadline. */
  public void log(Staff by, String lead, Instant deadline) {
    store(writer -> writer.add(new TeacherAction(timeMs, by, lead, deadline.toString())));
  }

  /** Stores in the same commit what no snapshot holds, such as an upload's bytes. */
  public void store(Consumer<LeagueWriter> write) {
    writes.add(write);
  }

  void commit(LeagueWriter writer) {
    if (!writes.isEmpty()) {
      writer.together(() -> writes.forEach(write -> write.accept(writer)));
    }
  }

  private void follow(Extensions next) {
    extensions = next;
    put(
        facts.studentsEver().stream()
            .filter(entry -> entry.deadlineMs() != next.deadlineMsOf(entry.id()))
            .map(next::appliedTo)
            .toList(),
        List.of());
  }

  private LeagueWriter.GameSideRow row(LeagueVersion version, String stderr) {
    return new LeagueWriter.GameSideRow(
        version.player(), results.totals(version.player()), facts.isRung(version) ? "" : stderr);
  }
}
