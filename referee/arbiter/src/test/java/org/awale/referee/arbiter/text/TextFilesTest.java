package org.awale.referee.arbiter.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  private static final String TEXT = "Zoë, 5 €\r\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
  void unicodeIsReadAndGoesBackAsItWasSaved(String charset, boolean hasMark) throws IOException {
    byte[] bytes = ((hasMark ? "\uFEFF" : "") + TEXT).getBytes(Charset.forName(charset));

    assertThat(TextFiles.read(Files.write(folder.resolve("a.txt"), bytes), 1)).isEqualTo(TEXT);
    assertThat(SavedText.of(bytes).savedAlike(TEXT)).isEqualTo(bytes);
  }

  @Test
  void aCodePageIsNotGuessed() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), TEXT, Charset.forName("windows-1252"));

    assertThatThrownBy(() -> TextFiles.read(file, 1))
        .hasMessageEndingWith("a.txt is not UTF-8 text. Save it as UTF-8.");
  }
}
