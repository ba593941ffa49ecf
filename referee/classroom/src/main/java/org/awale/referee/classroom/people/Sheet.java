package org.awale.referee.classroom.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/**
 * A CSV file as a site or a spreadsheet saved it.
 *
 * @param text all of it, with its byte order mark
 * @param rows those below the header that are not empty
 */
public record Sheet(
    String place, String text, Charset charset, char separator, Row header, List<Row> rows) {
  private static final int MAX_MIB = 16;
  private static final int MAX_TITLE_ROWS = 30;

  /**
   * One record.
   *
   * @param number as a spreadsheet counts it
   * @param start where it begins in the text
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
    if (Files.isDirectory(FileNames.reachable(file))) {
      throw new InputException(file + " is a folder. Name a CSV file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes((MAX_MIB << 20) + 1);
      if (content.length > MAX_MIB << 20) {
        throw new InputException(file + " is larger than the limit of " + MAX_MIB + " MiB.");
      }
      return parse(file.toString(), content);
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  public static Sheet parse(String place, byte[] content) throws IOException {
    Charset charset = charset(content);
    String text;
    try {
      text = charset.newDecoder().decode(ByteBuffer.wrap(content)).toString();
    } catch (CharacterCodingException e) {
      throw new InputException(place + " is not UTF-8 text. Save it as \"CSV UTF-8\".", e);
    }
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
    return new Sheet(place, text, charset, separator, header, rows);
  }

  public int width() {
    return header.cells().size();
  }

  public InputException refusal(Row row, String message) {
    return new InputException(place + ", row " + row.number() + ": " + message);
  }

  private static Charset charset(byte[] content) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(content)
            .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
    }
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
    int skipped = text.startsWith("\uFEFF") ? 1 : 0;
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setTrailingData(true).get();
    try (CSVParser parser = CSVParser.parse(text.substring(skipped), format)) {
      for (CSVRecord record : parser) {
        int start = skipped + (int) record.getCharacterPosition();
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
