package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BareCodeTest {
  @TempDir private Path dir;

  @Test
  void pythonLosesItsCommentsDocstringsAndLayout() {
    assertThat(
            bare(
                "a.py",
                "'''Mine.'''\r\ndef f(x):  # it's fast\r\n\t\"\"\"A\n#\"\"\"\n\n\treturn x // 2\n"))
        .isEqualTo("deff(x):returnx//2");
  }

  @Test
  void cLosesBothKindsOfComment() {
    assertThat(bare("a.C", "#define N 1 // \"one\n/* two\n */ int a = N / 2; /* open"))
        .isEqualTo("#defineN1inta=N/2;");
  }

  @Test
  void noCommentBeginsInAString() {
    assertThat(bare("A.java", "c = '\"'; s = \"\\\"//a\"; // b\nt = \"/*\";"))
        .isEqualTo("c='\"';s=\"\\\"//a\";t=\"/*\";");
    assertThat(bare("a.py", "s = '#a' # b\nt = '''\n#c'''")).isEqualTo("s='#a't='''#c'''");
  }

  @Test
  void aVeryLongOrUnclosedStringIsKept() {
    String source = "s=\"" + "\\\"".repeat(500_000) + "\\";
    assertThat(bare("a.c", source)).isEqualTo(source);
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

  /** A C compiler takes such strings as they are. The hash is the one that stored runs have. */
  @Test
  void lettersOfAnyEncodingTellCodeApart() throws IOException {
    String source = "int main() { puts(\"uciok %s\"); }";
    Charset western = Charset.forName("windows-1252");
    String acute = codeHash("a.c", source.formatted("é").getBytes(western));

    assertThat(acute)
        .isEqualTo("bb1797bed4b67364f958ee6e36f66c8138fffb9c68db11e4292136c1a9c9a2e8")
        .isNotEqualTo(codeHash("b.c", source.formatted("è").getBytes(western)));
  }

  private static String bare(String path, String source) {
    return BareCode.of(path, Content.of(source)).text();
  }

  private String codeHash(String file, String source) throws IOException {
    return codeHash(file, source.getBytes(UTF_8));
  }

  private String codeHash(String file, byte[] source) throws IOException {
    return Submission.inspect(Files.write(dir.resolve(file), source)).engine().codeHash();
  }
}
