package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.engine.cli.Tools.assertRefused;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.engine.cli.EngineJar.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ToolsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "perft 6 --rules abapa,seedsPerPit=6 | Nodes searched: 36386",
        "openings --count 2 --nodes 100 --plies 2 --margin 900 --rules awari,seedsPerPit=6 | --rules awari,seedsPerPit=6"
      })
  void takesHouseRules(String command, String output) {
    assertThat(Tools.run(command.split(" ", -1)))
        .satisfies(
            result -> assertThat(result.output()).contains(output),
            result -> assertThat(result.status()).isZero());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tablebase --rules awari | only for awale and abapa",
        "book --rules awale,seedsPerPit=3 | only for awale and abapa",
        "selfplay --rules abapa,maxPlies=200 | only for awale and abapa",
        "perft 1 --rules abapa,fewSeeds=13 | from 0 to 12",
        "openings --plies 4 --rules awale,maxPlies=4 | only 0 openings"
      })
  void refusesRulesThatItCannotUse(String command, String cause) {
    assertRefused(Tools.run(command.split(" ", -1)), cause);
  }

  @Test
  void explainsAPositionOfARecordedGame(@TempDir Path folder) throws Exception {
    String games =
        Files.writeString(
                folder.resolve("games.ogn"), "1. A * [Variant \"Oware Abapa\"] 1. F f 2. B *")
            .toString();
    assertThat(explain(games, "--game", "2", "--ply", "2", "--depth", "1").output())
        .contains("Fen: 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
    assertRefused(explain("--ogn", games, "--ply", "2"), "--ply");
    assertRefused(explain("Ff", "--game", "2"), "need a file of games");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1. F f 2. F *                                 | games, game 1: move 3, 'F', is not legal",
        "[FEN \"4-4\"] *                               | games, game 1: ",
        "[Round \"1\"] [Round \"2\"] 1. F *            | the tag Round twice",
        "[FEN \"0-0-0-0-0-1-1-0-0-0-4-0-23-19-S\"] F * | add --ply N, with N below 1."
      })
  void saysWhatKeepsItFromExplainingAFile(String text, String message, @TempDir Path folder)
      throws Exception {
    Path file = Files.writeString(folder.resolve("games"), text);
    assertThat(explain(file.toString()).output()).contains(message);
  }

  @Test
  @Tag("full")
  void goesOnFromEitherShippedNetworkWithNoFileOfIt(@TempDir Path folder) {
    String games = folder.resolve("1.games").toString();
    Tools.run(
        "selfplay", "--network", "builtin:levels", "--depth", "2", "--games", "5", "--out", games);
    assertThat(Tools.run("selfplay", "--depth", "2", "--games", "9", "--out", games).output())
        .contains("holds 9 games");
    String network = folder.resolve("1.net").toString();
    assertThat(
            Tools.run("train", games, "--from", "builtin:awale", "--epochs", "1", "--out", network)
                .output())
        .contains("mean error");
    assertRefused(
        Tools.run("train", games, "--from", "builtin:levels", "--patterns", "--out", network),
        "network of pairs");
  }

  @Test
  void benchSearchesAlikeEachTime() {
    List<String> first = Tools.run("bench", "--nodes", "5000").output().lines().toList();
    assertThat(first.get(3)).matches("Nodes/second: \\d+");
    assertThat(Tools.run("bench", "--nodes", "5000").output().lines())
        .startsWith(first.get(0), first.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "perft 4 --no-bulk, Nodes searched: 1014",
    "explain 2-0-0-0-0-1-1-0-3-0-0-0-23-18-S --moves Fc --no-cached-tables, decided at ply 1 (F)",
    "explain Ff --depth 2 --no-cached-tables, Fen: 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S"
  })
  void runsATool(String arguments, String expected) {
    Result result = Tools.run(arguments.split(" ", -1));
    assertThat(result.status()).isZero();
    assertThat(result.output()).contains(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "--rules kalah, --rules",
    "--token sesame, --listen",
    "--listen 70000, 65535",
    "--websocket ws://localhost:7070, --websocket needs [HOST:]PORT",
    "--listen 0 --allow-origin http://localhost:8000, needs --websocket",
    "--websocket 0 --allow-origin *, Name each site",
    "--rules abapa perft 1, after the word perft",
    "perft 3 --fen 4-4, 15 fields"
  })
  void refusesBadUsage(String arguments, String cause) {
    assertRefused(Tools.run(arguments.split(" ", -1)), cause);
  }

  private static Result explain(String... arguments) {
    return Tools.run(
        Stream.concat(Stream.of("explain", Main.NO_CACHED_TABLES), Stream.of(arguments))
            .toArray(String[]::new));
  }
}
