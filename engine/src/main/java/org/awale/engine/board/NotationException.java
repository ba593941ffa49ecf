package org.awale.engine.board;

/**
 * A FEN, a move list or a text of rules that is malformed or illegal. The message is written for
 * the user.
 */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public NotationException(String message) {
    super(message);
  }
}
