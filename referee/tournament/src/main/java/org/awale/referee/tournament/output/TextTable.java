package org.awale.referee.tournament.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.awale.referee.arbiter.text.Text;

/** Lines up cells in columns. */
public final class TextTable {
  private final Set<Integer> leftAligned;
  private final List<List<String>> rows = new ArrayList<>();

  /** Takes the columns, counted from 0, that hold words; the others hold figures. */
  public TextTable(Set<Integer> leftAligned) {
    this.leftAligned = leftAligned;
  }

  public void add(Object... cells) {
    rows.add(Arrays.stream(cells).map(cell -> Text.printable(cell.toString())).toList());
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    StringBuilder table = new StringBuilder();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.add(leftAligned.contains(column) ? cell + padding : padding + cell);
      }
      table.append(line.toString().stripTrailing()).append('\n');
    }
    return table.toString();
  }

  /** An accent that is written after its letter takes no column. */
  private static int width(String cell) {
    return (int)
        cell.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }
}
