package org.awale.referee.arbiter.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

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

  public static Charset charsetOf(byte[] bytes) {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
    } catch (IOException e) {
      throw new AssertionError("an array can always be read", e);
    }
  }

  /** Returns the bytes of another text, saved in the same way. */
  public byte[] savedAlike(String other) {
    return ((hasMark ? MARK : "") + other).getBytes(charset);
  }
}
