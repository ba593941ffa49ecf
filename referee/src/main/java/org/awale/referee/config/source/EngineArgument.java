package org.awale.referee.config.source;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.awale.referee.config.ConnectableSource;
import org.awale.referee.player.process.Builtin;
import org.awale.referee.player.process.Programs;
import org.awale.referee.player.process.ShellWords;
import org.awale.referee.player.tcp.Address;
import org.awale.referee.player.tcp.Endpoint;
import org.awale.referee.submission.FileKinds;
import org.awale.referee.submission.Folders;
import org.awale.referee.submission.Submission;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;

/**
 * Reads an engine as a command line names it: a command, a submission, {@code builtin:NAME} or
 * {@code tcp:HOST:PORT}.
 */
public final class EngineArgument {
  private static final String BUILTIN = "builtin:";
  private static final String TCP = "tcp:";
  private static final Pattern FLAG_OR_VARIABLE = Pattern.compile("(-|\\w+=).*");
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)\\S+\\.(zip|jar|7z|tar|tgz|tar\\.(gz|bz2|xz|zst))");
  private static final Pattern GENERIC = Pattern.compile("(?i)engine|main");

  private EngineArgument() {}

  /** Returns the engine; a command runs in the current folder. */
  public static ConnectableSource source(String argument) {
    return source(name(argument), argument);
  }

  public static ConnectableSource source(String name, String argument) {
    if (argument.startsWith(BUILTIN)) {
      return new BuiltinSource(
          Builtin.parse(argument.substring(BUILTIN.length())), Path.of("").toAbsolutePath());
    }
    if (argument.startsWith(TCP)) {
      Address server = Address.toConnectTo(argument.substring(TCP.length()));
      return new TcpSource(new Endpoint(server), Integer.MAX_VALUE);
    }
    if (namesSubmission(argument)) {
      return new LoneSubmissionSource(Submission.inspect(Path.of(argument)));
    }
    if (ARCHIVE.matcher(argument).matches()) {
      throw new InputException("there is no file " + Text.quoted(argument) + ". Check its path.");
    }
    return new CommandSource(name, words(argument), Path.of(""));
  }

  /** Returns a short name for it, such as "alpha" for {@code python3 alpha/engine.py}. */
  public static String name(String argument) {
    if (argument.startsWith(BUILTIN) || argument.startsWith(TCP)) {
      return argument.substring(argument.indexOf(':') + 1);
    }
    File file = new File(argument);
    return file.isDirectory()
        ? shortened(Folders.nameOf(file.toPath()))
        : commandName(namesSubmission(argument) ? ShellWords.quote(argument) : argument);
  }

  /** Returns a short name for a command line. */
  public static String commandName(String command) {
    File program =
        words(command).stream()
            .filter(word -> !FLAG_OR_VARIABLE.matcher(word).matches())
            .map(File::new)
            .filter(file -> !Programs.isInterpreter(file.getName()))
            .findFirst()
            .orElse(new File("engine"));
    String stem = program.getName().replaceFirst("\\.[A-Za-z]+$", "");
    String folder = program.getParent() == null ? "" : new File(program.getParent()).getName();
    return shortened(GENERIC.matcher(stem).matches() && !folder.matches("\\.*") ? folder : stem);
  }

  /** A script that can be run by its path is a command. */
  private static boolean namesSubmission(String argument) {
    File file = new File(argument);
    boolean runs =
        argument.endsWith(".py") && Programs.isPath(argument) && Programs.isExecutable(file);
    // A notebook or a PDF is refused with the words that its author would read in the feedback.
    boolean isDocument = file.isFile() && FileKinds.isDocument(file.getName());
    return file.exists() && (Submission.isCandidate(file.toPath()) || isDocument) && !runs;
  }

  private static String shortened(String name) {
    return name.isBlank() ? "engine" : Text.shortened(Text.printable(name), 40);
  }

  /** The path of a program needs no second pair of quotes for its spaces. */
  private static List<String> words(String argument) {
    return Programs.isPath(argument) && Programs.withExtension(new File(argument)).isFile()
        ? List.of(argument)
        : ShellWords.split(argument);
  }
}
