package org.awale.referee.classroom.autograder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.settings.AssignmentSettings;
import org.awale.referee.classroom.settings.ClassLimits;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.submission.detect.Harness;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.plan.TimeEstimate;
import org.awale.referee.tournament.schedule.LadderScheduler;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.OpeningsSetting;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * Packs a Gradescope autograder: the referee, a class's tournament file, and the two scripts that
 * Gradescope runs.
 */
public final class Autograder {
  /** The keys that are about a class as a whole, or about the teacher's machine. */
  private static final List<Key<?>> LEFT_BEHIND =
      List.of(
          Keys.SPRT, Keys.TUNE, Keys.RECORD, Keys.STRICT, Keys.CANDIDATES, Keys.SEEDING, Keys.HIDE);

  /** Gradescope's default timeout. */
  public static final int USUAL_MINUTES = 10;

  private static final int MOST_MINUTES = 40;

  // On half a core: the rung's side of a game; and two builds, the checks and the feedback.
  private static final double SECONDS_OF_A_RUNG = 0.5;
  private static final int SECONDS_BESIDE_GAMES = 180;

  private static final String HARNESS = "harness";

  private static final String REQUIREMENTS = "requirements.txt";
  private static final int SCRIPT_MODE = 0b111_101_101;
  private static final int FILE_MODE = 0b110_100_100;

  private Autograder() {}

