package org.awale.referee.classroom.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.SavedText;
import org.awale.referee.arbiter.text.TextFiles;

/**
 * A CSV file as a site or a spreadsheet saved it.
 *
 * @param rows the rows below the header that are not empty
 */
public record Sheet(String place, SavedText saved, char separator, Row header, List<Row> rows) {
  private static final int MAX_MIB = 16;
  private static final int MAX_TITLE_ROWS = 30;

  /**
   * One record.
   *
   * @param number the row's number, as a spreadsheet counts it
   * @param start where the record begins in the text
   */
  public record Row(long number, int start, List<String> cells) {
    /** Returns a cell as one tidy line, or "" if there is no such column. */
    public String get(int column) {
      return column < 0 || column >= cells.size() ? "" : Names.tidy(cells.get(column));
    }

    public boolean isEmptyFrom(int column) {
      return IntStream.range(column, cells.size()).allMatch(i -> get(i).isEmpty());
    }
  }

  static Sheet read(Path file) {
    try {
      return parse(file.toString(), TextFiles.bytes(file, MAX_MIB));
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  public static Sheet parse(String place, byte[] content) throws IOException {
    SavedText saved;
    try {
      saved = SavedText.of(content);
    } catch (CharacterCodingException e) {
      throw new InputException(place + " is not UTF-8 text. Save it as \"CSV UTF-8\".", e);
    }
    String text = saved.text();
    // The separator is the one that gives the widest header.
    char separator = ',';
    int width = 0;
    for (char candidate : ",;\t|".toCharArray()) {
      List<Row> top = top(text, candidate);
      int at = Columns.headerAmong(top);
      if (at >= 0 && top.get(at).cells().size() > width) {
        width = top.get(at).cells().size();
        separator = candidate;
      }
    }
    if (width == 0) {
      throw new InputException(
          place
              + " has no column of names. Use the site's own sheet, or a CSV file whose first row"
              + " has the heading \"name\".");
    }
    List<Row> all = new ArrayList<>();
    try {
      addRows(text, separator, Integer.MAX_VALUE, all);
    } catch (UncheckedIOException e) {
      long row = all.get(all.size() - 1).number() + 1;
      throw new InputException(place + ", row " + row + ": a quote is never closed. Close it.", e);
    }
    int at = Columns.headerAmong(top(text, separator));
    Row header = all.get(at);
    List<Row> rows =
        all.stream().skip(at + 1L).filter(row -> !row.cells().equals(header.cells())).toList();
    return new Sheet(place, saved, separator, header, rows);
  }

  public int width() {
    return header.cells().size();
  }

  public InputException refusal(Row row, String message) {
    return new InputException(place + ", row " + row.number() + ": " + message);
  }

  private static List<Row> top(String text, char separator) throws IOException {
    List<Row> rows = new ArrayList<>();
    try {
      addRows(text, separator, MAX_TITLE_ROWS, rows);
      return rows;
    } catch (UncheckedIOException e) {
      return rows; // With the right separator, reading the whole sheet reports it.
    }
  }

  private static void addRows(String text, char separator, int limit, List<Row> rows)
      throws IOException {

    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setTrailingData(true).get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        int start = (int) record.getCharacterPosition();
        Row row = new Row(record.getRecordNumber(), start, record.toList());
        if (!row.isEmptyFrom(0)) {
          rows.add(row);
        }
        if (rows.size() == limit) {
          return;
        }
      }
    }
  }
}
