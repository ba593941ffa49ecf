package org.awale.referee.arbiter.tcp;

import java.nio.file.Path;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/** The secret that opens a connection. No message, log or stored file holds it. */
public final class Token {
  static final String ACCEPTED = "authok";
  static final String REFUSED = "authfail";

  private final String secret;

  public Token(String text) {
    this.secret = text.strip();
    if (!secret.matches("[!-~]{1,256}")) {
      throw new InputException(
          "a token is one word of up to 256 ASCII letters, digits and signs. `openssl rand -hex 16` makes one.");
    }
  }

  /** Reads a file that holds nothing but a token. */
  public static Token read(Path file) {
    String text = TextFiles.read(file, 1);
    try {
      return new Token(text);
    } catch (InputException e) {
      throw e.at(file.toString());
    }
  }

  public boolean sameAs(Token other) {
    return secret.equals(other.secret);
  }

  /** Returns the line with which a client presents it. */
  String authLine() {
    return "auth " + secret;
  }

  /**
   * Returns the hash to look it up by, so that the time of a comparison reveals nothing of the
   * secret.
   */
  String key() {
    return keyOfAuthLine(authLine());
  }

  static String keyOfAuthLine(String line) {
    return Hashes.ofText(line.strip().replaceAll("\\s+", " "));
  }
}
