package org.awale.referee.config.file;

import java.nio.file.Path;
import org.awale.referee.config.EngineSource;
import org.awale.referee.config.source.BuiltinSource;
import org.awale.referee.player.process.Builtin;

/** An entry with {@code builtin}. */
final class BuiltinKind implements EntryKind {
  @Override
  public String key() {
    return "builtin";
  }

  @Override
  public String defaultName(JsonValue entry) {
    return entry.require(key()).text(Builtin::parse).label();
  }

  @Override
  public EngineSource read(String name, JsonValue entry, Path base) {
    return new BuiltinSource(entry.require(key()).text(Builtin::parse), base);
  }
}
