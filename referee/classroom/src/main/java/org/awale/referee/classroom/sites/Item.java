package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.awale.referee.submission.archive.Upload;

/** A file or a folder of a download, on the disk or in a zip. It holds nothing open. */
interface Item {
  String name();

  boolean isFolder();

  /** Returns what a folder holds, by name and without hidden files. */
  List<Item> children();

  /** Tells whether a folder holds something of this name, even if it is hidden. */
  boolean holds(String child);

  /** Returns when its newest file was changed, in milliseconds. */
  long modified();

  /** Passes on a folder's files under their paths in it, or a file under the given name. */
  void forEachFile(String ownName, Upload.Visitor visitor) throws IOException;

  String place();

  static boolean isHidden(String name) {
    return name.startsWith(".")
        || name.startsWith("~$")
        || Set.of("__MACOSX", "__pycache__", "venv", "Thumbs.db", "desktop.ini").contains(name);
  }
}
