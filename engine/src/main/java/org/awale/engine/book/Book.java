package org.awale.engine.book;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;

/**
 * Opening moves that a long search chose. As text it is {@link #HEADER}, {@code #} comments, and an
 * {@link Entry} on each line. From version 2 it ends with a {@link #footer}: {@code end} and, in
 * hexadecimal, the CRC-32 of the other lines joined by line feeds.
 */
public final class Book {
  public static final String HEADER = "awale-book 2";

  private static final String HEADER_WITHOUT_FOOTER = "awale-book 1";
  private static final String RESOURCE = "awale.book";

  /**
   * The packed moves from the start, of which the last is the book's, and that move's score in
   * hundredths of a seed and depth.
   */
  public record Entry(String moves, int score, int depth) {
    /** The book's move. */
    public char move() {
      return moves.charAt(moves.length() - 1);
    }

    @Override
    public String toString() {
      return moves + " " + score + " " + depth;
    }
  }

  private final Map<Long, Entry> entries = new HashMap<>();

  private Book() {}

  /** Reads the book that ships in the jar. */
  public static Book builtIn() {
    try (InputStream in = Objects.requireNonNull(Book.class.getResourceAsStream(RESOURCE))) {
      return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException(
          RESOURCE + " is damaged (" + e.getMessage() + "); make it again, and build the jar", e);
    }
  }

  /** The line that ends a book: the CRC-32 of the lines before it, whatever their line endings. */
  public static String footer(List<String> lines) {
    CRC32 checksum = new CRC32();
    checksum.update(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    return "end " + Long.toHexString(checksum.getValue());
  }

  /**
   * Reads a book's text.
   *
   * @throws IllegalArgumentException if it is not one
   */
  public static Book parse(String text) {
    List<String> lines = text.lines().toList();
    if (lines.isEmpty() || !List.of(HEADER, HEADER_WITHOUT_FOOTER).contains(lines.get(0))) {
      throw new IllegalArgumentException("a book starts with the line " + HEADER);
    }
    if (lines.get(0).equals(HEADER)) {
      String last = lines.get(lines.size() - 1);
      lines = lines.subList(0, lines.size() - 1);
      if (!last.equals(footer(lines))) {
        throw new IllegalArgumentException("its last line is not its checksum");
      }
    } else if (!text.endsWith("\n") || text.indexOf(0) >= 0) {
      throw new IllegalArgumentException("it is cut short, or has zero bytes");
    }
    Book book = new Book();
    for (String line : lines.subList(1, lines.size())) {
      if (!line.startsWith("#")) {
        book.add(line);
      }
    }
    return book;
  }

  /** The entry for a position, however it was reached. */
  public Optional<Entry> find(Position position) {
    return Optional.ofNullable(entries.get(position.key()))
        .filter(entry -> position.isLegal(position.side().pit(entry.move())));
  }

  public int size() {
    return entries.size();
  }

  private void add(String line) {
    String[] fields = line.split(" ", -1);
    if (fields.length != 3 || fields[0].isEmpty()) {
      throw new IllegalArgumentException("a book's line has moves, a score and a depth: " + line);
    }
    Entry entry = new Entry(fields[0], Integer.parseInt(fields[1]), Integer.parseInt(fields[2]));
    Game game = Game.START.play(entry.moves().substring(0, entry.moves().length() - 1));
    if (!game.position().isLegal(game.position().side().pit(entry.move()))) {
      throw new IllegalArgumentException("a book's move must be legal: " + line);
    }
    entries.put(game.position().key(), entry);
  }
}
