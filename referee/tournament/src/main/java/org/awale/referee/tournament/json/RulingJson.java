package org.awale.referee.tournament.json;

import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.text.RulingText;
import org.jspecify.annotations.Nullable;

/**
 * A ruling in {@code results.json} and on the pages.
 *
 * @param text what it decides, in words
 */
public record RulingJson(
    int number,
    String time,
    String kind,
    String text,
    String reason,
    boolean undone,
    @Flattened Subject subject) {

  /**
   * What a ruling is about.
   *
   * @param entries the names of the entries, or of those who played the games
   * @param games the ids of the games
   * @param undoes in an undo, the number of the ruling that it undoes
   * @param names in a renaming, the old name and the new one
   */
  public record Subject(
      List<String> entries, List<String> games, @Nullable Integer undoes, List<String> names) {}

  /** Returns all that spectators may read. */
  public static List<RulingJson> all(Contest contest) {
    return contest.publicRulings().stream().map(ruling -> of(contest, ruling)).toList();
  }

  public static List<Integer> numbers(Contest contest, List<Ruling> rulings) {
    return rulings.isEmpty()
        ? List.of()
        : rulings.stream().map(ruling -> contest.rulingNumber(ruling.id())).toList();
  }

  public static RulingJson of(Contest contest, Ruling ruling) {
    return new RulingJson(
        contest.rulingNumber(ruling.id()),
        ruling.time().truncatedTo(ChronoUnit.SECONDS).toString(),
        ruling.decision().kind(),
        RulingText.decision(contest, ruling.decision()),
        ruling.reason(),
        contest.isUndone(ruling),
        subject(contest, ruling.decision()));
  }

  private static Subject subject(Contest contest, Decision decision) {
    List<GameKey> games =
        decision instanceof Decision.OnGames onGames
            ? onGames.games().stream().map(GameRef::key).toList()
            : List.of();
    Stream<String> entries =
        games.stream().flatMap(key -> Stream.of(key.south(), key.north())).distinct();
    if (decision instanceof Decision.OnEntry onEntry) {
      entries = Stream.of(onEntry.entry());
    } else if (decision instanceof Decision.Adjust adjust) {
      entries = Stream.of(adjust.entry());
    }
    return new Subject(
        entries.map(contest::name).toList(),
        games.stream().map(GameKey::id).toList(),
        decision instanceof Decision.Undo undo
            ? (Integer) contest.rulingNumber(undo.ruling())
            : null,
        decision instanceof Decision.Rename rename
            ? List.of(rename.from(), rename.to())
            : List.of());
  }
}
