package org.awale.engine.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TableCache;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.OptionException;
import org.awale.engine.uci.Setup;
import org.awale.engine.uci.StreamTransport;
import org.jspecify.annotations.Nullable;

/** The engine's entry point. */
public final class Main {
  static final String NO_CACHED_TABLES = "--no-cached-tables";

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      Optional<Setup> plain = plainSetup(args);
      if (plain.isPresent()) {
        System.exit(serveStandardInput(plain.get()));
      }
    } catch (OptionException e) {
      System.exit(Failures.ofRun(e));
    }
    // Netty would look for a network card's address, and warn on a machine that has none.
    System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
    Stdout stdout = new Stdout();
    System.setOut(new PrintStream(stdout, true, outputCharset()));
    System.exit(stdout.toolStatus(EngineCommand.commandLine().execute(args)));
  }

  /** Returns the exit status. */
  static int serveStandardInput(Setup setup) throws IOException, InterruptedException {
    Stdout stdout = new Stdout();
    new StreamTransport(setup, stdout).serve(System.in);
    return stdout.sessionStatus();
  }

  /** Tells the user something beside the results. */
  static void say(String message) {
    System.err.println("awale engine: " + message.replaceAll("\\p{Cc}", "?"));
  }

  /** That of {@code System.out}, which Java 17 has no method for. */
  private static Charset outputCharset() {
    String name = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
    return name != null && Charset.isSupported(name)
        ? Charset.forName(name)
        : Charset.defaultCharset();
  }

  /** Reads the arguments that GUIs and referees pass, since picocli would double the start-up. */
  private static Optional<Setup> plainSetup(String[] args) {
    PlayerKind player = PlayerKind.AWALE;
    Rules rules = Rules.AWALE;
    List<String> options = new ArrayList<>();
    String level = null;
    boolean noCache = args.length > 0 && args[0].equals(NO_CACHED_TABLES);
    for (int i = noCache ? 1 : 0; i < args.length; i += 2) {
      String value = i + 1 < args.length ? args[i + 1] : "";
      Optional<PlayerKind> namedPlayer = named(PlayerKind.values(), value);

      if (args[i].equals("--player") && namedPlayer.isPresent()) {
        player = namedPlayer.get();
      } else if (args[i].equals("--rules") && Rules.NAMES.contains(value)) {
        rules = Rules.parse(value);
      } else if (args[i].equals("--level") && level == null && !value.isEmpty()) {
        level = value;
      } else if (args[i].equals("--option") && !value.isEmpty()) {
        options.add(value);
      } else {
        return Optional.empty();
      }
    }
    TablebaseSet tables = noCache ? new TablebaseSet() : new TablebaseSet(TableCache.folder());
    Setup setup = new Setup(player, rules, tables, Setup.ResourceLimits.local());
    return Optional.of(withOptions(setup, options, level));
  }

  /** Adds the values of {@code --option}, and then that of {@code --level}. */
  static Setup withOptions(Setup setup, List<String> options, @Nullable String level) {
    Setup changed = setup;
    for (String option : options) {
      changed = changed.withOption(option);
    }
    return level == null ? changed : changed.withOption("Level=" + level);
  }

  private static <T> Optional<T> named(T[] choices, String name) {
    for (T choice : choices) {
      if (String.valueOf(choice).equals(name)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }
}
