package org.awale.referee.submission.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** The files of a submission, by their paths with "/". */
public record FileTree(SortedMap<String, Content> files) {
  public List<String> paths() {
    return List.copyOf(files.keySet());
  }

  public Content content(String path) {
    return Objects.requireNonNull(files.get(path), path);
  }

  public String text(String path) {
    return content(path).text();
  }

  public boolean has(String path) {
    return files.containsKey(path);
  }

  public boolean holds(String path, @Nullable Content content) {
    return has(path) && content(path).equals(content);
  }

  public boolean hasFolder(String folder) {
    return !files.subMap(folder, folder + Character.MAX_VALUE).isEmpty();
  }

  public FileTree only(Predicate<String> wanted) {
    SortedMap<String, Content> kept = new TreeMap<>(files);
    kept.keySet().removeIf(wanted.negate());
    return new FileTree(kept);
  }

  /** Returns these files and, at the paths that they leave free, those of another tree. */
  public FileTree with(FileTree other) {
    SortedMap<String, Content> both = new TreeMap<>(other.files);
    both.putAll(files);
    return new FileTree(both);
  }

  /** Returns the files with the contents that a function of path and content gives. */
  public FileTree converted(BiFunction<String, Content, Content> conversion) {
    SortedMap<String, Content> converted = new TreeMap<>(files);
    converted.replaceAll(conversion);
    return new FileTree(converted);
  }

  /** Returns the files moved into a folder. */
  public FileTree under(String folder) {
    SortedMap<String, Content> moved = new TreeMap<>();
    files.forEach((path, content) -> moved.put(folder + path, content));
    return new FileTree(moved);
  }

  /** Returns this tree, or refuses it if it could not be written. */
  public FileTree withoutClashes() {
    for (String path : files.keySet()) {
      if (hasFolder(path + "/")) {
        throw Refusal.of(
            "it holds both a file and a folder " + Text.quoted(path), "Pack it again.");
      }
    }
    return this;
  }

  /** Returns the files within a folder, which is "" or ends with "/". */
  public FileTree within(String folder) {
    SortedMap<String, Content> inside = new TreeMap<>();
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
    files.forEach((path, content) -> listing.append(content.hash() + " " + path + "\n"));
    return Hashes.ofText(listing.toString());
  }

  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      Folders.write(folder, file.getKey(), file.getValue().bytes());
    }
  }
}
