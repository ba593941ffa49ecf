package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.settings.AssignmentSettings;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that give a submission on the command line what a class's file gives all. */
public final class AssignmentOptions {
  @Option(
      names = "--harness",
      paramLabel = "DIR",
      description =
          "The teacher's folder that is laid over a submission, and builds and starts it.")
  private @Nullable Path harness;

  @Option(
      names = "--environment",
      paramLabel = "DIR",
      description =
          "The virtual environment or conda prefix to run in (default for a submission: the one that is activated, else a .venv beside it, else your python3).")
  private @Nullable Path environment;

  @Option(
      names = "--protocol",
      paramLabel = "NAME",
      description =
          "What a command or a submission speaks: uci (the default), or codingame for a bot of that site.")
  private @Nullable String protocol;

  /**
   * Returns the values by their keys' names, with absolute paths. A flag wins over the file.
   *
   * @param classFile a tournament's or a league's file, of which no other key is read
   */
  public Map<String, String> values(@Nullable Path classFile) {
    Map<String, String> values = new TreeMap<>();
    putPath(values, AssignmentSettings.HARNESS, harness, classFile);
    putPath(values, Keys.ENVIRONMENT, environment, classFile);
    if (environment == null) {
      values.computeIfPresent(Keys.ENVIRONMENT.name(), (key, folder) -> ifOnThisMachine(folder));
    }
    given(protocol == null ? null : Protocol.parse(protocol), Keys.PROTOCOL, classFile)
        .ifPresent(named -> values.put(Keys.PROTOCOL.name(), named.label()));
    return values;
  }

  /** Returns settings that hold only those values. */
  public Specification settings(@Nullable Path classFile) {
    Specification settings = Wiring.SETTINGS.blank();
    settings.giveByName(values(classFile));
    return settings;
  }

  /** A class's file names its teacher's environment, which a student does not have. */
  private static @Nullable String ifOnThisMachine(String folder) {
    try {
      var unused = Environment.at(Path.of(folder));
      return folder;
    } catch (InputException absent) {
      Output.say(
          "The class's environment "
              + folder
              + " is not on this machine, so the class may have other libraries than are used here.");
      return null;
    }
  }

  private static <T> Optional<T> given(@Nullable T flag, Key<T> key, @Nullable Path classFile) {
    return flag != null || classFile == null
        ? Optional.ofNullable(flag)
        : Wiring.SETTINGS.readPart(classFile, settings -> settings.find(key));
  }

  private static void putPath(
      Map<String, String> values, Key<?> key, @Nullable Path flag, @Nullable Path classFile) {
    given(flag, Key.path(key.name()), classFile)
        .ifPresent(path -> values.put(key.name(), path.toAbsolutePath().normalize().toString()));
  }
}
