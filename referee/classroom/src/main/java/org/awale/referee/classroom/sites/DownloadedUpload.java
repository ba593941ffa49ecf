package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.Upload;

/** An upload that is made of some of a download's files and folders. */
record DownloadedUpload(List<NamedItem> items) implements Upload {
  /** A folder, or a file with the name that its student gave it. */
  record NamedItem(Item item, String ownName) {}

  static DownloadedUpload of(Item item) {
    return new DownloadedUpload(List.of(new NamedItem(item, item.name())));
  }

  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    for (NamedItem named : items) {
      named
          .item()
          .forEachFile(
              named.item().isFolder() ? visitor : (path, in) -> visitor.file(named.ownName(), in));
    }
  }

  @Override
  public String place() {
    String first = Text.printable(items.get(0).item().place());
    return items.size() == 1 ? first : first + " and " + Text.count(items.size() - 1, "other file");
  }

  long modified() {
    return items.stream().mapToLong(named -> named.item().modified()).max().orElse(0);
  }

  /** Tells whether there is more to the upload than a report or a text. */
  boolean mayHoldProgram() {
    return items.stream()
        .map(NamedItem::item)
        .flatMap(item -> item.isFolder() ? item.children().stream() : Stream.of(item))
        .anyMatch(Item::mayHoldProgram);
  }
}
