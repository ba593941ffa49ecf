package org.awale.referee.classroom.sheets;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Sheet;

/**
 * Replaces single cells and drops columns in a sheet's text. A CSV printer would quote the others
 * in its own way.
 */
final class SheetEdits {
  private final Sheet sheet;
  private final List<Integer> dropped;
  private final Map<Sheet.Row, Map<Integer, String>> byRow =
      new TreeMap<>(Comparator.comparingInt(Sheet.Row::start));

  /** Takes the columns to drop, of which none is the first. */
  SheetEdits(Sheet sheet, List<Integer> dropped) {
    this.sheet = sheet;
    this.dropped = dropped;
    if (!dropped.isEmpty()) {
      Stream.concat(Stream.of(sheet.header()), sheet.rows().stream())
          .forEach(row -> dropped.forEach(column -> set(row, column, "")));
    }
  }

  /** Returns a text as one line that no spreadsheet takes for a formula. */
  static String inert(String text) {
    return Names.tidy(text).replaceFirst("^(?=[-=+@])", "'");
  }

  void set(Sheet.Row row, int column, String value) {
    byRow.computeIfAbsent(row, it -> new TreeMap<>()).put(column, value);
  }

  byte[] content() {
    String text = sheet.saved().text();
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Sheet.Row, Map<Integer, String>> row : byRow.entrySet()) {
      int last = Collections.max(row.getValue().keySet());
      int at = row.getKey().start();
      out.append(text, copied, at);
      for (int column = 0; column <= last; column++) {
        // A spreadsheet may have left off the empty cells at the end of the row.
        at += column > 0 && column < row.getKey().cells().size() ? 1 : 0;
        String old = text.substring(at, endOfCell(at));
        String value = row.getValue().get(column);
        if (!dropped.contains(column)) {
          out.append(column > 0 ? String.valueOf(sheet.separator()) : "");
          out.append(value == null ? old : written(value, old.startsWith("\"")));
        }
        at += old.length();
      }
      copied = at;
    }
    return sheet.saved().savedAlike(out.append(text, copied, text.length()).toString());
  }

  private int endOfCell(int start) {
    String text = sheet.saved().text();
    int at = start;
    // A doubled quote reads as one quoted stretch after another.
    while (text.startsWith("\"", at)) {
      at = text.indexOf('"', at + 1) + 1;
    }
    while (at < text.length() && (sheet.separator() + "\r\n").indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }

  private String written(String value, boolean wasQuoted) {
    // Any separator counts, since the sheet may be opened with another than its own.
    boolean needsQuotes =
        value.indexOf(sheet.separator()) >= 0
            || (!value.matches("[-\\d,]*") && value.matches(".*[\",;].*"));
    return wasQuoted || needsQuotes ? '"' + value.replace("\"", "\"\"") + '"' : value;
  }
}
