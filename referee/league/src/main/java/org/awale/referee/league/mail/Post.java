package org.awale.referee.league.mail;

import org.awale.referee.league.settings.MailSettings;

/** A connection to the teacher's mail server. */
public interface Post extends AutoCloseable {
  /** Makes a connection, which logs in with its first letter. */
  interface Factory {
    Post open(MailSettings server, String password);
  }

  /** A plain text for one address. */
  record Letter(String to, String subject, String text) {}

  /** Why a letter was not sent. */
  final class Failure extends Exception {
    private static final long serialVersionUID = 1L;
    private final boolean ofAddress;

    /** Takes whether the server has refused this address alone, and would take others. */
    public Failure(String message, boolean ofAddress, Throwable cause) {
      super(message, cause);
      this.ofAddress = ofAddress;
    }

    boolean isOfAddress() {
      return ofAddress;
    }
  }

  /** Returns when the server has accepted the letter. */
  void send(Letter letter) throws Failure, InterruptedException;

  @Override
  void close();
}
