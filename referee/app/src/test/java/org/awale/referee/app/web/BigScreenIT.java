package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The live boards and the standings on a projector. */
@Tag("full")
class BigScreenIT {
  private static final String OUTSIDE =
      """
      const inside = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1
          && box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
      const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
      const box = e => e.getBoundingClientRect();
      return [...document.querySelectorAll('.live .table > *, .leaders li')]
          .filter(e => !inside(box(e), screen) || !inside(box(e), box(e.parentElement))).map(e => e.className)
      """;

  /** Never moves, so each game stays on the screen. */
  private static final String PONDERER =
      """
      while read -r line; do case $line in
        uci) echo uciok ;;
        isready) echo readyok ;;
      esac; done
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 15, 31})
  void allBoardsFitBesideTheStandings(int games) throws IOException {
    Files.writeString(folder.resolve("ponderer.sh"), PONDERER);
    String entries =
        IntStream.rangeClosed(1, 2 * games)
            .mapToObj(
                n ->
                    "{\"name\": \"Student number "
                        + n
                        + "\", \"command\": [\"sh\", \"ponderer.sh\"]}")
            .collect(Collectors.joining(","));
    Files.writeString(
        folder.resolve("t.json"),
        "{\"timeControl\": \"600+0\", \"concurrency\": "
            + games
            + ", \"engines\": ["
            + entries
            + "]}");
    try (Browser browser = new Browser(folder);
        Served run = new Served(folder, "run", "t.json", "--web", "0")) {
      browser.projector();
      browser.open(run.url() + "#/live");
      eventually().until(() -> browser.texts(".live .board").size() == games);

      eventually().untilAsserted(() -> assertThat((List<?>) browser.script(OUTSIDE)).isEmpty());
      assertThat(browser.texts(".leaders li")).hasSizeGreaterThanOrEqualTo(Math.min(2 * games, 24));
      assertThat(browser.script("return document.documentElement.scrollHeight")).isEqualTo(1080L);
      assertThat((Long) browser.script("return document.querySelector('.board').clientWidth"))
          .isGreaterThan(200);
      assertThat(Visitor.legibleNames(browser, ".leaders"))
          .allMatch(name -> name.matches("Student number \\d+"));
      assertThat(browser.seriousViolations()).isEmpty();
    }
  }

  @Test
  void aRunningTestShowsItsLlr() throws IOException {
    // Equal engines and narrow bounds keep it undecided.
    String test =
        "match builtin:random builtin:random --tc depth=1 --sprt 0,1 --rounds 20000 --concurrency 1 --web 0";
    try (Browser browser = new Browser(folder);
        Served run = new Served(folder, test.split(" "))) {
      browser.projector();
      browser.open(run.url() + "#/live");

      eventually()
          .until(() -> browser.texts(".projector .figures").get(0).matches(".*Pairs[1-9].*"));
      assertThat(browser.texts(".figures").get(0))
          .containsPattern("Undecided.*LLR[+−]?\\d\\.\\d\\dBounds−2.94, \\+2.94");
      assertThat(List.of(".figures", ".chart")).allMatch(browser::isInView);
      assertThat(browser.texts(".medal")).isEmpty();
      assertThat(browser.seriousViolations()).isEmpty();
    }
  }

  @Test
  void aKnockoutsBoardNamesItsRoundAsTheBracketDoes() throws IOException {
    Files.writeString(folder.resolve("ponderer.sh"), PONDERER);
    Files.writeString(
        folder.resolve("t.json"),
        """
        {"format": "knockout", "timeControl": "600+0", "rounds": 1, "engines": [
          {"name": "ann", "command": ["sh", "ponderer.sh"]},
          {"name": "bob", "builtin": "greedy"}, {"name": "cy", "builtin": "random"}]}
        """);
    try (Browser browser = new Browser(folder);
        Served run = new Served(folder, "run", "t.json", "--web", "0")) {
      browser.open(run.url() + "#/live");

      browser.awaitText(".caption", "Round 2: final · move");
      browser.awaitText(".leaders", "annFinal");
      assertThat(browser.texts(".medal")).isEmpty();
    }
  }
}
