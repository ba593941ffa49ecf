package org.awale.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.awale.engine.cli.EngineJar.Result;

/**
 * Runs the engine's tools in the test's own JVM. That has the user's cache of tables, so {@code
 * explain} needs {@code --no-cached-tables}.
 */
final class Tools {
  private Tools() {}

  static Result run(String... arguments) {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (PrintStream both = new PrintStream(output, true, UTF_8)) {
      System.setOut(both);
      System.setErr(both);
      return new Result(EngineCommand.commandLine().execute(arguments), output.toString(UTF_8));
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  static void assertRefused(Result result, String cause) {
    assertThat(result.output()).contains(cause).doesNotContain("Exception", "\tat ");
    assertThat(result.status()).isEqualTo(2);
  }
}
