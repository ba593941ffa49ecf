package org.awale.referee.classroom.sites;

/**
 * A file in a site's archive cannot be read. This is no {@code InputException}, because one of
 * those counts against the student whose files are being read.
 */
public final class DamagedDownload extends RuntimeException {
  private static final long serialVersionUID = 1;

  DamagedDownload(String message, Throwable cause) {
    super(message, cause);
  }
}
