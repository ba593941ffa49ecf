package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.referee.text.Hashes;

/**
 * The files of a submission, by their paths with "/". Each content is a string of one character for
 * each byte, which keeps it immutable and searchable whatever its encoding.
 */
record FileTree(SortedMap<String, String> files) {
  List<String> paths() {
    return List.copyOf(files.keySet());
  }

  String content(String path) {
    return Objects.requireNonNull(files.get(path), path);
  }

  /** Returns the files within a folder, which is "" or ends with "/". */
  FileTree within(String folder) {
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
  String hash() {
    StringBuilder listing = new StringBuilder();
    files.forEach((path, content) -> listing.append(Hashes.ofText(content) + " " + path + "\n"));
    return Hashes.ofText(listing.toString());
  }

  void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Folders.write(folder, file.getKey(), file.getValue().getBytes(ISO_8859_1));
    }
  }

  static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
