package org.awale.referee.classroom.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.python.Interpreter;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.InputException;

/**
 * Finds the Python with which an author runs their own engine: the environment that is activated,
 * else one beside the engine or in the current folder, else the python3 of the prompt.
 */
final class OwnEnvironment {
  private static final List<String> USUAL_NAMES = List.of(".venv", "venv", "env", ".conda");

  private OwnEnvironment() {}

  /** Returns a confinement in that environment, and says so of each one that does not work. */
  static Confinement of(Path engine, Confinement plain, Consumer<String> notices) {
    List<Supplier<Environment>> candidates = new ArrayList<>();
    if (!isActivated()) {
      Stream.of(Files.isDirectory(engine) ? engine : engine.resolveSibling(""), Path.of(""))
          .flatMap(folder -> USUAL_NAMES.stream().map(folder::resolve))
          .map(folder -> folder.toAbsolutePath().normalize())
          .distinct()
          .filter(Environment::isAt)
          .forEach(folder -> candidates.add(() -> Environment.at(folder)));
    }
    // Outside a sandbox, a program has all that the prompt has.
    if (plain.confinesAny(true)) {
      candidates.add(() -> ofPrompt(plain));
    }
    for (Supplier<Environment> candidate : candidates) {
      try {
        Confinement own = plain.in(candidate.get());
        own.requireWorkingEnvironment(true);
        return own;
      } catch (InputException broken) {
        notices.accept("Not used: " + broken.getMessage());
      }
    }
    return plain;
  }

  /** Conda activates its base environment in every shell, unasked. */
  private static boolean isActivated() {
    return System.getenv("VIRTUAL_ENV") != null
        || !Objects.requireNonNullElse(System.getenv("CONDA_DEFAULT_ENV"), "base").equals("base");
  }

  /** Only the interpreter knows where it lies, since pyenv and its like put a script in between. */
  private static Environment ofPrompt(Confinement plain) {
    try {
      Interpreter.Answer python = plain.python(Interpreter.USUAL, /* ofSubmission= */ false).ask();
      Environment found = Environment.of(Path.of(python.path()).toAbsolutePath());
      List<String> user = python.userFolders();
      return user.isEmpty()
          ? found
          : found.withUserPackages(Path.of(user.get(0)), Path.of(user.get(1)));
    } catch (IOException e) {
      throw new InputException("the python3 of your prompt does not run: " + e.getMessage(), e);
    }
  }
}
