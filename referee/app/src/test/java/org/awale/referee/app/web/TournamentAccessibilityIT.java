package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameKey;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** axe-core reads each page of a tournament, served and from disk, light and dark. */
@Tag("full")
class TournamentAccessibilityIT {
  @TempDir static Path folder;
  @AutoClose private static Browser browser;

  @BeforeAll
  static void start() {
    browser = new Browser(folder);
  }

  @Test
  void aRoundRobinWithRulingsHasNoSeriousViolation() {
    ClassResults.write(folder.resolve("class"), "round-robin", 1, 8);
    String awarded = new GameKey(1, ClassResults.name(6), ClassResults.name(3)).id();
    Visitor.awale(folder, "amend", "class", "--award", awarded, "south", "--reason", "An appeal");
    Visitor.awale(folder, "amend", "class", "--withdraw", ClassResults.name(2));
    check(
        "class",
        Map.of(
            "",
            ".rulings",
            "crosstable",
            ".crosstable",
            "games",
            ".games .mark",
            "games?entry=nobody",
            ".refusal a",
            "entry?name=" + Visitor.encoded(ClassResults.name(1)),
            ".versions",
            "entry?name=" + Visitor.encoded(ClassResults.name(2)),
            ".withdrawn",
            "game?id=" + awarded,
            ".forfeit-facts"));
  }

  @Test
  void aLargeSwissHasNoSeriousViolation() {
    ClassResults.write(folder.resolve("swiss"), "swiss", 2, 17);
    check("swiss", Map.of("pairings", ".pairings", "crosstable", ".dense"));
  }

  @Test
  void aKnockoutHasNoSeriousViolation() {
    ClassResults.write(folder.resolve("cup"), "knockout", 1, 10);
    check("cup", Map.of("", ".winner", "bracket", ".tie"));
  }

  @Test
  void aScanFindsFaintText() {
    browser.open("data:text/html,<p style='color: silver'>Faint</p>");
    assertThat(browser.seriousViolations()).anyMatch(found -> found.startsWith("color-contrast"));
  }

  /** Takes each view with an element that shows it is drawn. Served ones are read on a phone. */
  private static void check(String results, Map<String, String> views) {
    List<String> violations = new ArrayList<>();
    try (TournamentSite serve = Visitor.serve(folder.resolve(results))) {
      browser.phone();
      views.forEach(
          (view, drawn) -> violations.addAll(violations(serve.url() + "#/" + view, drawn)));
      browser.projector();
      String report = folder.resolve(results + "/report.html").toUri() + "#/";
      views.forEach((view, drawn) -> violations.addAll(violations(report + view, drawn)));
    }
    assertThat(violations).isEmpty();
    assertThat(browser.errors()).isEmpty();
  }

  private static List<String> violations(String address, String drawn) {
    browser.open(address);
    browser.find(drawn);
    List<String> found = new ArrayList<>();
    for (String scheme : List.of("light", "dark")) {
      Visitor.theme(browser, scheme);
      browser
          .seriousViolations()
          .forEach(violation -> found.add(address + ", " + scheme + ": " + violation));
    }
    return found;
  }
}
