package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.openings.OpeningsFile;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * The openings that a file or a command line asks for.
 *
 * @param set "none", {@code builtin:NAME} or a file; null for the default
 */
public record OpeningsSetting(@Nullable String set, Openings.Selection selection) {
  public static final OpeningsSetting DEFAULT = new OpeningsSetting(null, Openings.Selection.USUAL);
  private static final List<String> KEYS = List.of("file", "order", "start", "plies");

  /** Reads the set's name, or an object with it and how it is taken. */
  public static OpeningsSetting read(JsonValue value) {
    if (!value.element().isJsonObject()) {
      return new OpeningsSetting(set(value), Openings.Selection.USUAL);
    }
    Openings.Selection usual = Openings.Selection.USUAL;
    return new OpeningsSetting(
        value.withKeys(KEYS).get("file").map(OpeningsSetting::set).orElse(null),
        new Openings.Selection(
            value
                .get("order")
                .map(order -> order.text(Openings.Selection::isInOrder))
                .orElse(false),
            value.wholeNumber("start", 1, Integer.MAX_VALUE, usual.start()),
            value.wholeNumber("plies", 0, usual.plies(), usual.plies())));
  }

  /** Returns the file that it names, found from a folder. */
  public Optional<Path> file(Path base) {
    return Optional.ofNullable(set)
        .filter(
            name ->
                !name.equalsIgnoreCase(Openings.NONE) && !name.startsWith(BuiltInOpenings.PREFIX))
        .map(base::resolve);
  }

  public Openings load(Specification settings, BuiltInOpenings usual) {
    Rules rules = Keys.rules(settings);
    Openings openings =
        file(settings.folder())
            .map(file -> OpeningsFile.read(file, rules, selection))
            .orElseGet(() -> withoutFile(usual, rules));
    if (selection.start() > openings.list().size()) {
      throw new InputException(
          "the openings cannot start at number "
              + selection.start()
              + ", as the set has "
              + Text.count(openings.list().size(), "opening")
              + ".");
    }
    return openings;
  }

  private Openings withoutFile(BuiltInOpenings usual, Rules rules) {
    if (set == null) {
      return usual.read(rules, selection, true);
    }
    return set.startsWith(BuiltInOpenings.PREFIX)
        ? BuiltInOpenings.parse(set.substring(BuiltInOpenings.PREFIX.length()))
            .read(rules, selection, false)
        : Openings.none(rules);
  }

  private static String set(JsonValue value) {
    if (!value.text().startsWith(BuiltInOpenings.PREFIX)) {
      // This refuses what is no path.
      var unused = value.path(Path.of(""));
    }
    return value.text();
  }
}
