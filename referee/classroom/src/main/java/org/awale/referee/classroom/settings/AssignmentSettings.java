package org.awale.referee.classroom.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.submission.detect.Harness;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.file.JsonValue;

/** The keys that say how every submission of a class is completed and started. */
public final class AssignmentSettings {
  public static final Key<Harness> HARNESS = Key.of("harness", AssignmentSettings::harness);

  public static final List<Key<?>> KEYS = List.of(HARNESS);

  private AssignmentSettings() {}

  public static Assignment of(Specification settings) {
    return new Assignment(settings.find(HARNESS));
  }

  private static Harness harness(JsonValue value, Specification settings) {
    Path folder = value.path(settings.folder());
    return value.placed(
        () -> {
          requireApart(folder, settings);
          return Harness.read(folder);
        });
  }

  /** Every engine can read all that lies in the harness. */
  private static void requireApart(Path harness, Specification settings) {
    Optional<Path> submissions = settings.find(ClassSettings.SUBMISSIONS);
    for (Optional<Path> secret :
        List.of(submissions, settings.find(ClassSettings.ROSTER), settings.file())) {
      if (secret.isPresent() && holds(harness, secret.get())) {
        throw new InputException(
            "the harness holds "
                + secret.get()
                + ", which every student's engine would get with it. Give the harness a folder of its own.");
      }
    }
    if (submissions.isPresent() && holds(submissions.get(), harness)) {
      throw new InputException(
          harness
              + " lies among the submissions, and would be taken for a student's. Move it out of "
              + submissions.get()
              + ".");
    }
  }

  private static boolean holds(Path folder, Path path) {
    try {
      return Files.exists(folder)
          && Files.exists(path)
          && path.toRealPath().startsWith(folder.toRealPath());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
