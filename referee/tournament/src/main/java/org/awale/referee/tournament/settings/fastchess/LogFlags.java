package org.awale.referee.tournament.settings.fastchess;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.tournament.settings.KeyValues;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.settings.match.MatchSettings;

/** Adds the files of {@code -pgnout} and {@code -epdout} to a match. */
record LogFlags(MatchSettings match, String site) {
  void addGames(Flag flag) {
    KeyValues terms = fileTerms(flag);
    for (String key :
        List.of("seldepth", "nps", "hashfull", "tbhits", "timeleft", "latency", "match_line")) {
      if (terms.text(key).filter(value -> !value.equals("false")).isPresent()) {
        throw Unsupported.refusal(
            "-pgnout " + key,
            "a move's comment has its score, depth and time, and on request its nodes and pv");
      }
    }
    terms.withKeys(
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
        "latency");
    Stream.of("nodes", "pv")
        .filter(key -> terms.flag(key, false))
        .map(SearchDetail::parse)
        .forEach(detail -> match.settings.add(Keys.RECORD, detail));
    match.logs.add(
        log(
            terms,
            terms.flag("min", false) ? GameLog.Content.OGN_WITHOUT_COMMENTS : GameLog.Content.OGN,
            "games.ogn"));
  }

  void addLastPositions(Flag flag) {
    match.logs.add(
        log(fileTerms(flag).withKeys("file", "append"), GameLog.Content.LAST_FEN, "games.fen"));
  }

  /** cutechess writes the file first and bare, and then bare words for what is on. */
  private static KeyValues fileTerms(Flag flag) {
    return new KeyValues(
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

  private GameLog log(KeyValues terms, GameLog.Content content, String usualFile) {
    return new GameLog(
        Path.of(terms.text("file").orElse(usualFile)), content, terms.flag("append", true), site);
  }
}
