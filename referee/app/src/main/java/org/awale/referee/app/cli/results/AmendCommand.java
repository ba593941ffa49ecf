package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.sheets.Grades;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.rulings.Amendment;
import org.awale.referee.tournament.rulings.Decisions;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.RulingText;
import org.awale.referee.tournament.text.StandingsText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale amend}. */
@Command(
    name = "amend",
    description =
        "Stores a ruling and rewrites the exports. With the folder alone, it lists the rulings.",
    sortOptions = false)
public final class AmendCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @ArgGroup private @Nullable Request request;

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      description =
          "Why. Spectators can read it, except that of an adjustment, which only its entry's feedback has.")
  private @Nullable String reason;

  /** The kinds of ruling, of which a command makes one. */
  static final class Request {
    @Option(
        names = "--withdraw",
        paramLabel = "NAME",
        description = "Take an entry and its games out of the standings. They stay stored.")
    @Nullable String withdraw;

    @Option(
        names = "--reinstate",
        paramLabel = "NAME",
        description = "Bring a withdrawn entry back, with its games.")
    @Nullable String reinstate;

    @Option(
        names = "--rename",
        arity = "2",
        paramLabel = "OLD NEW",
        hideParamSyntax = true,
        description = "Give an entry another name. Its games keep their ids.")
    @Nullable List<String> rename;

    @Option(
        names = "--replay",
        paramLabel = "GAME",
        description = "Set a game aside. The next run plays it again.")
    @Nullable String replay;

    @Option(
        names = "--award",
        arity = "2",
        paramLabel = "GAME south|north|draw",
        hideParamSyntax = true,
        description = "Have a game count with this result.")
    @Nullable List<String> award;

    @Option(
        names = "--adjust",
        arity = "2",
        paramLabel = "NAME POINTS",
        hideParamSyntax = true,
        description =
            "Add points to a grade, or take them off with a minus sign. It needs --reason.")
    @Nullable List<String> adjust;

    @Option(
        names = "--pair-again",
        paramLabel = "ROUND",
        description =
            "In a Swiss or a knockout, set aside the pairings from this round on. The next run makes them anew.")
    @Nullable Integer pairAgain;

    @Option(
        names = "--undo",
        paramLabel = "N",
        description = "Have it be as if ruling N had not been made. It stays in the list.")
    @Nullable Integer undo;

    Decision decide(Decisions decisions) {
      if (withdraw != null) {
        return decisions.withdraw(withdraw);
      }
      if (reinstate != null) {
        return decisions.reinstate(reinstate);
      }
      if (rename != null) {
        return decisions.rename(once(rename).get(0), rename.get(1));
      }
      if (adjust != null) {
        return decisions.adjust(once(adjust).get(0), adjust.get(1));
      }
      if (replay != null) {
        return decisions.replay(replay);
      }
      if (award != null) {
        return decisions.award(once(award).get(0), award.get(1));
      }
      return pairAgain != null
          ? decisions.pairAgain(pairAgain)
          : decisions.undo(Objects.requireNonNull(undo));
    }

    private static List<String> once(List<String> values) {
      if (values.size() > 2) {
        throw new InputException("one command makes one ruling. Run it again for the next.");
      }
      return values;
    }
  }

  @Override
  public Integer call() {
    if (request == null) {
      list();
    } else {
      // A folder without grades has none to adjust.
      if (request.adjust != null) {
        Grades.of(folder).requireGrading();
      }
      Standings standings =
          new Amendment(folder, Wiring.EXPORTS, Output::say)
              .rule(Objects.requireNonNullElse(reason, ""), request::decide);
      System.out.print(
          request.adjust == null ? StandingsText.of(standings) : Grades.of(folder).table());
    }
    return ExitStatus.DONE;
  }

  private void list() {
    if (reason != null) {
      throw new InputException(
          "--reason goes with a ruling, such as --withdraw NAME. See `awale amend --help`.");
    }
    try (GameQueries queries = new GameQueries(folder)) {
      Contest contest = queries.contest();
      System.out.print(
          contest.rulings().isEmpty()
              ? "No ruling has been made.\n"
              : RulingText.lines(contest, contest.rulings()));
    }
  }
}
