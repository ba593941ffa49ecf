package org.awale.referee.league.roster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.state.LeagueRefusal;

/** Puts the questions of one match to the answers that the teacher has given so far. */
final class RosterAnswers {
  private final Map<String, String> given;
  private final List<RosterQuestion> asked = new ArrayList<>();
  private final Map<Object, String> takenBy = new HashMap<>();
  private boolean complete = true;

  /** The given answers are keyed by the ids of their questions. */
  RosterAnswers(Map<String, String> given) {
    this.given = given;
  }

  /** Returns the candidate that the teacher has chosen, if any. */
  <T> Optional<T> ask(RosterQuestion question, List<T> candidates, Function<T, String> id) {
    asked.add(question);
    String answer = given.getOrDefault(question.id(), "");
    Optional<T> chosen =
        candidates.stream().filter(each -> id.apply(each).equals(answer)).findAny();
    complete &= chosen.isPresent() || answer.equals(RosterQuestion.NONE);
    String rival = chosen.map(candidate -> takenBy.put(candidate, question.name())).orElse(null);
    if (rival != null) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.INVALID,
          rival
              + " and "
              + question.name()
              + " cannot have the same answer. Change one of the two.");
    }
    return chosen;
  }

  List<RosterQuestion> asked() {
    return List.copyOf(asked);
  }

  boolean areComplete() {
    return complete;
  }
}
