package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.tournament.settings.EngineSource;
import org.awale.referee.tournament.source.BuiltinSource;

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
