package org.awale.referee.app.testing;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
    Path source = ROOT.resolve(fixture);
    Path copy = Files.createTempDirectory(into, fixture);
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

  /** Returns each row's cells by their header. */
  public static List<Map<String, String>> csv(Path file) throws IOException {
    String text = Awale.read(file).replaceFirst("^\uFEFF", "");
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = format.parse(new StringReader(text))) {
      return rows.stream().map(CSVRecord::toMap).toList();
    }
  }
}
