package org.awale.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.app.cli.Main;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes one completion script for the launcher, which joins the two programs' commands. */
public final class Completion {
  private static final String ENGINE_COMMAND = "org.awale.engine.cli.EngineCommand";

  private Completion() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    CommandLine engine = new CommandLine(Class.forName(ENGINE_COMMAND)).setCommandName("engine");
    CommandLine launcher = Main.commandLine().addSubcommand(engine);
    Files.writeString(Path.of(args[0]), AutoComplete.bash("awale", launcher));
  }
}
