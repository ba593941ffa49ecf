package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Turns sources that an editor saved in a legacy encoding or as UTF-16 into UTF-8. */
final class SourceEncoding {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern DECLARED =
      Pattern.compile("(?i)\\A(?:.*+\\n)?[ \\t]*+#.{0,200}?coding[:=][ \\t]*+(?!utf)[-\\w]");
  private static final Pattern NATIVE = Pattern.compile(".*\\.(c|cc|cpp|cxx|h|hh|hpp|hxx)");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"\\n]*+\"|'[^'\\n]*+'");

  private SourceEncoding() {}

  /** Returns a file as its compiler or interpreter can read it. Most files stay as they are. */
  static String readable(String path, String content) {
    boolean isNative = NATIVE.matcher(path).matches();
    if (!isNative && Language.of(path).isEmpty()) {
      return content;
    }
    if (content.startsWith("\u00ff\u00fe") || content.startsWith("\u00fe\u00ff")) {
      return toUtf8(content, UTF_16).replace("\r\n", "\n");
    }
    boolean readsAsItIs =
        isAscii(content)
            || isUtf8(content)
            || (path.endsWith(".py") && DECLARED.matcher(content).lookingAt())
            // A C compiler takes any byte in a comment or a string, and counts it as one character.
            || (isNative
                && isAscii(QUOTED.matcher(Language.C.withoutComments(content)).replaceAll("")));
    return readsAsItIs ? content : toUtf8(content, WESTERN);
  }

  /** Returns a part of a source as the text that it stands for. */
  static String text(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  private static String toUtf8(String content, Charset from) {
    return new String(new String(content.getBytes(ISO_8859_1), from).getBytes(UTF_8), ISO_8859_1);
  }

  private static boolean isAscii(String content) {
    return content.chars().allMatch(letter -> letter < 0x80);
  }

  private static boolean isUtf8(String content) {
    try {
      UTF_8.newDecoder().decode(ByteBuffer.wrap(content.getBytes(ISO_8859_1)));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
