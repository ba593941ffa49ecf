package org.awale.referee.tournament.store;

import java.util.Map;
import java.util.function.Consumer;
import org.awale.referee.arbiter.text.InputException;

/**
 * One kind of database file, and the way from each of its versions to the newest. Only the steps
 * know what an earlier version holds.
 *
 * @param applicationId what marks a file as being of this kind
 * @param ifForeign what to say, after its name, of a file that is not
 * @param create makes the tables of the newest version
 * @param steps each under the version that it leads to. A version without one only allowed more.
 */
public record DatabaseFormat(
    int applicationId,
    String ifForeign,
    int newest,
    Consumer<Database> create,
    Map<Integer, Consumer<Database>> steps) {
  static final int EMPTY = 0;

  /**
   * Makes the tables of an empty database, or migrates an older one, in one transaction.
   *
   * @return whether it migrated
   */
  public boolean bringUpToDate(Database database) {
    return database.transaction(
        () -> {
          int found = versionOf(database);
          if (found == newest) {
            return false;
          }
          if (found == EMPTY) {
            create.accept(database);
            database.execute("PRAGMA application_id = " + applicationId);
          } else {
            migrate(database, found);
          }
          database.execute("PRAGMA user_version = " + newest);
          return found != EMPTY;
        });
  }

  /** Returns a database's version, or {@link #EMPTY}. Refuses one that this release cannot read. */
  int versionOf(Database database) {
    boolean marked = database.number("PRAGMA application_id") == applicationId;
    if (database.number("SELECT count(*) FROM sqlite_master") == 0) {
      // The mark is set in the commit that makes the tables.
      if (marked) {
        throw database.damaged("its tables are missing");
      }
      return EMPTY;
    }
    if (!marked) {
      throw new InputException(database.file() + " " + ifForeign);
    }
    long version = database.number("PRAGMA user_version");
    if (version < 1 || version > newest) {
      throw new InputException(
          database.file()
              + " has schema version "
              + version
              + ", and this release reads up to version "
              + newest
              + ". Use a newer release.");
    }
    return (int) version;
  }

  private void migrate(Database database, int found) {
    // A step that rebuilds a table would hide the damage in the old one.
    database.verifyStructure();
    for (int version = found + 1; version <= newest; version++) {
      Consumer<Database> step = steps.getOrDefault(version, unchanged -> {});
      database.decode(
          () -> {
            step.accept(database);
            return step;
          });
    }
  }
}
