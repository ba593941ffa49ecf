package org.awale.referee.arbiter.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;

/**
 * A text as an editor or a spreadsheet saved it: in UTF-8, or in the UTF-16 that its byte order
 * mark names.
 *
 * @param text without the byte order mark
 */
public record SavedText(String text, Charset charset, boolean hasMark) {
  private static final String MARK = "\uFEFF";

  public static SavedText of(byte[] bytes) throws CharacterCodingException {
    Charset charset = charsetOf(bytes);
    String all = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    boolean hasMark = all.startsWith(MARK);
    return new SavedText(hasMark ? all.substring(1) : all, charset, hasMark);
  }

  /** Does without BOMInputStream, whose 50 classes would slow the start of each command. */
  public static Charset charsetOf(byte[] bytes) {
    byte[] start = Arrays.copyOf(bytes, 2);
    for (ByteOrderMark mark : List.of(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)) {
      if (Arrays.equals(start, mark.getBytes())) {
        return Charset.forName(mark.getCharsetName());
      }
    }
    return UTF_8;
  }

  /** Returns the bytes of another text, saved in the same way. */
  public byte[] savedAlike(String other) {
    return ((hasMark ? MARK : "") + other).getBytes(charset);
  }
}
