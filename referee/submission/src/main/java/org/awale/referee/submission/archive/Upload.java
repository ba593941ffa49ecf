package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;

/**
 * The files that one student or team handed in. They are read afresh each time, and none is
 * written.
 */
public interface Upload {
  /** Takes one file. */
  interface Visitor {
    /**
     * Takes its path as the student named it, with "/" between folders. The caller closes the
     * stream.
     */
    void file(String path, InputStream content) throws IOException;

    /** Tells whether it has no use for a file, or for a folder, whose path ends with "/". */
    default boolean skips(String path) {
      return false;
    }
  }

  /**
   * Passes on each file.
   *
   * @throws IOException if the machine cannot read them
   * @throws InputException if the student's own work is at fault
   */
  void forEachFile(Visitor visitor) throws IOException;

  /** Says where the files are, for a message to the teacher. */
  String place();
}
