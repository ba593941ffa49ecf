package org.awale.engine.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.awale.engine.board.RuleSet;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.Setup;
import org.awale.engine.uci.StreamTransport;

/** The engine's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Optional<Setup> plain = plainSetup(args);
    if (plain.isPresent()) {
      serveStandardInput(plain.get());
      System.exit(0);
    }
    // Netty would look for a network card's address, and warn on a machine that has none.
    System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
    System.exit(EngineCommand.commandLine().execute(args));
  }

  static void serveStandardInput(Setup setup) throws IOException, InterruptedException {
    // System.out would hide a broken pipe.
    new StreamTransport(setup, new FileOutputStream(FileDescriptor.out)).serve(System.in);
  }

  /** Reads the arguments that GUIs and referees pass, since picocli would double the start-up. */
  private static Optional<Setup> plainSetup(String[] args) {
    PlayerKind player = PlayerKind.AWALE;
    RuleSet rules = RuleSet.AWALE;
    for (int i = 0; i < args.length; i += 2) {
      String value = i + 1 < args.length ? args[i + 1] : "";
      Optional<PlayerKind> namedPlayer = named(PlayerKind.values(), value);
      Optional<RuleSet> namedRules = named(RuleSet.values(), value);
      if (args[i].equals("--player") && namedPlayer.isPresent()) {
        player = namedPlayer.get();
      } else if (args[i].equals("--rules") && namedRules.isPresent()) {
        rules = namedRules.get();
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(new Setup(player, rules, new TablebaseSet(), Setup.ResourceLimits.local()));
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
