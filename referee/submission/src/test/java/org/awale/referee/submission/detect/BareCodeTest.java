package org.awale.referee.submission.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BareCodeTest {
  @TempDir private Path dir;

  @Test
  void pythonLosesItsCommentsDocstringsAndLayout() {
    assertThat(
            BareCode.of(
                "a.py",
                "'''Mine.'''\r\ndef f(x):  # it's fast\r\n\t\"\"\"A\n#\"\"\"\n\n\treturn x // 2\n"))
        .isEqualTo("deff(x):returnx//2");
  }

  @Test
  void cLosesBothKindsOfComment() {
    assertThat(BareCode.of("a.C", "#define N 1 // \"one\n/* two\n */ int a = N / 2; /* open"))
        .isEqualTo("#defineN1inta=N/2;");
  }

  @Test
  void noCommentBeginsInAString() {
    assertThat(BareCode.of("A.java", "c = '\"'; s = \"\\\"//a\"; // b\nt = \"/*\";"))
        .isEqualTo("c='\"';s=\"\\\"//a\";t=\"/*\";");
    assertThat(BareCode.of("a.py", "s = '#a' # b\nt = '''\n#c'''")).isEqualTo("s='#a't='''#c'''");
  }

  @Test
  void aVeryLongOrUnclosedStringIsKept() {
    String source = "s=\"" + "\\\"".repeat(500_000) + "\\";
    assertThat(BareCode.of("a.c", source)).isEqualTo(source);
  }

  @Test
  void aCopyHasTheSameHashWhateverItsCommentsAndLayoutButOtherCodeHasNot() throws IOException {
    String original = Starter.PYTHON.text().replace("random.choice(", "max(");
    String disguised =
        "\uFEFF# Z\u00e9's own\n\n"
            + original.replace("IMPROVE THIS", "Done").replace("    ", "\t");

    assertThat(codeHash("bot.py", disguised)).isEqualTo(codeHash("engine.py", original));
    assertThat(codeHash("other.py", original.replace("max(position", "min(position")))
        .isNotEqualTo(codeHash("engine.py", original));
  }

  private String codeHash(String file, String source) throws IOException {
    return Submission.inspect(Files.writeString(dir.resolve(file), source)).codeHash();
  }
}
