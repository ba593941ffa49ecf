package org.awale.referee.submission.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;

/** Arithmetic on the paths of a {@link FileTree}, in which a folder is "" or ends with "/". */
public final class TreePaths {
  private static final int MAX_PATH_BYTES = 250;

  private TreePaths() {}

  /** Returns an archive's name for a file as a plain relative path, or refuses it. */
  public static String safe(String name) {
    String path = name.replace('\\', '/');
    List<String> written = List.of(path.split("/", -1));
    if (path.startsWith("/") || path.matches("(?s)[A-Za-z]:.*") || written.contains("..")) {
      throw outsideItsFolder(name);
    }
    if (path.getBytes(UTF_8).length > MAX_PATH_BYTES
        || !Text.printable(path).equals(path)
        || !UTF_8.newEncoder().canEncode(path)) {
      throw Refusal.of(
          "the name " + Text.quoted(name) + " is too long or has control characters", "Rename it.");
    }
    List<String> names =
        written.stream().filter(each -> !each.isEmpty() && !each.equals(".")).toList();
    if (Windows.isHost()
        && names.stream().anyMatch(Windows::forbids)
        && !FileKinds.isClutter(path)) {
      throw Refusal.of("Windows forbids the name " + Text.quoted(name), "Rename it.");
    }
    return names.stream()
        .map(each -> Normalizer.normalize(each, Normalizer.Form.NFC))
        .collect(Collectors.joining("/"));
  }

  public static Refusal outsideItsFolder(String name) {
    return Refusal.of(
        "it holds " + Text.quoted(name) + ", which lies outside its folder", "Pack it again.");
  }

  public static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns how many folders a path goes through. */
  public static int depth(String path) {
    return (int) path.chars().filter(letter -> letter == '/').count();
  }

  public static String parentOf(String folder) {
    return folder.isEmpty() ? "" : folderOf(folder.substring(0, folder.length() - 1));
  }

  public static String folderName(String folder) {
    return folder.isEmpty() ? "" : nameOf(folder.substring(0, folder.length() - 1));
  }

  /** Returns a folder and those above it, the nearest first. */
  public static List<String> upFrom(String folder) {
    List<String> folders = new ArrayList<>(List.of(folder));
    for (String at = folder; !at.isEmpty(); at = parentOf(at)) {
      folders.add(parentOf(at));
    }
    return folders;
  }

  /** Returns the deepest folder that holds both. */
  public static String commonFolder(String one, String other) {
    int shared = 0;
    while (shared < Math.min(one.length(), other.length())
        && one.charAt(shared) == other.charAt(shared)) {
      shared++;
    }
    return one.substring(0, one.lastIndexOf('/', shared - 1) + 1);
  }

  /** Returns the way from a folder to a path. It starts with a dot, so that it is never a flag. */
  public static String relative(String from, String path) {
    String common = commonFolder(from, path);
    String up = "../".repeat(depth(from.substring(common.length())));
    return (up.isEmpty() ? "./" : up) + path.substring(common.length());
  }

  /** Returns where a relative path leads from a folder. */
  public static String resolve(String folder, String path) {
    return path.startsWith("../") && !folder.isEmpty()
        ? resolve(parentOf(folder), path.substring("../".length()))
        : folder + path;
  }
}
