package org.awale.referee.app.testing;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.awale.referee.arbiter.testing.Awale;

/** The files that release 1.0.0 made, and readers for them that use none of the product. */
public final class ReleasedFiles {
  public static final Path ROOT = Awale.ROOT.resolve("referee/fixtures/release-1.0.0");

  private ReleasedFiles() {}

  /** Copies a fixture into a folder, and returns the copy. */
  public static Path copy(String fixture, Path into) throws IOException {
    return copy(ROOT.resolve(fixture), into);
  }

  static Path copy(Path source, Path into) throws IOException {
    Path copy = Files.createTempDirectory(into, source.getFileName().toString());
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, copy.resolve(source.relativize(file)));
      }
    }
    return copy;
  }

  public static JsonObject json(Path file) {
    return JsonParser.parseString(Awale.read(file)).getAsJsonObject();
  }

  /** Returns the names of the tags of games in OGN. */
  public static List<String> tags(String ogn) {
    return found(ogn, "(?m)^\\[(\\w+) \"");
  }

  /** Returns the first group of each match. */
  public static List<String> found(String text, String regex) {
    return Pattern.compile(regex).matcher(text).results().map(each -> each.group(1)).toList();
  }

  /** Returns each row's cells by their header. */
  public static List<Map<String, String>> csv(Path file) throws IOException {
    String text = Awale.read(file).replaceFirst("^\uFEFF", "");
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = format.parse(new StringReader(text))) {
      return rows.stream().map(CSVRecord::toMap).toList();
    }
  }
}
