package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.settings.file.JsonText;
import org.awale.referee.tournament.settings.file.JsonValue;

/** The file of a tournament, a tuning or a league, as JSON. */
public final class TournamentFile {
  public static final int VERSION = 1;

  private static final int MOST_MEBIBYTES = 1;

  private TournamentFile() {}

  /** Reads something of a file, given its JSON and its folder. A complaint gets the file's name. */
  public static <T> T read(Path file, BiFunction<JsonValue, Path, T> reader) {
    String text = TextFiles.read(file, MOST_MEBIBYTES);
    try {
      return reader.apply(
          JsonText.parse(text), Objects.requireNonNull(file.toAbsolutePath().getParent()));
    } catch (InputException e) {
      throw e.at(file.toString());
    }
  }

  /** Returns a file's name without its ending. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** Returns the sentence that refuses each key in a kind of file, given the reason for each. */
  public static Map<String, String> notFor(String kind, Map<Key<?>, String> reasons) {
    Map<String, String> sentences = new HashMap<>();
    reasons.forEach(
        (key, reason) ->
            sentences.put(
                key.name(),
                "\"%s\" does not apply to %s: %s. Remove it.".formatted(key.name(), kind, reason)));
    return sentences;
  }
}