  /** Takes the autograder's timeout on Gradescope. */
  public static void write(Path tournamentFile, Path archive, int minutes, Notices notices) {
    if (minutes < USUAL_MINUTES || minutes > MOST_MINUTES) {
      throw new InputException(
          "--minutes is the autograder's timeout on Gradescope, from 10 to 40.");
    }
    // A harness that holds the class's files would take them along.
    var unused = new SettingsReader().readPart(tournamentFile, AssignmentSettings::of);
    Path jar = Path.of(System.getProperty("java.class.path"));
    Map<String, byte[]> files = new LinkedHashMap<>();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      JsonObject file =
          TournamentFile.read(tournamentFile, (json, base) -> forOneSubmission(json, base, files));
      fitRounds(file, ClassLimits.read(tournamentFile).timeControl(), minutes, notices);
      files.put(
          "tournament.json",
          new GsonBuilder().setPrettyPrinting().create().toJson(file).getBytes(UTF_8));
      files.put("awale-referee.jar", Files.readAllBytes(jar));
      try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
        // Nearly all of it is the jar, which is compressed already.
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (String script : List.of("setup.sh", "run_autograder")) {
          try (InputStream in = Autograder.class.getResourceAsStream(script)) {
            add(zip, script, Objects.requireNonNull(in, script).readAllBytes(), SCRIPT_MODE);
          }
        }
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
          add(zip, each.getKey(), each.getValue(), FILE_MODE);
        }
      }
    } catch (IOException e) {
      throw OutputFiles.failure(archive, e);
    }
    OutputFiles.write(archive, bytes.toByteArray());
  }

  /** Returns the tournament file of the autograder, and adds to the files that it has to bring. */
  static JsonObject forOneSubmission(JsonValue json, Path base, Map<String, byte[]> files) {
    json.withKeys(
        Stream.concat(Keys.all().stream(), new ClassSettings().keys().stream())
            .map(Key::name)
            .toList());
    for (JsonValue engine : json.require("engines").items()) {
      if (engine.get("builtin").isEmpty()) {
        throw engine.refusal("an autograder can bring only built-in rungs. Remove this one.");
      }
    }
    JsonObject file = new JsonObject();
    json.get("rounds").ifPresent(rounds -> rounds.wholeNumber(1, Integer.MAX_VALUE));
    for (Key<?> key : Keys.all()) {
      if (!LEFT_BEHIND.contains(key)) {
        json.get(key.name()).ifPresent(value -> file.add(key.name(), value.element()));
      }
    }
    JsonValue grading = json.require("grading");
    if (grading.get("rank").filter(rank -> rank.number() > 0).isPresent()) {
      throw grading.refusal("an autograder sees one submission, and so no \"rank\". Remove it.");
    }
    // Gradescope itself knows what is late.
    JsonObject byRungs = new JsonObject();
    byRungs.add("rungs", grading.require("rungs").element());
    file.add("grading", byRungs);
    json.get(AssignmentSettings.HARNESS.name())
        .ifPresent(
            harness ->
                file.addProperty(
                    AssignmentSettings.HARNESS.name(),
                    broughtAlong(harness.placed(() -> Harness.read(harness.path(base))), files)));
    json.get(Keys.ENVIRONMENT.name())
        .ifPresent(
            environment ->
                file.addProperty(Keys.ENVIRONMENT.name(), madeAnew(environment, base, files)));
    json.get("openings")
        .ifPresent(openings -> file.add("openings", broughtAlong(openings, base, files)));
    file.addProperty("format", LadderScheduler.FORMAT.label());
    file.addProperty("submissions", "entries");
    file.addProperty("site", "none");
    file.addProperty("sandbox", SandboxMode.CONTAINER.label());
    // A container sees all the cores of its host, and has the time and the memory for one game.
    file.addProperty("concurrency", 1);
    return file;
  }

  /** Gradescope gives 0 at its timeout, so an engine that uses all its time has to end before. */
  private static void fitRounds(
      JsonObject file, TimeControl control, int minutes, Notices notices) {
    double secondsAGame =
        control.timeLimit().map(TimeEstimate::seconds).orElse(0.0) + SECONDS_OF_A_RUNG;
    int gamesARound = 2 * file.getAsJsonArray("engines").size();
    int most = (int) ((60.0 * minutes - SECONDS_BESIDE_GAMES) / (gamesARound * secondsAGame));
    if (most < 1) {
      throw new InputException(
          "not even one round fits into "
              + minutes
              + " minutes. Shorten \"timeControl\", or raise --minutes.");
    }
    int wanted = file.has("rounds") ? file.get("rounds").getAsInt() : 1;
    if (wanted > most) {
      file.addProperty("rounds", most);
      notices.say(
          "The autograder plays "
              + most
              + " of the "
              + wanted
              + " rounds, so as to end within "
              + minutes
              + " minutes."
              + (minutes < MOST_MINUTES
                  ? " For more, raise its timeout on Gradescope, and give that here with --minutes."
                  : ""));
    }
  }

  /**
   * Returns the environment that setup.sh makes, since the teacher's own runs only where it lies.
   */
  private static String madeAnew(JsonValue environment, Path base, Map<String, byte[]> files) {
    Path list = base.resolve(REQUIREMENTS);
    if (!Files.isRegularFile(list)) {
      throw environment.refusal(
          "an environment cannot be copied to Gradescope, so the autograder makes its own. List the packages for it in "
              + list
              + ", with lines such as numpy==1.26.4.");
    }
    files.put(REQUIREMENTS, TextFiles.read(list, 1).getBytes(UTF_8));
    return "/opt/awale-environment";
  }

  /** Returns the folder that the harness has in the archive. */
  private static String broughtAlong(Harness harness, Map<String, byte[]> files) {
    harness
        .files()
        .under(HARNESS + "/")
        .files()
        .forEach((path, content) -> files.put(path, content.bytes()));
    return HARNESS;
  }

  /** Returns the setting of the openings, which names the archive's copy if they are in a file. */
  private static JsonElement broughtAlong(
      JsonValue openings, Path base, Map<String, byte[]> files) {
    Optional<Path> source = OpeningsSetting.read(openings).file(base);
    if (source.isEmpty()) {
      return openings.element();
    }
    String name =
        source.get().toString().matches("(?i).*\\.[op]gn") ? "openings.ogn" : "openings.txt";
    files.put(name, TextFiles.read(source.get(), 16).getBytes(UTF_8));
    if (!openings.element().isJsonObject()) {
      return new JsonPrimitive(name);
    }
    JsonObject setting = openings.element().getAsJsonObject().deepCopy();
    setting.addProperty("file", name);
    return setting;
  }

  private static void add(ZipArchiveOutputStream zip, String name, byte[] content, int mode)
      throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(mode);
    zip.putArchiveEntry(entry);
    zip.write(content);
    zip.closeArchiveEntry();
  }
}
