package org.awale.referee.league;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.export.LeagueExports;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.testing.Manifests;

/** A league whose threads are stopped. The test sets its time, and gives its checks and results. */
public final class PausedLeague extends Clock implements AutoCloseable {
  public static final String AMA = "Ama Owusu";
  public static final String LENA = "Lena Novak";

  public final List<String> said = new ArrayList<>();
  private final Path dir;
  private volatile Instant now = Instant.parse("2027-03-01T12:00:00Z");
  private League league;

  /** Takes further members of the league's file, each with a comma after it. */
  public PausedLeague(Path dir, String keys) throws IOException {
    this.dir = dir;
    if (!Files.exists(dir.resolve("roster.csv"))) {
      Files.writeString(dir.resolve("roster.csv"), "name\n" + AMA + "\n" + LENA + "\n");
    }
    Files.writeString(
        dir.resolve("league.json"),
        "{"
            + keys
            + """
            "roster": "roster.csv", "sandbox": "off", "engines": [{"name": "random", "builtin": "random"}]}
            """);
    open();
  }

  void restart() {
    close();
    open();
  }

  void setTime(String time) {
    now = Instant.parse(time);
  }

  League league() {
    return league;
  }

  StudentService students() {
    return league.students();
  }

  String secret(String name) throws IOException {
    return Files.readAllLines(dir.resolve("out/links.csv")).stream()
        .filter(line -> line.startsWith(name))
        .findFirst()
        .orElseThrow()
        .replaceFirst(".*#(\\w+).*", "$1");
  }

  JsonObject page(String name) throws IOException {
    return JsonParser.parseString(students().page(secret(name))).getAsJsonObject();
  }

  public LeagueVersion upload(String name, String text) throws IOException {
    return upload(name, students().admit(secret(name)), text);
  }

  public LeagueVersion upload(String name, StudentService.Admission admission, String text)
      throws IOException {
    Path file = Files.writeString(dir.resolve("engine.py"), text);
    int number = students().upload(secret(name), admission, Map.of("engine.py", file)).version();
    return facts().version(admission.entry(), number);
  }

  public LeagueVersion check(LeagueVersion version, boolean passes) {
    students().uploads.finish(version.player(), passes, "the report of " + version.number());
    return version;
  }

  /** Counts games against the rung, in which the version is South. */
  void play(LeagueVersion version, Winner winner, int games) {
    play(version, facts().version(0), winner, games);
  }

  void play(LeagueVersion south, LeagueVersion north, Winner winner, int games) {
    GameKey key = new GameKey(1, south.entry(), north.entry());
    GameRecord game =
        Manifests.game(key, winner, "")
            .filedAs(key, new Attempt(south.number(), north.number(), ""), IdNames.UNKNOWN);
    for (int each = 0; each < games; each++) {
      facts().put(south.player(), facts().totals(south.player()).plus(game, Side.SOUTH));
      facts().put(north.player(), facts().totals(north.player()).plus(game, Side.NORTH));
      facts().ratings().add(south.player(), north.player(), winner);
    }
    facts().ratings().refit();
  }

  LeagueFacts facts() {
    return students().state.facts;
  }

  public Path writeFinal() {
    said.clear();
    return LeagueExports.writeFinal(dir.resolve("league.json"), dir.resolve("out"), now, said::add);
  }

  @Override
  public Instant instant() {
    return now;
  }

  @Override
  public ZoneId getZone() {
    return ZoneOffset.UTC;
  }

  @Override
  public Clock withZone(ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    league.close();
  }

  private void open() {
    league =
        League.open(
            LeagueFile.read(dir.resolve("league.json")), dir.resolve("out"), this, line -> {});
    league.start("http://localhost/", 0, new GameObserver() {});
    league.stopWork();
  }
}
