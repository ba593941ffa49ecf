package org.awale.referee.classroom.sites;

import java.util.List;
import java.util.regex.Pattern;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.Upload;

/** A file or a folder of a download, on the disk or in a zip. */
interface Item extends Upload {
  /** What a teacher keeps beside the submissions. */
  Pattern TEACHERS_FILE = Pattern.compile("(?is)readme(\\.(md|txt))?|.*\\.(csv|tsv|xlsx?|ods)");

  String name();

  boolean isFolder();

  /** Returns what a folder holds, by name and without hidden files. */
  List<Item> children();

  /** Tells whether a folder holds something of this name, even if it is hidden. */
  boolean holds(String child);

  /** Returns when the newest file was changed, in milliseconds. */
  long modified();

  default boolean mayHoldProgram() {
    return isFolder() || FileKinds.mayHoldProgram(name());
  }

  /** Tells whether this may be a student's work in any language, as a harness can ask for. */
  default boolean mayBeWork() {
    return mayHoldProgram() || FileKinds.isCode(name());
  }

  /** Tells whether this is a folder or an archive, which can be a whole submission of any size. */
  default boolean isPacked() {
    return isFolder() || FileKinds.isArchive(name());
  }

  /** A site keeps students apart by folders, by archives or by a prefix to each file's name. */
  default boolean mayBearKey() {
    return isPacked() || name().matches("(?s).+[-_ ].+");
  }

  default boolean isTeachers() {
    return !isFolder() && TEACHERS_FILE.matcher(name()).matches();
  }

  default boolean isHidden() {
    return name().startsWith(".") || name().startsWith("~$") || FileKinds.isClutter(name());
  }
}
