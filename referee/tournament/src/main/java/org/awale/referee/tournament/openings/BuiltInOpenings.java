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
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Spelling;

/**
 * The sets of openings that come with the referee. A list in the jar holds for one number of seeds,
 * whatever the other rules are, since no grand slam or ending comes so early in a game. Where the
 * jar has no list, the openings are generated.
 */
public enum BuiltInOpenings {
  /** The default of a tournament, which stays so that results of different years compare. */
  BALANCED("built-in", BuiltInOpenings.BALANCED_SIZE),
  DECISIVE("built-in decisive", 50_000);

  public static final String PREFIX = "builtin:";
  public static final int BALANCED_SIZE = 1_000;

  private static final int GENERATED_PLIES = 10;

  /** A deeper search leaves them hardly more even, and an SPRT needs 20,000 before it starts. */
  private static final int SEARCH_DEPTH = 4;

  private final String identity;
  private final int size;

  BuiltInOpenings(String identity, int size) {
    this.identity = identity;
    this.size = size;
  }

  public static BuiltInOpenings parse(String label) {
    return Spelling.choose("set of openings", label, values(), BuiltInOpenings::label);
  }

  /** Returns the openings with which a stored run goes on, if its set was left to the default. */
  public static Openings asStored(Openings wanted, String storedIdentity, Rules rules) {
    return Arrays.stream(values())
        .filter(
            set ->
                wanted.isDefault()
                    && !set.identity.equals(wanted.source())
                    && set.identity.equals(storedIdentity.replaceFirst(",.*", "")))
        .findFirst()
        .map(set -> set.read(rules, wanted.selection(), true))
        .orElse(wanted);
  }

  public Openings read(Rules rules, Openings.Selection selection, boolean isDefault) {
    return new Openings(identity, list(rules), Optional.empty(), selection, isDefault);
  }

  public String identity() {
    return identity;
  }

  private List<Opening> list(Rules rules) {
    String seeds = rules.start().equals(Position.STARTPOS) ? "" : "-" + rules.seedsPerPit();
    String resource = "/org/awale/referee/openings/" + label() + seeds + ".txt";
    if (!seeds.isEmpty() && BuiltInOpenings.class.getResource(resource) == null) {
      return new GeneratedOpenings(new LevelOpening(rules, GENERATED_PLIES, SEARCH_DEPTH), size, 0);
    }
    try (InputStream in =
        Objects.requireNonNull(BuiltInOpenings.class.getResourceAsStream(resource), resource)) {
      // A test holds each line against the rules, so no run has to.
      return new OpeningLines(
          new String(in.readAllBytes(), UTF_8), rules.start(), (opening, line) -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
