package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.app.Wiring;
import org.awale.referee.classroom.settings.AssignmentSettings;
import org.awale.referee.tournament.settings.Key;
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

  /**
   * Returns the values by their keys' names, with absolute paths. A flag wins over the file.
   *
   * @param classFile a tournament's or a league's file, of which no other key is read
   */
  public Map<String, String> values(@Nullable Path classFile) {
    Map<String, String> values = new TreeMap<>();
    putPath(values, AssignmentSettings.HARNESS, harness, classFile);
    return values;
  }

  /** Returns settings that hold only those values. */
  public Specification settings(@Nullable Path classFile) {
    Specification settings = Wiring.SETTINGS.blank();
    settings.giveByName(values(classFile));
    return settings;
  }

  private static void putPath(
      Map<String, String> values, Key<?> key, @Nullable Path flag, @Nullable Path classFile) {
    Optional.ofNullable(flag)
        .or(
            () ->
                Optional.ofNullable(classFile)
                    .flatMap(
                        file ->
                            Wiring.SETTINGS.readPart(
                                file, settings -> settings.find(Key.path(key.name())))))
        .ifPresent(path -> values.put(key.name(), path.toAbsolutePath().normalize().toString()));
  }
}
