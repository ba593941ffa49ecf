package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Comments;
import org.awale.referee.arbiter.text.SavedText;
import org.awale.referee.submission.archive.Content;

/**
 * Gives a compiler or an interpreter UTF-8 in place of what Windows saves. Students are told this
 * rule, and stored fingerprints are hashes of its result.
 */
final class SourceEncoding {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern DECLARED =
      Pattern.compile("(?i)\\A(?:.*+\\n)?[ \\t]*+#.{0,200}?coding[:=][ \\t]*+(?!utf)[-\\w]");
  private static final Pattern NATIVE = Pattern.compile(".*\\.(c|cc|cpp|cxx|h|hh|hpp|hxx)");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"\\n]*+\"|'[^'\\n]*+'");

  private SourceEncoding() {}

  /** Returns a file as its compiler or interpreter can read it. UTF-8 stays as it is. */
  static Content readable(String path, Content file) {
    return charsetToConvert(path, file)
        .map(
            charset -> {
              String text = new String(file.bytes(), charset);
              // The CRLF of any other source was dropped when the upload was read.
              return Content.of(charset.equals(UTF_16) ? text.replace("\r\n", "\n") : text);
            })
        .orElse(file);
  }

  /** Tells whether {@link #readable} assumes Windows-1252, which the author then has to learn. */
  static boolean isTakenForWestern(String path, Content file) {
    return charsetToConvert(path, file).equals(Optional.of(WESTERN));
  }

  private static Optional<Charset> charsetToConvert(String path, Content file) {
    boolean isSource = NATIVE.matcher(path).matches() || Language.of(path).isPresent();
    if (!isSource || Content.of(file.text()).equals(file)) {
      return Optional.empty();
    }
    byte[] bytes = file.bytes();
    if (!SavedText.charsetOf(bytes).equals(UTF_8)) {
      return Optional.of(UTF_16);
    }
    return isTakenAsItIs(path, new String(bytes, WESTERN))
        ? Optional.empty()
        : Optional.of(WESTERN);
  }

  /** Python may declare its encoding. C takes any byte in a comment or a string. */
  private static boolean isTakenAsItIs(String path, String text) {
    if (path.endsWith(".py")) {
      return DECLARED.matcher(text).lookingAt();
    }
    return NATIVE.matcher(path).matches()
        && US_ASCII
            .newEncoder()
            .canEncode(QUOTED.matcher(Comments.C.removedFrom(text)).replaceAll(""));
  }
}
