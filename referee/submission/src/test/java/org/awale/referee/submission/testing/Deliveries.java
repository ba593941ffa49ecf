package org.awale.referee.submission.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.submission.detect.Starter;

/** Makes what students hand in. */
public final class Deliveries {
  /** The expression that chooses the Python starter's move. */
  public static final String CHOICE = "random.choice(position.legal_moves())";

  private Deliveries() {}

  public static String edited(Starter starter, String before, String after) {
    assertThat(starter.text()).contains(before);
    return starter.text().replace(before, after);
  }

  /** Returns the Python starter, made to run some lines before each move. */
  public static String pythonThatFirst(String lines) {
    return edited(Starter.PYTHON, "    return " + CHOICE, lines.indent(4) + "    return " + CHOICE);
  }

  public static void zip(Path archive, Map<String, String> files) throws IOException {
    Files.createDirectories(archive.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }
}
