package org.awale.referee.arbiter.check;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** Writes findings out, for a student or for an autograder. */
public final class Findings {
  private static final int FORMAT_VERSION = 1;
  private static final int LINES_SHOWN = 12;
  private static final int LINE_LENGTH = 160;
  private static final String INDENT = "      ";

  record ReportJson(
      int formatVersion,
      String engine,
      boolean passed,
      long failures,
      long warnings,
      List<CheckJson> checks) {}

  /** The keys from {@code problem} on are left out of a check that has none. */
  record CheckJson(
      String id,
      String title,
      String section,
      String status,
      @Nullable String problem,
      @Nullable String hint,
      @Nullable List<String> sent,
      @Nullable List<String> received,
      @Nullable String stderr) {}

  private Findings() {}

  /** Returns a finding's lines, or none for a check that was skipped. */
  public static List<String> text(Finding finding) {
    if (finding.status() == Status.SKIP) {
      return List.of();
    }
    if (finding.status() == Status.PASS) {
      return List.of("ok    " + finding.title());
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s  %s (protocol-spec.md, section %s)"
            .formatted(finding.status(), finding.title(), finding.section()));
    lines.add(INDENT + finding.problem());
    for (Transcript.Line line : last(finding.lines())) {
      lines.add(
          INDENT + (line.sent() ? "  > " : "  < ") + Text.shortened(line.text(), LINE_LENGTH));
    }
    List<String> stderr = finding.stderr().lines().toList();
    boolean isBuildOutput = finding.lines().isEmpty();
    for (String line : isBuildOutput ? stderr : last(stderr)) {
      lines.add(INDENT + "  | " + Text.shortened(line, LINE_LENGTH));
    }
    lines.add(INDENT + "Hint: " + finding.hint());
    return lines.stream().map(Text::printable).toList();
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
        skipped == 0 ? "" : ", " + skipped + " skipped until it starts");
  }

  public static String json(String engine, List<Finding> findings) {
    ReportJson report =
        new ReportJson(
            FORMAT_VERSION,
            engine,
            Checker.passed(findings),
            count(findings, Status.FAIL),
            count(findings, Status.WARN),
            findings.stream().map(Findings::json).toList());
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(report);
  }

  private static CheckJson json(Finding finding) {
    String status = finding.status().name().toLowerCase(Locale.ROOT);
    return finding.problem().isEmpty()
        ? new CheckJson(
            finding.id(), finding.title(), finding.section(), status, null, null, null, null, null)
        : new CheckJson(
            finding.id(),
            finding.title(),
            finding.section(),
            status,
            finding.problem(),
            finding.hint(),
            texts(finding, true),
            texts(finding, false),
            finding.stderr());
  }

  private static List<String> texts(Finding finding, boolean sent) {
    return finding.lines().stream()
        .filter(line -> line.sent() == sent)
        .map(Transcript.Line::text)
        .toList();
  }

  private static long count(List<Finding> findings, Status status) {
    return findings.stream().filter(finding -> finding.status() == status).count();
  }

  private static <T> List<T> last(List<T> lines) {
    return lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
  }
}
