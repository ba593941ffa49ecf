package org.awale.referee.classroom.copies;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;

/**
 * Writes {@code sources/LANGUAGE/submissions/STUDENT/FILE}, with the starter in {@code
 * sources/LANGUAGE/base}. A student's files lie side by side under plain names, since MOSS takes
 * each folder for one program, and its commands pass through a shell.
 */
public final class SourceFolder {
  public static final String NAME = "sources";

  private static final String OTHER_LANGUAGES = "other";
  private static final String MARKER = ".written-by-awale";
  private static final int LONGEST_STEM = 60;

  private final Path folder;

  private SourceFolder(Path folder) {
    this.folder = folder;
  }

  /** Empties the folder. One that the referee did not make is refused, as it is the user's own. */
  public static SourceFolder afresh(Path results) throws IOException {
    Path folder = results.resolve(NAME);
    Path marker = folder.resolve(MARKER);
    if (Files.exists(marker)) {
      // The marker stays, so that a kill in between does not make the folder look foreign.
      try (Stream<Path> children = Files.list(folder)) {
        for (Path child : children.filter(each -> !each.equals(marker)).toList()) {
          Folders.delete(child);
        }
      }
    } else if (Files.exists(folder)) {
      throw new IOException("the referee did not make it. Move it away, and run again");
    } else {
      Files.createDirectory(folder);
      Files.createFile(marker);
    }
    return new SourceFolder(folder);
  }

  /** Takes a student's name, and their source files by path. */
  public void add(String name, SortedMap<String, byte[]> files) throws IOException {
    Set<String> taken = new HashSet<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Optional<SourceLanguage> language = SourceLanguage.of(file.getKey());
      if (language.isPresent()) {
        writeStarter(language.get());
      }
      Path own =
          folder
              .resolve(language.map(each -> each.folder).orElse(OTHER_LANGUAGES))
              .resolve(SourceLanguage.SUBMISSIONS)
              .resolve(Text.fileName(name));
      Files.write(
          Files.createDirectories(own).resolve(freeName(file.getKey(), taken)), file.getValue());
    }
  }

  /** Returns the languages that a results folder has sources in. */
  static List<SourceLanguage> languagesIn(Path results) {
    return Arrays.stream(SourceLanguage.values())
        .filter(each -> Files.isDirectory(base(results.resolve(NAME), each)))
        .toList();
  }

  private static Path base(Path folder, SourceLanguage language) {
    return folder.resolve(language.folder).resolve(SourceLanguage.BASE);
  }

  private void writeStarter(SourceLanguage language) throws IOException {
    Path base = base(folder, language);
    if (!Files.isDirectory(base)) {
      Files.writeString(
          Files.createDirectories(base).resolve(language.starterFile()), language.starter.text());
    }
  }

  /** Keeps a file's own name where it can, as Java wants it to be that of the class. */
  private static String freeName(String path, Set<String> taken) {
    String file = path.substring(path.lastIndexOf('/') + 1);
    int dot = file.lastIndexOf('.');
    String stem = file.substring(0, Math.min(dot, LONGEST_STEM)).replaceAll("\\W", "_");
    String extension = file.substring(dot).toLowerCase(Locale.ROOT);
    String name = (stem.isEmpty() || Windows.forbids(stem) ? stem + "_" : stem) + extension;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + "-" + number + extension;
    }
    return name;
  }
}
