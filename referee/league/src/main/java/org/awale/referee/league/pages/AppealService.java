package org.awale.referee.league.pages;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.finals.FinalField;
import org.awale.referee.league.finals.FinalResults;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RulingJson;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.rulings.Decisions;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.text.GameText;

/**
 * How the staff look into one entry's final, and rule on it. Each method takes the secret of their
 * link.
 */
public record AppealService(FinalService finals) {
  private static final int MOST_GAMES = 5_000;

  /** All that the final has on an entry. */
  record CaseJson(
      String feedback, List<GameJson.Row> games, String name, List<RulingJson> rulings) {}

  public String caseOf(String secret, String id) {
    finals.links().staff(secret);
    return finals.whenPlayed(
        played -> {
          FinalField.Entered entry = entered(played, id);
          finals.results().export();
          String feedback = finals.results().feedbackOf(played, entry);
          if (!played.has(entry)) {
            return Json.text(new CaseJson(feedback, List.of(), entry.name(), List.of()));
          }
          Contest contest = played.contest();
          String name = contest.name(entry.idInFinal());
          return Json.text(
              new CaseJson(
                  feedback,
                  games(entry, contest),
                  name,
                  contest.rulings().stream()
                      .map(ruling -> RulingJson.of(contest, ruling))
                      .filter(ruling -> ruling.subject().entries().contains(name))
                      .toList()));
        });
  }

  /** Returns a game as {@code awale show} prints it. */
  public String game(String secret, String id) {
    finals.links().staff(secret);
    return finals.whenPlayed(
        played -> {
          try (GameQueries games = new GameQueries(finals.results().folder())) {
            GameQueries.Found found = games.require(id);
            return Json.text(Map.of("text", GameText.of(found.contest(), found.current())));
          }
        });
  }

  public void adjust(String secret, String id, String points, String reason) {
    rule(
        secret,
        reason,
        (played, decisions) -> {
          played.grades().requireGrading();
          FinalField.Entered entry = entered(played, id);
          if (!played.has(entry)) {
            throw new InputException(
                entry.name() + " has handed in nothing, and so has no points to adjust.");
          }
          return decisions.adjust(played.contest().name(entry.idInFinal()), points);
        });
  }

  /**
   * Awards a game to {@code south} or {@code north}, makes it a {@code draw}, or has it played
   * {@code again}.
   */
  public void ruleOnGame(String secret, String game, String result, String reason) {
    boolean isReplay = result.equals("again");
    Staff by =
        rule(
            secret,
            reason,
            (played, decisions) ->
                isReplay ? decisions.replay(game) : decisions.award(game, result));
    if (isReplay) {
      finals.runner().request(by);
    }
  }

  public void undo(String secret, int ruling) {
    rule(secret, "", (played, decisions) -> decisions.undo(ruling));
  }

  private Staff rule(
      String secret, String reason, BiFunction<FinalResults.Played, Decisions, Decision> request) {
    Staff by = finals.links().staff(secret);
    String made =
        finals.whenPlayed(
            played -> finals.results().rule(reason, decisions -> request.apply(played, decisions)));
    finals.state().run(change -> change.log(by, made));
    return by;
  }

  private List<GameJson.Row> games(FinalField.Entered entry, Contest contest) {
    return TournamentReader.read(
            finals.results().folder(),
            reader ->
                reader.latest(
                    new GameFilter(entry.idInFinal(), null, false, Set.of()), 0, MOST_GAMES))
        .orElse(List.of())
        .stream()
        .map(game -> GameJson.row(contest, contest.ruled(game)))
        .sorted(Comparator.comparingInt(row -> row.pairing().round()))
        .toList();
  }

  private static FinalField.Entered entered(FinalResults.Played played, String id) {
    return played.field().entries().stream()
        .filter(entry -> entry.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new LeagueRefusal(
                    LeagueRefusal.Kind.NOT_FOUND,
                    "The final has no entry " + Text.quoted(id) + "."));
  }
}
