package org.awale.referee.tournament.model;

import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.Text;

/** An entry's files changed during the run, so a fresh process would be another version. */
public final class EntryChanged extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String id;
  private final String name;
  private final String file;

  /** Takes the name that the entry was entered under, which is all that its source knows. */
  public EntryChanged(String name, String file) {
    this(name, name, file);
  }

  private EntryChanged(String id, String name, String file) {
    super(
        "the file "
            + Text.quoted(file)
            + " of the entry "
            + Text.quoted(name)
            + " changed during the run, so the rest of its games were left out. Restore it and resume, or replay its games with --replace "
            + ShellWords.quote(name)
            + ".");
    this.id = id;
    this.name = name;
    this.file = file;
  }

  /** Returns the same complaint of the entry as the tournament knows it. */
  public EntryChanged of(String storedId, String currentName) {
    return new EntryChanged(storedId, currentName, file);
  }

  public String id() {
    return id;
  }

  public String name() {
    return name;
  }
}
