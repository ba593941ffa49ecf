package org.awale.referee.tournament.source;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.EntryChanged;
import org.awale.referee.tournament.model.StoredEntry;

/** An engine that is a local command. */
public final class CommandSource implements ConnectableSource {
  /** A token for the bridge, which is never stored. */
  private static final Pattern TOKEN = Pattern.compile("(--token[ =]|AWALE_TOKEN=)[^ ]+");

  private final String name;
  private final List<String> command;
  private final Path dir;
  private final NamedFiles files;

  /** Takes the entry's name, its command, and the folder in which that runs. */
  public CommandSource(String name, List<String> command, Path dir) {
    if (command.isEmpty() || command.get(0).isBlank()) {
      throw new InputException("the command is empty. Name the program to run.");
    }
    if (command.stream().anyMatch(word -> word.indexOf(0) >= 0)) {
      throw new InputException("a command cannot hold the character NUL.");
    }
    this.name = name;
    this.command = List.copyOf(command);
    this.dir = dir.toAbsolutePath();
    this.files = new NamedFiles(command, this.dir);
  }

  public List<String> command() {
    return command;
  }

  public Path dir() {
    return dir;
  }

  @Override
  public Map<String, String> fingerprint() {
    Map<String, String> fingerprint = new TreeMap<>(files.hashes());
    String line = command.stream().map(ShellWords::quoteForPosix).collect(Collectors.joining(" "));
    fingerprint.put("command", withoutTokens(line));
    return fingerprint;
  }

  public static String withoutTokens(String line) {
    return TOKEN.matcher(line).replaceAll("$1*");
  }

  @Override
  public Map<String, String> fingerprintOfFiles(Collection<String> optionValues) {
    return NamedFiles.among(optionValues, dir);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.COMMAND;
  }

  @Override
  public Protocol protocol(Protocol named) {
    return named;
  }

  @Override
  public Connector connector(RunResources resources) {
    Connector local = resources.confinement().connector(command, dir);
    return (slot, limit) -> {
      requireUnchanged();
      files
          .takeChangedData()
          .ifPresent(
              file ->
                  resources.notice(
                      "warning: the file "
                          + Text.quoted(file)
                          + " of the entry "
                          + Text.quoted(name)
                          + " changed during the run. If the engine reads it, its games are of two versions."));
      return local.open(slot, limit);
    };
  }

  @Override
  public Optional<String> rebuiltFile() {
    return files.rebuilt();
  }

  /** Refuses to go on if the engine was rebuilt since its fingerprint was taken. */
  private void requireUnchanged() {
    files
        .rebuilt()
        .ifPresent(
            file -> {
              throw new EntryChanged(name, file);
            });
  }
}
