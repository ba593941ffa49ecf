package org.awale.referee.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.league.finals.FinalFiles;
import org.awale.referee.league.finals.FinalSettings;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.pages.LeagueStandings;
import org.awale.referee.league.pages.PublicPages;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.pages.TeacherService;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.testing.Manifests;

/**
 * A league whose threads are not started. The test sets its time, and gives its checks and results.
 */
public final class PausedLeague extends Clock implements AutoCloseable {
  public static final String AMA = "Ama Owusu";
  public static final String LENA = "Lena Novak";

  public final List<String> said = new CopyOnWriteArrayList<>();
  private final AtomicInteger rounds = new AtomicInteger(1_000);
  private final Path dir;
  private volatile Instant now = Instant.parse("2027-03-01T12:00:00Z");
  private League league;

  /** Takes further members of the league's file, each with a comma after it. */
  public PausedLeague(Path dir, String keys) throws IOException {
    this.dir = dir;
    if (!Files.exists(dir.resolve("roster.csv"))) {
      Files.writeString(dir.resolve("roster.csv"), "name\n" + AMA + "\n" + LENA + "\n");
    }
    JsonObject file =
        JsonParser.parseString("{" + keys + "\"roster\": \"roster.csv\", \"sandbox\": \"off\"}")
            .getAsJsonObject();
    if (!file.has("engines")) {
      file.add(
          "engines", JsonParser.parseString("[{\"name\": \"random\", \"builtin\": \"random\"}]"));
    }
    Files.writeString(dir.resolve("league.json"), file.toString());
    open();
  }

  void restart() {
    close();
    open();
  }

  void setTime(String time) {
    now = Instant.parse(time);
  }

  TeacherService teacher() {
    return league.teacher();
  }

  PublicPages publicPages() {
    return league.publicPages();
  }

  LeagueState state() {
    return league.state();
  }

  UploadQueue uploads() {
    return league.uploads();
  }

  League league() {
    return league;
  }

  StudentService students() {
    return league.students();
  }

  /** Saves the roster, and lets the league notice. */
  void editRoster(String roster) throws IOException {
    Files.writeString(dir.resolve("roster.csv"), roster);
    league.tidyUp();
    league.tidyUp();
  }

  /** Returns the secrets in {@code links.csv}, by the names there. */
  Map<String, String> secrets() throws IOException {
    return LeagueWithoutGames.secretsIn(dir.resolve("out")).stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  String secret(String name) throws IOException {
    return Files.readAllLines(dir.resolve("out/links.csv")).stream()
        .filter(line -> line.startsWith(name))
        .findFirst()
        .orElseThrow()
        .replaceFirst(".*#(\\w+).*", "$1");
  }

  String teacherSecret() throws IOException {
    return Files.readString(dir.resolve("out/teacher-link.txt")).strip().replaceFirst(".*#", "");
  }

  JsonObject teacherPage() throws IOException {
    return json(teacher().page(teacherSecret()));
  }

  /** Returns a student's row on the teacher's page. */
  JsonObject entry(String name) throws IOException {
    return objects(teacherPage(), "entries").stream()
        .filter(entry -> entry.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the sentence on what has become of an upload. */
  String outcome(String name, int version) throws IOException {
    return json(students().version(secret(name), version)).get("outcome").getAsString();
  }

  TournamentJson standings() {
    return LeagueStandings.of(state());
  }

  static JsonObject json(String text) {
    return JsonParser.parseString(text).getAsJsonObject();
  }

  static List<JsonObject> objects(JsonObject json, String key) {
    return json.getAsJsonArray(key).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  /** Checks that a request is refused in some way, and returns the reason. */
  static String refusal(LeagueRefusal.Kind kind, ThrowingCallable request) {
    LeagueRefusal refusal = catchThrowableOfType(LeagueRefusal.class, request);
    assertThat(refusal).extracting(LeagueRefusal::kind).isEqualTo(kind);
    return String.valueOf(refusal.getMessage());
  }

  JsonObject page(String name) throws IOException {
    return json(students().page(secret(name)));
  }

  public LeagueVersion upload(String name, String text) throws IOException {
    return upload(name, students().admit(secret(name)), text);
  }

  public LeagueVersion upload(String name, StudentService.Admission admission, String text)
      throws IOException {
    Path file = Files.writeString(dir.resolve("upload of " + admission.entry()), text);
    int number = students().upload(secret(name), admission, Map.of("engine.py", file)).version();
    return facts().version(admission.entry(), number);
  }

  /** Uploads files by their names, really builds and checks them, and returns the answer. */
  String submit(String name, Map<String, String> texts) throws IOException {
    Map<String, Path> files = new HashMap<>();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      files.put(
          text.getKey(), Files.writeString(dir.resolve("sent " + files.size()), text.getValue()));
    }
    StudentService.Receipt receipt =
        students().upload(secret(name), students().admit(secret(name)), files);
    league.checker().check(uploads().startNext().orElseThrow());
    return receipt.answer().getNow(said.toString());
  }

  public LeagueVersion check(LeagueVersion version, boolean passes) {
    uploads()
        .finish(
            version.player(),
            passes,
            new CheckReport(List.of("the report of " + version.number()), List.of()));
    return version;
  }

  /** Counts games against the rung, in which the version is South. */
  void play(LeagueVersion version, Winner winner, int games) {
    play(version, facts().version(0), winner, games);
  }

  void play(LeagueVersion south, LeagueVersion north, Winner winner, int games) {
    state()
        .run(
            change -> {
              for (int each = 0; each < games; each++) {
                change.add(game(south, north, winner), "", "");
              }
            });
    state().updateRatings();
  }

  GameRecord game(LeagueVersion south, LeagueVersion north, Winner winner) {
    GameKey key = new GameKey(rounds.incrementAndGet(), south.entry(), north.entry());
    return Manifests.game(key, winner, "")
        .filedAs(key, new Attempt(south.number(), north.number(), ""), IdNames.UNKNOWN);
  }

  LeagueFacts facts() {
    return state().snapshot().facts();
  }

  public Path writeFinal() {
    said.clear();
    FinalFiles files = new FinalFiles(dir.resolve("league.json"), dir.resolve("out"));
    var unused = files.prepare(now, said::add);
    return files.file();
  }

  /** Returns what the final is given, as it would be read now. */
  public List<ClassDownload.HandIn> handIns() {
    return FinalSettings.READER.tournament(writeFinal()).entries().stream()
        .flatMap(
            entry ->
                entry.source() instanceof SubmissionSource source
                    ? Stream.of(source.handIn())
                    : Stream.empty())
        .toList();
  }

  /** Returns the text of the one file that is handed in. */
  public static String textOf(ClassDownload.HandIn handIn) throws IOException {
    StringBuilder text = new StringBuilder();
    handIn.upload().forEachFile((path, in) -> text.append(new String(in.readAllBytes(), UTF_8)));
    return text.toString();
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
            LeagueFile.read(dir.resolve("league.json")),
            dir.resolve("out"),
            this,
            new League.Parts(
                new Exports(),
                (server, password) -> {
                  throw new AssertionError("no mail is expected");
                }),
            said::add);
    league.publishAt("http://localhost/", 0);
  }
}
