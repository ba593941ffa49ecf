package org.awale.referee.classroom.sites;

import static org.awale.referee.submission.archive.FileKinds.isArchive;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a file's name tells of it. */
final class FileKinds {
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)(?<=.)\\.(tar\\.(gz|bz2|xz|zst)|[a-z0-9]+)$");
  private static final Pattern PROGRAM =
      Pattern.compile("(?is).+\\.(py|java|jar|c|cc|cpp|cxx|h|hh|hpp|hxx)|(gnu)?makefile");
  private static final Pattern TEACHERS =
      Pattern.compile("(?is)readme(\\.(md|txt))?|.*\\.(csv|tsv|xlsx?|ods)");

  private FileKinds() {}

  static String stem(String file) {
    return EXTENSION.matcher(file).replaceFirst("");
  }

  /** Tells whether it is code, or an archive that may hold some. */
  static boolean isProgram(String file) {
    return PROGRAM.matcher(file).matches() || isArchive(file);
  }

  static boolean mayHoldProgram(Item item) {
    return item.isFolder() || isProgram(item.name());
  }

  /** Tells whether it is of a kind that a teacher keeps beside the submissions. */
  static boolean isTeachers(Item item) {
    return !item.isFolder() && TEACHERS.matcher(item.name()).matches();
  }

  static boolean isZip(String file) {
    return file.toLowerCase(Locale.ROOT).endsWith(".zip");
  }
}
