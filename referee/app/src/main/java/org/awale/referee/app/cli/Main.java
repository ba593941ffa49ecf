package org.awale.referee.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.awale.referee.app.cli.classroom.GradesCommand;
import org.awale.referee.app.cli.classroom.InitCommand;
import org.awale.referee.app.cli.classroom.LeagueCommand;
import org.awale.referee.app.cli.classroom.SubmitCommand;
import org.awale.referee.app.cli.engine.BridgeCommand;
import org.awale.referee.app.cli.engine.CheckCommand;
import org.awale.referee.app.cli.results.AmendCommand;
import org.awale.referee.app.cli.results.AnnotateCommand;
import org.awale.referee.app.cli.results.ExportCommand;
import org.awale.referee.app.cli.results.RatingsCommand;
import org.awale.referee.app.cli.results.ReplayCommand;
import org.awale.referee.app.cli.results.ReportCommand;
import org.awale.referee.app.cli.results.ShowCommand;
import org.awale.referee.app.cli.results.VerifyCommand;
import org.awale.referee.app.cli.run.MatchCommand;
import org.awale.referee.app.cli.run.MergeCommand;
import org.awale.referee.app.cli.run.RunCommand;
import org.awale.referee.app.cli.run.SlurmCommand;
import org.awale.referee.app.cli.run.TuneCommand;
import org.awale.referee.app.cli.serve.PlayCommand;
import org.awale.referee.app.cli.serve.ServeCommand;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.WindowsConsole;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Windows;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The referee's command line. */
@Command(
    name = "awale",
    description = "An oware engine, and a referee for tournaments between any engines.",
    footer = "%nThe engine has commands of its own: see `awale engine --help`.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main {

  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          MatchCommand.class,
          TuneCommand.class,
          ReportCommand.class,
          GradesCommand.class,
          AmendCommand.class,
          ShowCommand.class,
          ReplayCommand.class,
          ExportCommand.class,
          RatingsCommand.class,
          ServeCommand.class,
          LeagueCommand.class,
          SubmitCommand.class,
          PlayCommand.class,
          VerifyCommand.class,
          AnnotateCommand.class,
          BridgeCommand.class,
          SlurmCommand.class,
          MergeCommand.class,
          CheckCommand.class,
          InitCommand.class);

  private Main() {}

  public static void main(String[] args) {
    if (Windows.isHost()) {
      WindowsConsole.prepare();
    }
    Stdout stdout = new Stdout();
    // Whatever the locale says, names come out as they were written.
    System.setOut(new PrintStream(stdout, true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    // Netty would look for a network card's address, and warn on a machine that has none.
    System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
    FileNames.warning(args).ifPresent(Output::complain);
    CommandLine line = commandLine(args);
    int status;
    try {
      status = line.execute(args);
    } catch (OutOfMemoryError error) {
      status = failed(MachineFailure.of(error));
    }
    line.getOut().flush();
    IOException failure = stdout.failure;
    System.exit(failure == null ? status : outputLost(status, failure));
  }

  /** Reading a command's annotations takes time, so one that is named is the only one read. */
  public static CommandLine commandLine(String... args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                command ->
                    args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line.setExpandAtFiles(false)
        .registerConverter(Path.class, Main::path)
        .setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setParameterExceptionHandler((problem, words) -> misused(problem))
        .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem));
  }

  private static Path path(String argument) {
    try {
      return FileNames.reachable(Path.of(argument));
    } catch (InputException | InvalidPathException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }

  private static int misused(CommandLine.ParameterException problem) {
    CommandLine command = problem.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(System.err);
      return ExitStatus.BAD_INPUT;
    }
    Output.complain(
        problem.getMessage() + ". See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
    return ExitStatus.BAD_INPUT;
  }

  private static int failed(Exception problem) {
    if (Output.isStdoutReserved()
        && problem.getCause() instanceof IOException cause
        && isReaderGone(cause)) {
      return ExitStatus.FAILED;
    }
    boolean badInput = problem instanceof InputException || problem instanceof InvalidPathException;
    Output.complain(
        badInput || problem instanceof RunFailure || problem instanceof MachineFailure
            ? String.valueOf(problem.getMessage())
            : "failed unexpectedly: " + problem);
    return badInput ? ExitStatus.BAD_INPUT : ExitStatus.FAILED;
  }

  private static int outputLost(int status, IOException failure) {
    if (!isReaderGone(failure)) {
      Output.complain(
          "cannot write to stdout: " + failure.getMessage() + ". The output is incomplete.");
    }
    return status == ExitStatus.DONE ? ExitStatus.FAILED : status;
  }

  /** A reader of stdout that has had enough, such as `head`, needs no explanation. */
  private static boolean isReaderGone(IOException failure) {
    return "Broken pipe".equals(failure.getMessage());
  }

  /** Remembers why a write failed, which a {@link PrintStream} keeps to itself. */
  private static final class Stdout extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private volatile @Nullable IOException failure;

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        failure = e;
        throw e;
      }
    }
  }

  /** Reads the version from the jar. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "Awale "
            + Objects.requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
      };
    }
  }
}
