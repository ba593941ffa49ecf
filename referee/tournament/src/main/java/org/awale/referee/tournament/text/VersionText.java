package org.awale.referee.tournament.text;

import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Version;

/** Says which version of an entry played. */
public final class VersionText {
  private VersionText() {}

  /** Returns, for example, {@code 2 (3fa9c01b7e55)}: its number and its fingerprint. */
  public static String of(Version version) {
    return version.equals(Version.UNKNOWN)
        ? "unknown"
        : version.number() + " (" + version.digest() + ")";
  }

  /** The same, with what its engine called itself. */
  public static String of(Version version, String idName) {
    return of(version) + calling(idName);
  }

  /** The same without the number, for a reader who knows the version by another. */
  public static String unnumbered(Version version, String idName) {
    return version.digest() + calling(idName);
  }

  private static String calling(String idName) {
    return idName.isEmpty() ? "" : ", id name " + Text.printable(idName);
  }
}
