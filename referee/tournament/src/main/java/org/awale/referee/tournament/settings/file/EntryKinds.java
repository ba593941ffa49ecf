package org.awale.referee.tournament.settings.file;

import java.util.List;

/** Every kind of entry that a tournament file may have. */
final class EntryKinds {
  static final List<EntryKind> ALL = all();

  private EntryKinds() {}

  /** Returns readers for one file: a kind may remember the entries that it has read. */
  static List<EntryKind> all() {
    return List.of(new BuiltinKind(), new CommandKind(), new TcpKind(), new DialInKind());
  }
}
