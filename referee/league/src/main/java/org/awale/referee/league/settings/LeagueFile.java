package org.awale.referee.league.settings;

import com.google.gson.JsonObject;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.AssignmentSettings;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.LadderScheduler;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.SettingsExtension;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * Reads a league's file: a tournament file with a roster, and perhaps {@code deadline} and {@code
 * league}.
 */
public final class LeagueFile {
  private static final Key<Instant> DEADLINE = Key.text("deadline", Deadlines::parse);
  private static final Key<LeagueConfig.Service> SERVICE = Key.of("league", LeagueFile::service);
  private static final List<Key<?>> OWN_KEYS = List.of(DEADLINE, SERVICE);
  private static final int FINAL_ROUNDS = 60;
  private static final String ELSEWHERE =
      "\"deadline\" and \"league\" belong to a league's file. Start it with `awale league`, whose --final writes the file for a tournament. A tournament's own deadline goes into \"grading\".";

  /** Points whoever runs a league's file as a tournament to the right command. */
  public static final Map<String, String> REFUSED_ELSEWHERE =
      Map.of(DEADLINE.name(), ELSEWHERE, SERVICE.name(), ELSEWHERE);

  /** The keys of a class are for the final. They enter nobody here, where uploads do that. */
  private static final SettingsExtension LEAGUE =
      new SettingsExtension() {
        @Override
        public List<Key<?>> keys() {
          return Stream.concat(new ClassSettings().keys().stream(), OWN_KEYS.stream()).toList();
        }

        @Override
        public Map<String, String> refusedKeys() {
          return TournamentFile.notFor(
              "a league",
              Map.of(
                  Keys.SPRT, "it rates all its entries, and has no verdict to stop at",
                  Keys.SEEDING, "its roster says who plays",
                  Keys.CANDIDATES, "it chooses each version's opponents by their ratings",
                  Keys.RECORD, "it keeps only the score and the depth of a search",
                  Keys.STRICT, "one student's forfeit must not stop it for the class"));
        }
      };

  private LeagueFile() {}

  public static LeagueConfig read(Path file) {
    Specification settings = new SettingsReader(LEAGUE).read(file);
    return settings.placed(() -> league(settings));
  }

  /**
   * Returns the keys that a league's final has of its file. They have every condition of the
   * league's, and add no seed or openings, so a graded run draws secret ones.
   */
  public static JsonObject keysOfFinal(Path file) {
    JsonObject json = TournamentFile.read(file, (whole, base) -> whole.element().getAsJsonObject());
    Stream.of(
            DEADLINE, SERVICE, ClassSettings.ROSTER, ClassSettings.SUBMISSIONS, ClassSettings.SITE)
        .forEach(key -> json.remove(key.name()));
    JsonValue given = new JsonValue(json, "");
    Format format =
        given.get("format").map(value -> value.text(Formats::named)).orElse(LadderScheduler.FORMAT);
    json.addProperty("format", format.label());
    if (given.get("rounds").isEmpty() && format.measuresByRungs()) {
      json.addProperty("rounds", FINAL_ROUNDS);
    }
    return json;
  }

  /** Takes a league's settings or a class's. A class's file without rounds plays one. */
  public static int gamesPerRungInFinal(Specification settings) {
    boolean isLeague =
        settings.has(ClassSettings.ROSTER) && !settings.has(ClassSettings.SUBMISSIONS);
    boolean hasRoundsOfFinal =
        isLeague && settings.find(Keys.FORMAT).orElse(LadderScheduler.FORMAT).measuresByRungs();
    return 2 * settings.find(Keys.ROUNDS).orElse(hasRoundsOfFinal ? FINAL_ROUNDS : 1);
  }

  private static LeagueConfig league(Specification settings) {
    if (!settings.has(ClassSettings.ROSTER)) {
      throw new InputException("a league needs a \"roster\": a CSV file with a column \"name\".");
    }
    if (settings.get(Keys.ENGINES).isEmpty()) {
      throw new InputException(
          "a league needs rungs in \"engines\", which give its ratings their scale. `awale init` writes some.");
    }
    TournamentConfig games = TournamentConfig.of(settings);
    games
        .openings()
        .finished()
        .ifPresent(
            complaint -> {
              throw new InputException(complaint + " Remove it.");
            });
    return new LeagueConfig(
        games,
        AssignmentSettings.of(settings),
        settings.get(ClassSettings.ROSTER),
        settings.find(DEADLINE).or(() -> gradingDeadline(settings)).orElse(null),
        settings
            .find(SERVICE)
            .orElseGet(() -> service(new JsonValue(new JsonObject(), ""), settings)));
  }

  private static Optional<Instant> gradingDeadline(Specification settings) {
    return settings
        .written(ClassSettings.GRADING)
        .flatMap(grading -> grading.get("deadline"))
        .map(value -> value.text(Deadlines::parse));
  }

  private static LeagueConfig.Service service(JsonValue json, Specification settings) {
    json.withKeys(
        List.of(
            "url",
            "tlsCert",
            "tlsKey",
            "late",
            "uploadMiB",
            "uploadsPerHour",
            "challengesPerDay",
            "diskMiB",
            "eloMargin",
            "mail"));
    LeagueConfig.Quotas usual = LeagueConfig.Quotas.DEFAULT;
    return new LeagueConfig.Service(
        json.get("url").map(value -> value.text(LeagueFile::url)).orElse(null),
        json.get("tlsCert").isPresent() || json.get("tlsKey").isPresent()
            ? Stream.of("tlsCert", "tlsKey")
                .map(key -> json.require(key).path(settings.folder()))
                .toList()
            : List.of(),
        json.get("late")
            .map(value -> value.text(text -> Spelling.choose("choice", text, "refuse", "mark")))
            .filter("mark"::equals)
            .isPresent(),
        new LeagueConfig.Quotas(
            json.wholeNumber("uploadMiB", 1, 64, usual.uploadMib()),
            json.wholeNumber(
                "uploadsPerHour", 1, LeagueConfig.Quotas.MOST_UPLOADS, usual.uploadsPerHour()),
            json.wholeNumber("challengesPerDay", 0, 100, usual.challengesPerDay()),
            json.wholeNumber("diskMiB", 1, Integer.MAX_VALUE, usual.diskMib())),
        json.wholeNumber("eloMargin", 10, 500, 50),
        json.get("mail").map(MailSettings::read).orElse(null));
  }

  private static URI url(String text) {
    String problem =
        Text.quoted(text) + " is no address. Write it as https://course.example.edu/awale/.";
    try {
      URI url = new URI(text.strip().replaceFirst("/*$", "/"));
      if (url.getHost() == null || !url.toString().matches("https?://[^?#]*")) {
        throw new InputException(problem);
      }
      return url;
    } catch (URISyntaxException e) {
      throw new InputException(problem, e);
    }
  }
}
