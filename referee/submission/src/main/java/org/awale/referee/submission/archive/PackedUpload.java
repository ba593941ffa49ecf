package org.awale.referee.submission.archive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.text.Folders;

/** One file or archive in memory, as it travels to a league and is kept there. */
@SuppressWarnings("ArrayRecordComponent") // An upload is never compared, and too large to copy.
public record PackedUpload(String fileName, byte[] content) implements Upload {

  /** Takes a file as it is, and zips a folder without its clutter. */
  public static PackedUpload of(Path source) throws IOException {
    String name = Folders.nameOf(source.toAbsolutePath().normalize());
    if (Files.isDirectory(source)) {
      Upload folder = new LocalUpload(source);
      return zip(name + ".zip", folder::forEachFile, FileTreeReader.skippedIn(folder));
    }
    return of(Map.of(name, source));
  }

  /** Packs some files, each under the path that its sender gave. */
  public static PackedUpload of(Map<String, Path> files) throws IOException {
    Map.Entry<String, Path> first = files.entrySet().iterator().next();
    if (files.size() == 1 && !first.getKey().contains("/")) {
      try (InputStream in = Files.newInputStream(first.getValue())) {
        return new PackedUpload(first.getKey(), quota().read(in));
      }
    }
    return zip(
        "folder.zip",
        visitor -> {
          for (Map.Entry<String, Path> file : files.entrySet()) {
            try (InputStream in = Files.newInputStream(file.getValue())) {
              visitor.file(file.getKey(), in);
            }
          }
        },
        path -> false);
  }

  /** Returns the ending that tells the file's kind, such as ".tar.gz", or "". */
  public String extension() {
    return FileKinds.submissionEnding(fileName);
  }

  /** A single file is read as a tournament reads it, whatever it is called. */
  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    visitor.file(Upload.neutralName(fileName), new ByteArrayInputStream(content));
  }

  /** Puts a file's own name back into what a compiler or an engine has written of it. */
  public static String withOwnName(String fileName, String text) {
    return text.replaceAll(
        "(?<![\\w.-])" + Pattern.quote(Upload.neutralName(fileName)) + "\\b",
        Matcher.quoteReplacement(fileName));
  }

  @Override
  public String place() {
    return fileName;
  }

  private interface FileSource {
    void forEachFile(Visitor visitor) throws IOException;
  }

  private static PackedUpload zip(String name, FileSource files, Predicate<String> skipped)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Quota quota = quota();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      files.forEachFile(
          new Visitor() {
            @Override
            public void file(String path, InputStream content) throws IOException {
              zip.putNextEntry(new ZipEntry(path));
              zip.write(quota.read(content));
            }

            @Override
            public boolean skips(String path) {
              return skipped.test(path);
            }
          });
    }
    return new PackedUpload(name, bytes.toByteArray());
  }

  private static Quota quota() {
    return new Quota(FileTreeReader.MAX_MIB, FileTreeReader.MAX_FILES);
  }
}
