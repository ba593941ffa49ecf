package org.awale.referee.classroom.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
    return ClassDownload.read(submissions, Site.AUTO, Optional.empty());
  }

  public static ClassDownload read(Path submissions, Path roster) {
    return ClassDownload.read(submissions, Site.AUTO, Optional.of(roster));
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
        .forEachFile((path, in) -> files.put(path, new String(in.readAllBytes(), UTF_8)));
    return files;
  }
}
