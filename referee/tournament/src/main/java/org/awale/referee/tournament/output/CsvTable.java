package org.awale.referee.tournament.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.awale.referee.arbiter.text.Text;

/** A CSV file for a spreadsheet, in which people's text stays text. */
public final class CsvTable {
  /** Without it, Excel misreads accents. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Where a spreadsheet may start a cell, if a formula follows. */
  private static final Pattern BEFORE_FORMULA =
      Pattern.compile("^(?=[\t\r])|(?:^|(?<=[;\t\r\n]))(?=[ \"]*+[=+@-])");

  private static final CSVFormat QUOTED =
      CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

  private final StringBuilder text = new StringBuilder();

  /**
   * A spreadsheet would run a text that starts like a formula, quoted or not. One that splits at
   * semicolons or tabs alone ignores the quotes too, since they do not start its cell.
   */
  public static String asText(String text) {
    return BEFORE_FORMULA.matcher(text).replaceAll("'");
  }

  /** Returns a text as one cell. */
  public static String cell(String text) throws IOException {
    CsvTable row = new CsvTable();
    row.addTexts(text);
    return row.text.toString().stripTrailing();
  }

  /** Adds a row of texts, or of numbers that are not negative. */
  public void addTexts(String... cells) throws IOException {
    add(Stream.of(cells).map(Text::printable).map(CsvTable::asText).toList());
  }

  /** Also quotes a cell with a semicolon or a tab, at which many spreadsheets split. */
  public void add(List<?> cells) throws IOException {
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i).toString();
      CSVFormat format = cell.contains(";") || cell.contains("\t") ? QUOTED : CSVFormat.DEFAULT;
      format.print(cell, text, i == 0);
    }
    CSVFormat.DEFAULT.println(text);
  }

  public void write(Path file) throws IOException {
    ExportFile.write(file, toString());
  }

  @Override
  public String toString() {
    return US_ASCII.newEncoder().canEncode(text)
        ? text.toString()
        : BYTE_ORDER_MARK + text.toString();
  }
}
