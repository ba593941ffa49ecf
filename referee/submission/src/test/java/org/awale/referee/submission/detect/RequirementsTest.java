package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.junit.jupiter.api.Test;

class RequirementsTest {
  @Test
  void theTopmostFileIsReadAsPowerShellSavesItWithWhatItIncludes() {
    Map<String, Content> files =
        Map.of(
            "bot/requirements.txt",
                new Content("\uFEFFnumpy==1.26\r\n-r more/base.txt\r\n".getBytes(UTF_16LE)),
            "bot/more/base.txt", Content.of("\uFEFFtorch"),
            "bot/docs/requirements.txt", Content.of("sphinx"));

    assertThat(
            Requirements.in(List.of(new FileTree(new TreeMap<>(files))))
                .lines()
                .filter(line -> !line.isEmpty()))
        .containsExactly("numpy==1.26", "-r more/base.txt", "torch");
  }
}
