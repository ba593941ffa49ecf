package org.awale.referee.submission.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The files of a submission, by their paths with "/". Each content is a string of one character for
 * each byte, which keeps it immutable and searchable whatever its encoding.
 */
public record FileTree(SortedMap<String, String> files) {
  public List<String> paths() {
    return List.copyOf(files.keySet());
  }

  public String content(String path) {
    return Objects.requireNonNull(files.get(path), path);
  }

  public boolean has(String path) {
    return files.containsKey(path);
  }

  public boolean holds(String path, @Nullable String content) {
    return has(path) && content(path).equals(content);
  }

  public boolean hasFolder(String folder) {
    return !files.subMap(folder, folder + Character.MAX_VALUE).isEmpty();
  }

  public FileTree only(Predicate<String> wanted) {
    SortedMap<String, String> kept = new TreeMap<>(files);
    kept.keySet().removeIf(wanted.negate());
    return new FileTree(kept);
  }

  /** Returns these files and, at the paths that they leave free, those of another tree. */
  public FileTree with(FileTree other) {
    SortedMap<String, String> both = new TreeMap<>(other.files);
    both.putAll(files);
    return new FileTree(both);
  }

  /** Returns the files with the contents that a function of path and content gives. */
  public FileTree converted(BinaryOperator<String> conversion) {
    SortedMap<String, String> converted = new TreeMap<>(files);
    converted.replaceAll(conversion);
    return new FileTree(converted);
  }

  /** Returns the files moved into a folder. */
  public FileTree under(String folder) {
    SortedMap<String, String> moved = new TreeMap<>();
    files.forEach((path, content) -> moved.put(folder + path, content));
    return new FileTree(moved);
  }

  /** Returns this tree, or refuses it if it could not be written. */
  public FileTree withoutClashes() {
    for (String path : files.keySet()) {
      if (hasFolder(path + "/")) {
        throw new InputException(
            "it holds both a file and a folder " + Text.quoted(path) + ". Pack it again.");
      }
    }
    return this;
  }

  /** Returns the files within a folder, which is "" or ends with "/". */
  public FileTree within(String folder) {
    SortedMap<String, String> inside = new TreeMap<>();
    files.forEach(
        (path, content) -> {
          if (path.startsWith(folder)) {
            inside.put(path.substring(folder.length()), content);
          }
        });
    return new FileTree(inside);
  }

  /** Returns a hash of the paths and contents. Stores keep it, so its form must not change. */
  public String hash() {
    StringBuilder listing = new StringBuilder();
    files.forEach((path, content) -> listing.append(Hashes.ofText(content) + " " + path + "\n"));
    return Hashes.ofText(listing.toString());
  }

  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Folders.write(folder, file.getKey(), file.getValue().getBytes(ISO_8859_1));
    }
  }

  public static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
