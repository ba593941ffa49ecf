package org.awale.referee.tournament.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.KnockoutScheduler;
import org.awale.referee.tournament.schedule.Tie;
import org.awale.referee.tournament.standings.Standings;

/** A knockout's bracket for a terminal, with each entry's seed in brackets. */
public final class BracketText {
  private final Standings standings;
  private final Contest contest;
  private final Map<String, Integer> seeds;

  private BracketText(Standings standings) {
    this.standings = standings;
    this.contest = standings.contest();
    this.seeds = seeds(contest);
  }

  static String of(Standings standings) {
    return new BracketText(standings).text();
  }

  /** Returns "Round 2" of a Swiss, and for example "Round 2: semi-finals" of a knockout. */
  public static String stageName(Contest contest, int stage) {
    List<String> titles = Formats.of(contest.manifest()).stageTitles(contest);
    return "Round " + stage + (stage <= titles.size() ? ": " + titles.get(stage - 1) : "");
  }

  /** Returns the seed, from 1, of the entry with each id. */
  public static Map<String, Integer> seeds(Contest contest) {
    Map<String, Integer> seeds = new HashMap<>();
    contest.manifest().ids().forEach(id -> seeds.put(id, seeds.size() + 1));
    return seeds;
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    Map<Integer, List<Tie>> stages =
        standings.ties().stream()
            .collect(
                Collectors.groupingBy(
                    tie -> tie.pairing().stage(), TreeMap::new, Collectors.toList()));
    stages.forEach(
        (stage, ties) -> {
          TextTable table = new TextTable(Set.of(0, 2, 3));
          ties.stream()
              .filter(tie -> !tie.pairing().entries().isEmpty())
              .forEach(tie -> add(table, tie, ties.size() == 1));
          text.append(stageName(contest, stage)).append('\n').append(table.toString().indent(2));
        });
    standings.ties().stream()
        .filter(Tie::overruled)
        .findFirst()
        .ifPresent(
            tie ->
                text.append(
                        "* The next round was paired on an earlier result, and stands. `awale amend DIR --pair-again ")
                    .append(tie.pairing().stage() + 1)
                    .append("` pairs it anew.\n"));
    return text.append(
            "A level tie gets up to "
                + KnockoutScheduler.MOST_EXTRA_PAIRS
                + " extra pairs of games, and then goes to the higher seed.\n")
        .toString();
  }

  private void add(TextTable table, Tie tie, boolean isFinal) {
    List<String> names =
        tie.pairing().entries().stream()
            .map(
                id ->
                    "("
                        + seeds.get(id)
                        + ") "
                        + contest.name(id)
                        + (contest.isWithdrawn(id) ? " (withdrawn)" : ""))
            .toList();
    String score =
        tie.isUnplayed()
            ? ""
            : Figures.points(tie.firstHalfPoints() / 2.0)
                + "-"
                + Figures.points(tie.secondHalfPoints() / 2.0);
    table.add(names.get(0), score, names.size() == 2 ? names.get(1) : "", verdict(tie, isFinal));
  }

  private String verdict(Tie tie, boolean isFinal) {
    String winner = tie.winner();
    if (winner == null) {
      return tie.isUnplayed() ? "nobody goes on" : "not decided yet";
    }
    String wins = isFinal ? " wins the tournament" : " wins";
    return contest.name(winner)
        + switch (tie.verdict()) {
          case BYE -> isFinal ? wins : " has a bye";
          case WALKOVER -> wins + " by walkover";
          case EXTRA_PAIRS -> wins + " after extra pairs";
          case HIGHER_SEED -> wins + " as the higher seed";
          default -> wins;
        }
        + (tie.overruled() ? " *" : "");
  }
}
