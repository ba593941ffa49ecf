package org.awale.referee.app.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.submission.detect.Starter;

/**
 * The files that a class begins with.
 *
 * @param harness the language in which students write one function, or none for whole engines
 * @param isLeague whether students upload to a league, and not to a course site
 */
public record Handout(Rules rules, Optional<Starter> harness, boolean isLeague) {
  public static final String TOURNAMENT = "tournament.json";

  private static final String ROSTER =
      """
      name,id,email,team,section
      First Student,1001,first@example.edu,,A
      Second Student,1002,second@example.edu,,A
      Third Student,1003,third@example.edu,Owls,B
      Fourth Student,1004,fourth@example.edu,Owls,B
      """;

  /** Returns the name of the class's file. */
  public String file() {
    return isLeague ? "league.json" : TOURNAMENT;
  }

  /** Returns the files' texts by their paths. */
  public Map<String, String> files() throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(file(), tournament());
    if (isLeague) {
      files.put("roster.csv", ROSTER);
    }
    if (harness.isEmpty()) {
      files.put("protocol-spec.md", specification().text());
      files.put("student.md", engineGuide());
      for (Starter starter : Starter.values()) {
        files.put("starters/" + starter.path(), starter.text(rules));
        files.put("starters/" + starter.testPath(), starter.test());
      }
    } else {
      Starter starter = harness.get();
      files.put("rules.md", rulesAlone());
      files.put("student.md", playerGuide(starter));
      files.put("starters/" + starter.label() + "/" + starter.playerFile(), starter.player());
      starter.harness(rules).forEach((path, text) -> files.put("harness/" + path, text));
    }
    files.computeIfPresent("student.md", (name, guide) -> guide.replace(TOURNAMENT, file()));
    return files;
  }

  private String tournament() throws IOException {
    String next = "  \"site\":";
    String keys =
        (harness.isPresent() ? "  \"harness\": \"harness\",\n" : "")
            + (hasUsualRules() ? "" : "  \"rules\": \"" + rules + "\",\n");
    Page ofClass = page("app/cli/classroom/class.json").replacing(next, keys + next);
    return !isLeague
        ? ofClass.text()
        : ofClass
            .replacing("Class tournament", "Class league")
            .replacing("\"submissions\": \"entries\"", "\"roster\": \"roster.csv\"")
            .replacing("\"site\": \"auto\"", "\"league\": { \"late\": \"mark\" }")
            .replacing(
                "\"latePenalty\": 0", "\"latePenaltyPerDay\": 10,\n    \"nothingHandedIn\": 0")
            .text();
  }

  private Page specification() throws IOException {
    Page usual = page("protocol-spec.md");
    return hasUsualRules() ? usual : new RulesText(rules).in(usual);
  }

  /** Returns this one game and its notation, under the numbers that the harness's comments cite. */
  private String rulesAlone() throws IOException {
    Page specification = new RulesText(rules).in(page("protocol-spec.md"));
    return "# The rules of your class\n\n"
        + specification.section("## 2.").replaceFirst("(?s)### 2\\.10 .*", "")
        + specification.section("## 3.").stripTrailing()
        + "\n";
  }

  private String engineGuide() throws IOException {
    String guide = withSummary(page("docs/student/README.md"));
    // Without the flag, each of these commands would play by the usual rules.
    return hasUsualRules()
        ? guide
        : guide.replaceAll(
            "awale (check \\.(?! --tournament)|match \\. \\S+|play \\.|init oware)",
            "$0 --rules " + rules);
  }

  private String playerGuide(Starter language) throws IOException {
    Page guide = page("docs/student/function.md");
    for (Starter other : Starter.values()) {
      if (other != language) {
        guide = guide.without("### `" + other.playerFile() + "`");
      }
    }
    return withSummary(
        guide
            .replacing("starters/python", "starters/" + language.label())
            .replacing("player.py", language.playerFile()));
  }

  private String withSummary(Page guide) {
    String first = "\n## 1. ";
    return guide
        .replacing(first, "\n## The rules\n\n" + new RulesText(rules).summary() + first)
        .text();
  }

  private boolean hasUsualRules() {
    return rules.equals(Rules.DEFAULT);
  }

  private static Page page(String name) throws IOException {
    try (InputStream in = Handout.class.getResourceAsStream("/org/awale/referee/" + name)) {
      return new Page(
          new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8).replace("\r\n", "\n"));
    }
  }
}
