package org.awale.referee.classroom.copies;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.submission.detect.Starter;

/** The languages by which sources are sorted for JPlag and MOSS, with each tool's name for them. */
enum SourceLanguage {
  PYTHON("python", "py", Starter.PYTHON, "python3", "python"),
  JAVA("java", "java", Starter.JAVA, "java", "java"),
  /** With C, since a copy may have changed no more than the file's extension. */
  CPP("cpp", "c|cc|cpp|cxx|h|hh|hpp|hxx", Starter.C, "cpp", "cc");

  static final String BASE = "base";
  static final String SUBMISSIONS = "submissions";

  final String folder;
  final Starter starter;
  private final Pattern file;
  private final String inJplag;
  private final String inMoss;

  SourceLanguage(String folder, String extensions, Starter starter, String inJplag, String inMoss) {
    this.folder = folder;
    this.file = Pattern.compile("(?i).*\\.(" + extensions + ")");
    this.starter = starter;
    this.inJplag = inJplag;
    this.inMoss = inMoss;
  }

  static Optional<SourceLanguage> of(String path) {
    return Arrays.stream(values()).filter(each -> each.file.matcher(path).matches()).findFirst();
  }

  String starterFile() {
    return starter.path().substring(starter.path().indexOf('/') + 1);
  }

  /** Returns the two commands, to be run in the results folder. */
  String commands() {
    String base = SourceFolder.NAME + "/" + folder + "/" + BASE;
    String submissions = SourceFolder.NAME + "/" + folder + "/" + SUBMISSIONS;
    return ("java -jar jplag.jar -l " + inJplag + " -bc " + base + " " + submissions + "\n")
        + ("moss -l "
            + inMoss
            + " -b "
            + base
            + "/"
            + starterFile()
            + " -d "
            + submissions
            + "/*/*\n");
  }
}
