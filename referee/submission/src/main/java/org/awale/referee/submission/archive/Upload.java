package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;

/**
 * The files that one student or team handed in. They are read afresh each time, and none is
 * written.
 */
public interface Upload {
  /** Takes the files of an upload or of an archive. */
  interface Visitor {
    /**
     * Takes a file, by the path that the student gave it, with "/" between folders. The caller
     * closes the stream.
     */
    void file(String path, InputStream content) throws IOException;

    /**
     * Tells whether the visitor has no use for a file, or for a folder, whose path ends with "/".
     */
    default boolean skips(String path) {
      return false;
    }

    /** Takes a path that gives no file, with a reason such as "is a link". */
    default void leaveOut(String path, String reason) {}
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

  /** Returns the name of its one file or its folder. */
  default String fileName() {
    return TreePaths.nameOf(place().replace('\\', '/'));
  }

  /**
   * Returns the name under which a file plays that is a whole submission. Its own name is its
   * student's, which must not change the fingerprint.
   */
  static String neutralName(String fileName) {
    String ending = FileKinds.submissionEnding(fileName);
    return ending.isEmpty() ? fileName : "submission" + ending;
  }
}
