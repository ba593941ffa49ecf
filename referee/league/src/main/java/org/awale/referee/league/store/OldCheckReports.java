package org.awale.referee.league.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.cause.OldSentences;
import org.awale.referee.arbiter.check.Check;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.league.model.CheckReport;

/** Finds the findings in a report that a league before schema 4 stored as text. */
final class OldCheckReports {
  private static final Pattern FINDING =
      Pattern.compile(
          """
          (?md)^(?:ok {4}(?<passed>.*)|(?<status>FAIL|WARN) {2}(?<title>.*) \\(protocol-spec\\.md, section (?<section>.*)\\)
           {6}(?<problem>.*)
          (?<output>(?: {8}[<>|] .*\\n)*+) {6}Hint: (?<hint>.*))""");
  private static final Pattern SKIPPED =
      Pattern.compile(", ([0-9]{1,2}) skipped until it starts\\.\\z");
  private static final int MARK_COLUMN = 8;

  private static final Map<String, Check> CHECKS_BY_TITLE =
      Checker.checks().stream().collect(Collectors.toMap(Check::title, check -> check));

  private OldCheckReports() {}

  /** A text that its findings do not give back exactly is kept whole, as one remark. */
  static CheckReport read(String text) {
    List<String> remarks = List.of();
    List<Finding> findings = new ArrayList<>();
    for (Matcher found = FINDING.matcher(text); found.find(); ) {
      if (findings.isEmpty()) {
        remarks = text.substring(0, found.start()).lines().toList();
      }
      findings.add(
          found.group("passed") == null ? fault(found) : plain(found.group("passed"), Status.PASS));
    }
    Matcher skipped = SKIPPED.matcher(text);
    if (skipped.find()) {
      // The text does not name them.
      findings.addAll(
          Collections.nCopies(Integer.parseInt(skipped.group(1)), plain("", Status.SKIP)));
    }
    CheckReport report = new CheckReport(remarks, findings);
    return report.text().equals(text) ? report : new CheckReport(List.of(text), List.of());
  }

  private static Finding plain(String title, Status status) {
    Check check = CHECKS_BY_TITLE.get(title);
    return new Finding(
        check == null ? "" : check.id(),
        title,
        check == null ? "" : check.section(),
        status,
        null,
        List.of(),
        "");
  }

  private static Finding fault(Matcher found) {
    List<Transcript.Line> lines = new ArrayList<>();
    StringBuilder stderr = new StringBuilder();
    for (String line : found.group("output").lines().toList()) {
      char mark = line.charAt(MARK_COLUMN);
      String text = line.substring(MARK_COLUMN + 2);
      if (mark == '|') {
        stderr.append(text).append('\n');
      } else {
        lines.add(new Transcript.Line(0, mark == '>', text));
      }
    }
    String title = found.group("title");
    return new Finding(
        plain(title, Status.PASS).id(),
        title,
        found.group("section"),
        Status.valueOf(found.group("status")),
        OldSentences.read(found.group("problem"), found.group("hint")),
        lines,
        stderr.toString());
  }
}
