package org.awale.referee.league.pages;

/** A file for the teacher to save. Its name has only ASCII letters, digits, and {@code _.-}. */
@SuppressWarnings("ArrayRecordComponent") // A file is sent once, and never compared.
public record Download(String name, byte[] content) {
  public Download {
    name = name.replaceAll("[^A-Za-z0-9_.]+", "-");
  }
}
