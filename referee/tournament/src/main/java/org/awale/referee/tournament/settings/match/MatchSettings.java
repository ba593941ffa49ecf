package org.awale.referee.tournament.settings.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.output.Destination;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.OpeningsSetting;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * What a command line asks of a match: the keys that a file could give too, and what only flags can
 * say. Our own flags fill it in, and then those of other tournament managers.
 */
public final class MatchSettings {
  private static final int USUAL_ROUNDS = 10;

  public final Specification settings;
  public final List<EngineSettings> engines = new ArrayList<>();
  public final List<GameLog> logs = new ArrayList<>();

  /** What completes and starts its submissions, by the keys' names. */
  private final Map<String, String> assignment = new TreeMap<>();

  public OpeningsSetting openings = OpeningsSetting.DEFAULT;

  /** How many of the first engines a gauntlet tests. */
  public int candidates = 1;

  /** Whether a new match takes a random seed, and a stored one its own. */
  public boolean drawsSeed;

  public boolean keepTranscripts;

  public MatchSettings(SettingsReader reader) {
    settings = reader.blank();
  }

  /** Takes values by their keys' names, which are stored so that a game can be played again. */
  public void assign(Map<String, String> values) {
    assignment.putAll(values);
    settings.giveByName(values);
  }

  /** Fills the keys that follow from all flags together, and returns the tournament. */
  public TournamentConfig tournament() {
    List<String> names = names();
    if (!settings.has(Keys.NAME)) {
      settings.set(
          Keys.NAME,
          names.size() > 3
              ? names.get(0) + " and " + (names.size() - 1) + " others"
              : String.join(" vs ", names));
    }
    boolean isTest = settings.has(Keys.SPRT);
    int rounds = isTest || settings.has(Keys.ROUNDS) ? settings.get(Keys.ROUNDS) : USUAL_ROUNDS;
    // The format, which sets the limit, may have come after the rounds.
    settings.give(Keys.ROUNDS, "the number of rounds", rounds);
    settings.set(
        Keys.OPENINGS,
        openings.load(
            settings,
            isTest || rounds > BuiltInOpenings.BALANCED_SIZE
                ? BuiltInOpenings.DECISIVE
                : BuiltInOpenings.BALANCED));
    settings.set(
        Keys.ENGINES,
        IntStream.range(0, names.size())
            .mapToObj(i -> engines.get(i).entry(names.get(i), settings))
            .toList());
    settings.set(Keys.CANDIDATES, names.subList(0, Math.min(candidates, names.size())));
    requireHarmlessLogs();
    return TournamentConfig.of(settings);
  }

  public StoredMatch stored() {
    List<String> names = names();
    return new StoredMatch(
        IntStream.range(0, names.size())
            .mapToObj(i -> engines.get(i).toStore(names.get(i)))
            .toList(),
        settings.get(Keys.STARTUP).toMillis(),
        settings.get(Keys.MAX_MOVE).toMillis(),
        assignment.isEmpty() ? null : assignment);
  }

  /** Returns each engine's name, which is made from its command if no flag gives it. */
  private List<String> names() {
    Iterator<String> usual =
        EngineArgument.distinctNames(
                engines.stream()
                    .filter(engine -> engine.name().isEmpty())
                    .map(EngineSettings::engine)
                    .toList())
            .iterator();
    List<String> names = new ArrayList<>();
    for (EngineSettings engine : engines) {
      String name = engine.name().isEmpty() ? usual.next() : StoredEntry.checkedName(engine.name());
      if (names.contains(name)) {
        throw new InputException(
            "two engines have the name " + Text.quoted(name) + ". Give each its own.");
      }
      names.add(name);
    }
    return names;
  }

  /** Refuses to log into a file that the match reads, or that two flags name. */
  private void requireHarmlessLogs() {
    Set<Path> named = new HashSet<>();
    for (GameLog log : logs) {
      String flag = log.content() == GameLog.Content.LAST_FEN ? "-epdout" : "-pgnout";
      if (log.file().toString().isEmpty()) {
        throw new InputException(flag + " needs a name after file=.");
      }
      OutputFiles.requireHarmless(flag, log.file(), filesRead());
      if (!named.add(Destination.of(log.file()).path().toAbsolutePath().normalize())) {
        throw new InputException("two flags write to " + log.file() + ". Give each its own file.");
      }
    }
  }

  private List<Path> filesRead() {
    List<Path> files = new ArrayList<>();
    openings.file(settings.folder()).ifPresent(files::add);
    for (int i = 0; i < engines.size(); i++) {
      files.addAll(engines.get(i).files(settings.get(Keys.ENGINES).get(i).source()));
    }
    return files;
  }
}
