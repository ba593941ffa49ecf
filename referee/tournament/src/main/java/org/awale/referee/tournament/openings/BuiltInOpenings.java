package org.awale.referee.tournament.openings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.text.Spelling;

/** The sets of openings in the jar. */
public enum BuiltInOpenings {
  /** The default of a tournament, which stays so that results of different years compare. */
  BALANCED("built-in"),
  DECISIVE("built-in decisive");

  public static final String PREFIX = "builtin:";
  public static final int BALANCED_SIZE = 1_000;

  private final String identity;

  BuiltInOpenings(String identity) {
    this.identity = identity;
  }

  public static BuiltInOpenings parse(String label) {
    return Spelling.choose("set of openings", label, values(), BuiltInOpenings::label);
  }

  /** Returns the openings with which a stored run goes on, if its set was left to the default. */
  public static Openings asStored(Openings wanted, String storedIdentity) {
    return Arrays.stream(values())
        .filter(
            set ->
                wanted.isDefault()
                    && !set.identity.equals(wanted.source())
                    && set.identity.equals(storedIdentity.replaceFirst(",.*", "")))
        .findFirst()
        .map(set -> set.read(wanted.selection(), true))
        .orElse(wanted);
  }

  public Openings read(Openings.Selection selection, boolean isDefault) {
    String resource = "/org/awale/referee/openings/" + label() + ".txt";
    try (InputStream in =
        Objects.requireNonNull(BuiltInOpenings.class.getResourceAsStream(resource), resource)) {
      // A test holds each line against the rules, so no run has to.
      List<Opening> list =
          new OpeningLines(new String(in.readAllBytes(), UTF_8), (opening, line) -> {});
      return new Openings(identity, list, Optional.empty(), selection, isDefault);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String identity() {
    return identity;
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
