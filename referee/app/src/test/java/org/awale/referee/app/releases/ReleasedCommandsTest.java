package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.ReleasedFiles.found;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.awale.referee.app.cli.Main;
import org.awale.referee.app.testing.ReleasedList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Each command and flag of each release is still in the help. */
class ReleasedCommandsTest {
  static Stream<Arguments> commands() {
    return Stream.of(ReleasedList.FIRST, ReleasedList.E443DE8)
        .flatMap(
            release -> release.sections("awale").stream().map(name -> Arguments.of(release, name)));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandHasItsFlagsAndSubcommands(ReleasedList release, String command)
      throws ClassNotFoundException {
    String[] words = (command + " --help").replaceFirst("^awale (engine )?", "").split(" ", -1);
    CommandLine line = command.startsWith("awale engine") ? engine() : Main.commandLine(words);
    StringWriter help = new StringWriter();
    line.setOut(new PrintWriter(help))
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));

    assertThat(line.execute(words)).isZero();

    assertThat(help.toString()).contains("Usage: " + command + " ");
    // Only the left column counts, as a description may mention a flag that is gone.
    String leftColumn = "(?m)(?:^ {2,6}|(?<=^  -\\w), )(--(?:\\[no-])?[\\w-]+=?|-\\w|[a-z]+)";
    release.assertOffers(command, found(help.toString(), leftColumn));
  }

  private static CommandLine engine() throws ClassNotFoundException {
    return new CommandLine(Class.forName("org.awale.engine.cli.EngineCommand"));
  }
}
