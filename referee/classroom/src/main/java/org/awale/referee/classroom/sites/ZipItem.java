package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.Folders;
import org.awale.referee.submission.archive.Upload;

/**
 * A file or a folder in a zip.
 *
 * @param path ends with "/" for a folder, and is "" for the whole zip
 * @param members all that lies under the path
 */
record ZipItem(Path zip, String path, List<ZipMember> members) implements Item {
  /** Lists a zip, and returns it as a folder. */
  static ZipItem open(Path zip) throws IOException {
    // A damaged local header then costs only the student whose file it is.
    try (ZipFile file =
        ZipFile.builder().setPath(zip).setCharset("IBM437").setIgnoreLocalFileHeader(true).get()) {
      List<ZipMember> members =
          Collections.list(file.getEntries()).stream()
              .filter(entry -> !entry.isUnixSymlink())
              .map(ZipMember::of)
              .toList();
      return new ZipItem(zip, "", members);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public String name() {
    if (path.isEmpty()) {
      return FileKinds.stem(Folders.nameOf(zip));
    }
    String bare = isFolder() ? path.substring(0, path.length() - 1) : path;
    return bare.substring(bare.lastIndexOf('/') + 1);
  }

  @Override
  public boolean isFolder() {
    return path.isEmpty() || path.endsWith("/");
  }

  @Override
  public List<Item> children() {
    Map<String, List<ZipMember>> byChild = new TreeMap<>();
    for (ZipMember member : members) {
      int slash = member.path().indexOf('/', path.length());
      String child = slash < 0 ? member.path() : member.path().substring(0, slash + 1);
      if (!child.equals(path)) {
        byChild.computeIfAbsent(child, key -> new ArrayList<>()).add(member);
      }
    }
    return byChild.entrySet().stream()
        .<Item>map(child -> new ZipItem(zip, child.getKey(), child.getValue()))
        .filter(child -> !Item.isHidden(child.name()))
        .toList();
  }

  @Override
  public boolean holds(String child) {
    String file = path + child;
    String folder = file + "/";
    return members.stream().anyMatch(it -> it.path().equals(file) || it.path().startsWith(folder));
  }

  @Override
  public long modified() {
    return members.stream().filter(ZipMember::isFile).mapToLong(ZipMember::time).max().orElse(0);
  }

  @Override
  public void forEachFile(String ownName, Upload.Visitor visitor) throws IOException {
    for (ZipMember member : members) {
      String name = isFolder() ? member.path().substring(path.length()) : ownName;
      List<String> parts = List.of(name.split("/", -1));
      if (parts.contains("..")) {
        throw new InputException(
            "it holds " + Text.quoted(name) + ", which lies outside its folder. Pack it again.");
      }
      if (member.isFile() && !parts.contains(".git")) {
        try (FileChannel channel = FileChannel.open(zip);
            InputStream in = member.open(channel)) {
          visitor.file(name, in);
        }
      }
    }
  }

  @Override
  public String place() {
    return path.isEmpty() ? zip.toString() : path + " in " + zip;
  }
}
