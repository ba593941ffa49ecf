package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.archive.Zips;

/**
 * A file or a folder in a zip. The zip stays open for as long as any of its items is in use, since
 * opening it for each student would read the whole class's directory each time.
 *
 * @param path ends with "/" for a folder, and is "" for the whole zip
 * @param members all that lies under the path
 */
record ZipItem(Path file, ZipFile zip, String path, List<Member> members) implements Item {
  /** An entry of the zip, by its path in the usual form. */
  record Member(String path, ZipArchiveEntry entry) {
    static Member of(ZipArchiveEntry entry) {
      String name = Normalizer.normalize(Zips.nameOf(entry), Normalizer.Form.NFC);
      return new Member(name.replace('\\', '/').replaceFirst("^(?:\\.?/)++", ""), entry);
    }

    boolean isFile() {
      return !path.isEmpty() && !path.endsWith("/");
    }
  }

  /** Lists a zip, and returns it as a folder. */
  static ZipItem open(Path file) throws IOException {
    try {
      // A damaged local header then costs only the student whose file it is.
      ZipFile zip = Zips.builder().setPath(file).setIgnoreLocalFileHeader(true).get();
      // What is left of a zip that was cut off may end in a student's zip, which then opens.
      if (zip.getFirstLocalFileHeaderOffset() > 0 && !firstName(file).isEmpty()) {
        zip.close();
        throw new ZipException("its directory is missing");
      }
      List<Member> members =
          Collections.list(zip.getEntries()).stream()
              .filter(entry -> !entry.isUnixSymlink())
              .map(Member::of)
              .toList();
      return new ZipItem(file, zip, "", members);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Returns the name of the file with which a zip begins, or "". It needs no directory. */
  static String firstName(Path file) {
    try (ZipInputStream in = new ZipInputStream(Files.newInputStream(file), ISO_8859_1)) {
      ZipEntry first = in.getNextEntry();
      return first == null ? "" : first.getName();
    } catch (IOException | IllegalArgumentException e) {
      return "";
    }
  }

  @Override
  public String name() {
    if (path.isEmpty()) {
      return FileKinds.stem(Folders.nameOf(file));
    }
    return isFolder() ? TreePaths.folderName(path) : TreePaths.nameOf(path);
  }

  @Override
  public boolean isFolder() {
    return path.isEmpty() || path.endsWith("/");
  }

  @Override
  public List<Item> children() {
    Map<String, List<Member>> byChild = new TreeMap<>();
    for (Member member : members) {
      int slash = member.path().indexOf('/', path.length());
      String child = slash < 0 ? member.path() : member.path().substring(0, slash + 1);
      if (!child.equals(path)) {
        byChild.computeIfAbsent(child, key -> new ArrayList<>()).add(member);
      }
    }
    return byChild.entrySet().stream()
        .<Item>map(child -> new ZipItem(file, zip, child.getKey(), child.getValue()))
        .filter(child -> !child.isHidden())
        .toList();
  }

  @Override
  public boolean holds(String child) {
    String wanted = path + child;
    return members.stream()
        .anyMatch(it -> it.path().equals(wanted) || it.path().startsWith(wanted + "/"));
  }

  @Override
  public long modified() {
    return members.stream()
        .filter(Member::isFile)
        .mapToLong(it -> it.entry().getTime())
        .max()
        .orElse(0);
  }

  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    for (Member member : members) {
      String name = isFolder() ? member.path().substring(path.length()) : name();
      if (List.of(name.split("/", -1)).contains("..")) {
        throw TreePaths.outsideItsFolder(name);
      }
      if (member.isFile() && !visitor.skips(name)) {
        pass(member, name, visitor);
      }
    }
  }

  private void pass(Member member, String name, Visitor visitor) throws IOException {
    ZipArchiveEntry entry = member.entry();
    try (CheckedInputStream in = new CheckedInputStream(open(member), new CRC32())) {
      visitor.file(name, in);
      if (in.read() < 0 && in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
    } catch (IOException e) {
      // Only the usual two methods tell damage from a failure of the disk.
      if (e instanceof ZipException
          || e instanceof EOFException
          || entry.getMethod() > ZipEntry.DEFLATED) {
        throw damaged(member, e);
      }
      throw e;
    }
  }

  private InputStream open(Member member) {
    // The library finds an entry's data by moving the position that all entries share.
    synchronized (zip) {
      try {
        return Zips.read(zip, member.entry());
      } catch (IOException | IllegalArgumentException e) {
        throw damaged(member, e);
      }
    }
  }

  private DamagedDownload damaged(Member member, Exception cause) {
    return new DamagedDownload(
        (file + " is damaged: " + Text.quoted(member.path()) + " in it cannot be read.")
            + " Download it again. If it is encrypted, or packed in an unusual way, unpack it.",
        cause);
  }

  @Override
  public String place() {
    return path.isEmpty() ? file.toString() : path + " in " + file;
  }
}
