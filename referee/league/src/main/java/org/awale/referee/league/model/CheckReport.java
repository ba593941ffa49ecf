package org.awale.referee.league.model;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.Findings;
import org.awale.referee.arbiter.text.Text;

/**
 * What the checks found in an upload.
 *
 * @param remarks lines on how the upload was read and built
 */
public record CheckReport(List<String> remarks, List<Finding> findings) {
  /** The report of an upload that waits for its checks. */
  public static final CheckReport NONE = new CheckReport(List.of(), List.of());

  private static final int LONGEST_TEXT = 32_000;

  public CheckReport {
    findings = findings.stream().map(Findings::abridged).toList();
  }

  /** Returns the report as {@code awale check} prints it. */
  public String text() {
    String lines =
        Stream.concat(
                remarks.stream(),
                findings.stream().flatMap(finding -> Findings.text(finding).stream()))
            .collect(Collectors.joining("\n"));
    return findings.isEmpty()
        ? lines
        : Text.shortened(Text.printableLines(lines), LONGEST_TEXT)
            + "\n\n"
            + Findings.verdict(findings);
  }

  /** Returns the report as the database and the routes have it. */
  public JsonObject json() {
    JsonArray lines = new JsonArray();
    remarks.forEach(lines::add);
    JsonArray checks = new JsonArray();
    findings.forEach(finding -> checks.add(Findings.json(finding)));
    JsonObject json = new JsonObject();
    json.add("remarks", lines);
    json.add("checks", checks);
    json.addProperty("verdict", findings.isEmpty() ? "" : Findings.verdict(findings));
    return json;
  }

  public static CheckReport parse(JsonElement stored) {
    JsonObject json = stored.getAsJsonObject();
    return new CheckReport(
        json.getAsJsonArray("remarks").asList().stream().map(JsonElement::getAsString).toList(),
        json.getAsJsonArray("checks").asList().stream()
            .map(check -> Findings.parse(check.getAsJsonObject()))
            .toList());
  }
}
