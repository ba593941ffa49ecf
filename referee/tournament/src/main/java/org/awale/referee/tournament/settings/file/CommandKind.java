package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.tournament.settings.EngineSource;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.EngineArgument;

/** An entry with {@code command}. */
final class CommandKind implements EntryKind {
  @Override
  public String key() {
    return "command";
  }

  @Override
  public List<String> otherKeys() {
    return List.of("dir");
  }

  @Override
  public String defaultName(JsonValue entry) {
    return EngineArgument.commandName(
        entry.require(key()).command().stream()
            .map(ShellWords::quote)
            .collect(Collectors.joining(" ")));
  }

  @Override
  public EngineSource read(String name, JsonValue entry, Path base) {
    JsonValue command = entry.require(key());
    List<String> words = command.command();
    Path dir = entry.get("dir").map(value -> value.path(base)).orElse(base);
    return command.placed(() -> new CommandSource(name, words, dir));
  }
}
