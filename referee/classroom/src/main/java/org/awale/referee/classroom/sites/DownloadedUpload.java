package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.Upload;

/** An upload that is made of some of a download's files and folders. */
record DownloadedUpload(List<Part> parts) implements Upload {
  /** A folder, or a file with the name that its student gave it. */
  record Part(Item item, String ownName) {}

  static DownloadedUpload of(Item item) {
    return new DownloadedUpload(List.of(new Part(item, item.name())));
  }

  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    for (Part part : parts) {
      part.item().forEachFile(part.ownName(), visitor);
    }
  }

  @Override
  public String place() {
    String first = Text.printable(parts.get(0).item().place());
    return parts.size() == 1 ? first : first + " and " + Text.count(parts.size() - 1, "other file");
  }

  long modified() {
    return parts.stream().mapToLong(part -> part.item().modified()).max().orElse(0);
  }

  /** Tells whether there is more to it than a report or a text. */
  boolean mayHoldProgram() {
    return parts.stream()
        .map(Part::item)
        .flatMap(item -> item.isFolder() ? item.children().stream() : Stream.of(item))
        .anyMatch(FileKinds::mayHoldProgram);
  }
}
