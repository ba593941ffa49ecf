package org.awale.engine.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.uci.ConfiguredPlayer;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The top of the command line. */
@Command(
    name = "awale engine",
    description =
        "Plays oware by the protocol of protocol-spec.md, on standard input, TCP or WebSocket.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    sortOptions = false,
    scope = ScopeType.INHERIT,
    versionProvider = EngineCommand.Version.class,
    subcommands = {
      ExplainCommand.class,
      BenchCommand.class,
      PerftCommand.class,
      TablebaseCommand.class,
      SelfplayCommand.class,
      TrainCommand.class,
      BookCommand.class,
      OpeningsCommand.class,
    })
final class EngineCommand implements Callable<Integer> {
  @Option(names = "--player", paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}.")
  private PlayerKind player = PlayerKind.AWALE;

  @Option(names = "--rules", paramLabel = "RULES", description = RulesOption.DESCRIPTION)
  private Rules rules = Rules.AWALE;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "From 1, a beginner's opponent, to 10, full strength, which is the default.")
  private @Nullable String level;

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "Start with an option set, for a GUI that cannot set it. Repeat it for more.",
      showDefaultValue = Visibility.NEVER)
  private List<String> options = new ArrayList<>();

  @Option(names = "--tuning", description = "Offer the search's constants as options.")
  private boolean tuning;

  @Mixin private CachedTableOptions tables = new CachedTableOptions();

  @ArgGroup(exclusive = false, heading = "As a server:%n")
  private @Nullable ServerOptions server;

  static CommandLine commandLine() {
    return new CommandLine(new EngineCommand())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Rules.class, RulesOption::read)
        .registerConverter(RuleSet.class, RulesOption::readUsual)
        .setExpandAtFiles(false)
        .setExecutionStrategy(EngineCommand::execute)
        .setParameterExceptionHandler((failure, args) -> Failures.ofArguments(failure))
        .setExecutionExceptionHandler((failure, command, args) -> Failures.ofRun(failure));
  }

  // A tool would silently ignore the options that stand before its name.
  private static int execute(CommandLine.ParseResult parsed) {
    if (parsed.hasSubcommand() && !parsed.matchedOptions().isEmpty()) {
      throw new CommandLine.ParameterException(
          parsed.subcommand().commandSpec().commandLine(),
          "put the options after the word " + parsed.subcommand().commandSpec().name());
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Setup.ResourceLimits limits =
        server == null ? Setup.ResourceLimits.local() : server.resourceLimits();
    Setup setup =
        Main.withOptions(
            new Setup(player, rules, tables.open(), limits, tuning, Map.of()), options, level);
    if (server == null) {
      return Main.serveStandardInput(setup);
    }
    // A bad option is refused now, and not at each connection.
    var unused = new ConfiguredPlayer(setup, Main::say);
    server.serve(setup);
    return 0;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Awale engine " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
