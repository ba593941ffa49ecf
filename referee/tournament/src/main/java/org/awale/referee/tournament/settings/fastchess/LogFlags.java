package org.awale.referee.tournament.settings.fastchess;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.settings.match.MatchSettings;

/** Adds the files of {@code -pgnout} and {@code -epdout} to a match. */
record LogFlags(MatchSettings match, String site) {
  void addGames(Flag flag) {
    JsonValue terms = fileTerms(flag);
    for (String key :
        List.of("seldepth", "nps", "hashfull", "tbhits", "timeleft", "latency", "match_line")) {
      if (terms.get(key).filter(value -> !value.text().equals("false")).isPresent()) {
        throw Unsupported.refusal(
            "-pgnout " + key,
            "a move's comment has its score, depth and time, and on request its nodes and pv");
      }
    }
    terms.withKeys(
        List.of(
            "file",
            "append",
            "nodes",
            "pv",
            "min",
            "notation",
            "fi",
            "seldepth",
            "nps",
            "hashfull",
            "tbhits",
            "timeleft",
            "latency"));
    Stream.of("nodes", "pv")
        .filter(terms::isOn)
        .map(SearchDetail::parse)
        .forEach(detail -> match.settings.add(Keys.RECORD, detail));
    match.logs.add(
        log(
            terms,
            terms.isOn("min") ? GameLog.Content.OGN_WITHOUT_COMMENTS : GameLog.Content.OGN,
            "games.ogn"));
  }

  void addLastPositions(Flag flag) {
    match.logs.add(
        log(
            fileTerms(flag).withKeys(List.of("file", "append")),
            GameLog.Content.LAST_FEN,
            "games.fen"));
  }

  /** cutechess writes the file first and bare, and then bare words for what is on. */
  private static JsonValue fileTerms(Flag flag) {
    return JsonValue.ofTerms(
        flag.name(),
        IntStream.range(0, flag.words().size())
            .mapToObj(
                i -> {
                  String word = flag.words().get(i);
                  if (word.contains("=")) {
                    return word;
                  }
                  return i == 0 ? "file=" + word : word + "=true";
                })
            .toList());
  }

  private GameLog log(JsonValue terms, GameLog.Content content, String usualFile) {
    return new GameLog(
        Path.of(terms.get("file").map(JsonValue::text).orElse(usualFile)),
        content,
        terms.get("append").map(JsonValue::flag).orElse(true),
        site);
  }
}
