package org.awale.referee.arbiter.check;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.text.Text;

/** Writes findings out, as text for an engine's author and as JSON for a program. */
public final class Findings {
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
  private static final int FORMAT_VERSION = 1;
  private static final int LINES_SHOWN = 12;
  private static final int LINE_LENGTH = 160;
  private static final String INDENT = "      ";

  private record Report(
      int formatVersion,
      String engine,
      boolean passed,
      long failures,
      long warnings,
      List<JsonObject> checks) {}

  private Findings() {}

  /** Returns a finding's lines, or none for a check that was skipped. */
  public static List<String> text(Finding whole) {
    Finding finding = abridged(whole);
    if (finding.status() == Status.SKIP) {
      return List.of();
    }
    if (finding.status() == Status.PASS) {
      return List.of("ok    " + finding.title());
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        finding.status()
            + "  "
            + finding.title()
            + (finding.section().isEmpty()
                ? ""
                : " (protocol-spec.md, section " + finding.section() + ")"));
    lines.add(INDENT + finding.problem());
    finding
        .lines()
        .forEach(line -> lines.add(INDENT + (line.sent() ? "  > " : "  < ") + line.text()));
    finding.stderr().lines().forEach(line -> lines.add(INDENT + "  | " + line));
    lines.add(INDENT + "Hint: " + finding.hint());
    return lines.stream().map(Text::printable).toList();
  }

  /** Returns a finding with only as much of the engine's output as a person is shown. */
  public static Finding abridged(Finding finding) {
    List<String> stderr =
        finding.stderr().lines().map(line -> Text.shortened(line, LINE_LENGTH) + "\n").toList();
    boolean isBuildOutput = finding.lines().isEmpty();
    return new Finding(
        finding.id(),
        finding.title(),
        finding.section(),
        finding.status(),
        finding.cause(),
        last(finding.lines()).stream()
            .map(
                line ->
                    new Transcript.Line(
                        line.nanos(), line.sent(), Text.shortened(line.text(), LINE_LENGTH)))
            .toList(),
        String.join("", isBuildOutput ? stderr : last(stderr)));
  }

  public static String verdict(List<Finding> findings) {
    long skipped = count(findings, Status.SKIP);
    return String.format(
        Locale.ROOT,
        "%s: %d passed, %d failed, %s%s.",
        Checker.passed(findings) ? "PASSED" : "FAILED",
        count(findings, Status.PASS),
        count(findings, Status.FAIL),
        Text.count(count(findings, Status.WARN), "warning"),
        skipped == 0
            ? ""
            : ", "
                + skipped
                + " skipped until "
                + (findings.get(0).status() == Status.PASS ? "that is mended" : "it starts"));
  }

  public static String json(String engine, List<Finding> findings) {
    return GSON.toJson(
        new Report(
            FORMAT_VERSION,
            engine,
            Checker.passed(findings),
            count(findings, Status.FAIL),
            count(findings, Status.WARN),
            findings.stream().map(Findings::json).toList()));
  }

  /** A finding without a cause has only the keys up to {@code status}. */
  public static JsonObject json(Finding finding) {
    JsonObject json = new JsonObject();
    json.addProperty("id", finding.id());
    json.addProperty("title", finding.title());
    json.addProperty("section", finding.section());
    json.addProperty("status", finding.status().name().toLowerCase(Locale.ROOT));
    Cause cause = finding.cause();
    if (cause != null) {
      json.addProperty("problem", finding.problem());
      json.addProperty("hint", finding.hint());
      json.add("sent", texts(finding, true));
      json.add("received", texts(finding, false));
      json.addProperty("stderr", finding.stderr());
      json.add("lines", GSON.toJsonTree(finding.lines()));
      json.add("causedBy", cause.json());
    }
    return json;
  }

  /** Reads what {@link #json(Finding)} wrote. */
  public static Finding parse(JsonObject json) {
    boolean hasCause = json.has("causedBy");
    return new Finding(
        json.get("id").getAsString(),
        json.get("title").getAsString(),
        json.get("section").getAsString(),
        Status.valueOf(json.get("status").getAsString().toUpperCase(Locale.ROOT)),
        hasCause ? Cause.parse(json.getAsJsonObject("causedBy")) : null,
        hasCause ? List.of(GSON.fromJson(json.get("lines"), Transcript.Line[].class)) : List.of(),
        hasCause ? json.get("stderr").getAsString() : "");
  }

  private static JsonArray texts(Finding finding, boolean sent) {
    JsonArray texts = new JsonArray();
    finding.lines().stream()
        .filter(line -> line.sent() == sent)
        .forEach(line -> texts.add(line.text()));
    return texts;
  }

  private static long count(List<Finding> findings, Status status) {
    return findings.stream().filter(finding -> finding.status() == status).count();
  }

  private static <T> List<T> last(List<T> lines) {
    return lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
  }
}
