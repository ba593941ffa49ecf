package org.awale.referee.tournament.settings;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.source.BuiltinSource;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.TcpSource;

/**
 * Reads an engine as a command line names it: a command, files to build, {@code builtin:NAME},
 * {@code tcp:HOST:PORT} or {@code ws://HOST:PORT}.
 */
public final class EngineArgument {
  private static final String BUILTIN = BuiltinSource.PREFIX;
  private static final Pattern FLAG_OR_VARIABLE = Pattern.compile("(-|\\w+=).*");
  private static final Pattern GENERIC = Pattern.compile("(?i)engine|main");

  private EngineArgument() {}

  /** Returns the engine; a command runs in the current folder. */
  public static ConnectableSource source(String argument, Specification settings) {
    return source(name(argument), argument, List.of(), Path.of(""), settings);
  }

  /** Takes more words for its command, and the folder in which that runs and paths start. */
  public static ConnectableSource source(
      String name, String argument, List<String> moreWords, Path dir, Specification settings) {
    if (!moreWords.isEmpty()) {
      if (argument.startsWith(BUILTIN) || Endpoint.isArgument(argument)) {
        throw new InputException(
            Text.quoted(argument) + " is no command, and takes no arguments. Give it options.");
      }
      return new CommandSource(
          name, Stream.concat(words(argument, dir).stream(), moreWords.stream()).toList(), dir);
    }
    if (argument.startsWith(BUILTIN)) {
      return BuiltinSource.named(argument, dir.toAbsolutePath());
    }
    if (Endpoint.isArgument(argument)) {
      return new TcpSource(Endpoint.ofArgument(argument), Integer.MAX_VALUE);
    }
    return unbuiltEngine(argument, dir, settings)
        .orElseGet(() -> new CommandSource(name, words(argument, dir), dir));
  }

  /** Returns a short name for it, such as "alpha" for {@code python3 alpha/engine.py}. */
  public static String name(String argument) {
    if (argument.startsWith(BUILTIN)) {
      return argument.substring(BUILTIN.length());
    }
    if (Endpoint.isArgument(argument)) {
      return TcpEntries.usualName(Endpoint.ofArgument(argument));
    }
    File file = new File(argument);
    return file.isDirectory()
        ? shortened(Folders.nameOf(file.toPath()))
        : commandName(file.exists() ? ShellWords.quote(argument) : argument);
  }

  /**
   * Returns a name for each engine. Where short names are alike, it adds what tells the engines
   * apart: their files' endings, their folders, or else a letter.
   */
  public static List<String> distinctNames(List<String> arguments) {
    List<String> usual = arguments.stream().map(EngineArgument::name).toList();
    Map<String, List<String>> namesakes =
        arguments.stream().collect(Collectors.groupingBy(EngineArgument::name));
    List<String> names = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      List<String> alike = Objects.requireNonNull(namesakes.get(usual.get(i)));
      names.add(
          Stream.<UnaryOperator<String>>of(
                  EngineArgument::name, each -> fileNames(each, 1), each -> fileNames(each, 2))
              .filter(naming -> alike.stream().map(naming).distinct().count() == alike.size())
              .findFirst()
              .map(naming -> naming.apply(argument))
              .orElse(lettered(usual.get(i), i)));
    }
    return names;
  }

  /** Returns a name with the letter, or past Z the number, of its place from 0. */
  private static String lettered(String name, int place) {
    return name
        + "-"
        + (place <= 'Z' - 'A' ? Character.toString('A' + place) : String.valueOf(place + 1));
  }

  /** Returns the last so many parts of the program's path. */
  private static String fileNames(String argument, int parts) {
    if (Endpoint.isArgument(argument)) {
      return shortened(Endpoint.ofArgument(argument).toString());
    }
    File program = new File(argument).exists() ? new File(argument) : program(argument);
    return shortened(
        parts == 1 || program.getParent() == null
            ? program.getName()
            : new File(program.getParent())
                .getName()
                .replaceFirst("^\\.+$", "")
                .concat("/" + program.getName())
                .replaceFirst("^/", ""));
  }

  private static File program(String command) {
    return words(command, Path.of("")).stream()
        .filter(word -> !FLAG_OR_VARIABLE.matcher(word).matches())
        .map(File::new)
        .filter(file -> !Programs.isInterpreter(file.getName()))
        .findFirst()
        .orElse(new File("engine"));
  }

  /** Returns a short name for a command line. */
  public static String commandName(String command) {
    File program = program(command);
    String stem = program.getName().replaceFirst("\\.[A-Za-z]+$", "");
    String folder = program.getParent() == null ? "" : new File(program.getParent()).getName();
    return shortened(GENERIC.matcher(stem).matches() && !folder.matches("\\.*") ? folder : stem);
  }

  private static Optional<ConnectableSource> unbuiltEngine(
      String argument, Path dir, Specification settings) {
    File file = fileIn(dir, argument);
    return settings.reader().extensions().stream()
        .flatMap(extension -> extension.unbuiltEngine(argument, file, settings).stream())
        .findFirst();
  }

  private static String shortened(String name) {
    return name.isBlank() ? "engine" : Text.shortened(Text.printable(name), 40);
  }

  /** The path of a program needs no second pair of quotes for its spaces. */
  private static List<String> words(String argument, Path dir) {
    return Programs.isPath(argument) && Programs.withExtension(fileIn(dir, argument)).isFile()
        ? List.of(argument)
        : ShellWords.split(argument);
  }

  /** Unlike a Path, a File takes any text. */
  private static File fileIn(Path dir, String name) {
    return new File(name).isAbsolute() || name.isEmpty() || dir.toString().isEmpty()
        ? new File(name)
        : new File(dir.toFile(), name);
  }
}
