package org.awale.referee.league.settings;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.LadderScheduler;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.file.TournamentFile;

/**
 * Reads a league's file: a tournament file with a roster, and perhaps {@code deadline} and {@code
 * league}.
 */
public final class LeagueFile {
  public static final List<String> OWN_KEYS = List.of("deadline", "league");
  private static final List<String> NOT_FOR_LEAGUES =
      List.of(
          "sprt",
          "seeding",
          "candidates",
          "adjudication",
          "options",
          "restart",
          "record",
          "strict");

  /** These say where a tournament's entries come from. A league's come from its uploads. */
  private static final List<String> CLASS_KEYS = List.of("submissions", "site", "roster");

  private static final int FINAL_ROUNDS = 60;

  private LeagueFile() {}

  public static LeagueConfig read(Path file) {
    return TournamentFile.read(file, (json, base) -> read(json, TournamentFile.stem(file), base));
  }

  /**
   * Returns the text of the final's file, which is to lie beside the league's. It has every
   * condition of the league's, and adds no seed or openings, so a graded run draws secret ones.
   *
   * @param hidden what the league keeps from its engines without being told to
   */
  public static String forFinal(Path file, String submissions, String roster, List<Path> hidden) {
    JsonObject json = TournamentFile.read(file, (whole, base) -> without(whole, OWN_KEYS));
    JsonValue given = new JsonValue(json, "");
    Format format =
        given.get("format").map(value -> value.text(Formats::named)).orElse(LadderScheduler.FORMAT);
    json.addProperty("submissions", submissions);
    json.addProperty("site", "none");
    json.addProperty("roster", roster);
    json.addProperty("format", format.label());
    JsonArray hide = new JsonArray();
    given.get("hide").map(JsonValue::items).orElse(List.of()).forEach(own -> hide.add(own.text()));
    hidden.forEach(path -> hide.add(path.toString()));
    if (!hide.isEmpty()) {
      json.add("hide", hide);
    }
    if (given.get("rounds").isEmpty() && format.equals(LadderScheduler.FORMAT)) {
      json.addProperty("rounds", FINAL_ROUNDS);
    }
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }

  /** Returns the keys of a league's file that settle its final's openings. */
  public static List<String> keysOfOpenings(Path file) {
    return TournamentFile.read(
        file,
        (json, base) ->
            Stream.of("openings", "seed").filter(key -> json.get(key).isPresent()).toList());
  }

  private static LeagueConfig read(JsonValue json, String defaultName, Path base) {
    TournamentFile.checkVersion(json);
    json.withKeys(
        Stream.concat(TournamentFile.KEYS.stream(), OWN_KEYS.stream())
            .filter(key -> !NOT_FOR_LEAGUES.contains(key))
            .toList());
    Path roster =
        json.get("roster")
            .orElseThrow(
                () ->
                    json.refusal("a league needs a \"roster\": a CSV file with a column \"name\"."))
            .path(base);
    if (json.get("engines").map(JsonValue::items).orElse(List.of()).isEmpty()) {
      throw json.refusal(
          "a league needs rungs in \"engines\", which give its ratings their scale. `awale init` writes some.");
    }
    List<String> unread = Stream.concat(OWN_KEYS.stream(), CLASS_KEYS.stream()).toList();
    TournamentConfig games =
        TournamentFile.read(new JsonValue(without(json, unread), ""), defaultName, base);
    games
        .openings()
        .finished()
        .ifPresent(
            complaint -> {
              throw json.refusal(complaint + " Remove it.");
            });
    JsonValue own =
        json.get("league")
            .orElse(new JsonValue(new JsonObject(), "league"))
            .withKeys(
                List.of(
                    "url",
                    "tlsCert",
                    "tlsKey",
                    "late",
                    "uploadMiB",
                    "uploadsPerHour",
                    "challengesPerDay",
                    "diskMiB",
                    "eloMargin"));
    LeagueConfig.Quotas usual = LeagueConfig.Quotas.DEFAULT;
    return new LeagueConfig(
        games,
        TournamentFile.timeControl(json),
        roster,
        json.get("deadline")
            .or(() -> json.get("grading").flatMap(grading -> grading.get("deadline")))
            .map(value -> value.text(Deadlines::parse))
            .orElse(null),
        own.get("late")
            .map(value -> value.text(text -> Spelling.choose("choice", text, "refuse", "mark")))
            .filter("mark"::equals)
            .isPresent(),
        own.get("url").map(value -> value.text(LeagueFile::url)).orElse(null),
        own.get("tlsCert").isPresent() || own.get("tlsKey").isPresent()
            ? List.of(own.require("tlsCert").path(base), own.require("tlsKey").path(base))
            : List.of(),
        new LeagueConfig.Quotas(
            number(own, "uploadMiB", 1, 64, usual.uploadMib()),
            number(
                own, "uploadsPerHour", 1, LeagueConfig.Quotas.MOST_UPLOADS, usual.uploadsPerHour()),
            number(own, "challengesPerDay", 0, 100, usual.challengesPerDay()),
            number(own, "diskMiB", 1, Integer.MAX_VALUE, usual.diskMib())),
        number(own, "eloMargin", 10, 500, 50));
  }

  private static int number(JsonValue json, String key, int lowest, int highest, int usual) {
    return json.get(key).map(value -> value.wholeNumber(lowest, highest)).orElse(usual);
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

  private static JsonObject without(JsonValue json, List<String> keys) {
    JsonObject copy = json.element().getAsJsonObject().deepCopy();
    keys.forEach(copy::remove);
    return copy;
  }
}
