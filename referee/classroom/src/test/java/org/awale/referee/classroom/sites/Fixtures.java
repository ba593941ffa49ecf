package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.Upload;

/** Small downloads, and ways to look at what was read from them. */
public final class Fixtures {
  private Fixtures() {}

  /** Writes a zip in which each file holds its own path. */
  public static Path zip(Path zip, String... paths) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    Stream.of(paths).forEach(path -> files.put(path, path.getBytes(UTF_8)));
    Files.createDirectories(zip.getParent());
    return Files.write(zip, SiteDownloads.zip(files, SiteDownloads.DEADLINE));
  }

  /** Writes a folder in which each file holds its own path. */
  public static Path folder(Path folder, String... paths) throws IOException {
    for (String path : paths) {
      Files.createDirectories(folder.resolve(path).getParent());
      Files.writeString(folder.resolve(path), path);
    }
    return folder;
  }

  public static ClassDownload read(Path submissions) {
    return ClassDownload.read(submissions, Optional.of(Site.AUTO), Optional.empty());
  }

  public static ClassDownload read(Path submissions, Path roster) {
    return ClassDownload.read(submissions, Optional.of(Site.AUTO), Optional.of(roster));
  }

  public static List<String> ids(ClassDownload download) {
    return download.handIns().stream().map(it -> it.author().id()).toList();
  }

  public static List<String> names(ClassDownload download) {
    return download.handIns().stream().map(it -> it.author().name()).toList();
  }

  public static HandIn named(ClassDownload download, String name) {
    assertThat(names(download)).contains(name);
    return download.handIns().get(names(download).indexOf(name));
  }

  public static Map<String, String> files(HandIn handIn) throws IOException {
    Map<String, String> files = new TreeMap<>();
    handIn
        .upload()
        .forEachFile(
            new Upload.Visitor() {
              @Override
              public void file(String path, InputStream in) throws IOException {
                files.put(path, new String(in.readAllBytes(), UTF_8));
              }

              @Override
              public boolean skips(String path) {
                return FileKinds.isClutter(path);
              }
            });
    return files;
  }
}
