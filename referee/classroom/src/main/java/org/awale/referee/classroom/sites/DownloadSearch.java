package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.archive.FileKinds;

/** Looks for the sites' downloads in a folder, and in the zips and folders near its top. */
final class DownloadSearch {
  /** Enough for a wrapping folder in a zip in a folder of downloads. */
  private static final int MAX_DEPTH = 3;

  /** A folder that one site wrote, with those of its children that the site's names fit. */
  record Found(SiteLayout layout, Item folder, List<Item> claimed) {}

  /**
   * What a search came upon.
   *
   * @param strays what belongs to no download
   */
  record Result(List<Found> downloads, List<Item> strays) {}

  private final Site named;

  DownloadSearch(Site named) {
    this.named = named;
  }

  Result in(Item folder) {
    return search(folder, 0);
  }

  private Result search(Item folder, int depth) {
    List<Item> rest = new ArrayList<>(folder.children());
    List<Found> downloads = new ArrayList<>();
    for (SiteLayout layout : SiteLayout.ALL) {
      List<Item> claimed = layout.claim(folder, rest, layout.site() == named);
      if (!claimed.isEmpty()) {
        downloads.add(new Found(layout, folder, claimed));
        Set<String> names = claimed.stream().map(Item::name).collect(Collectors.toSet());
        rest.removeIf(child -> names.contains(child.name()));
      }
    }
    List<Item> strays = new ArrayList<>();
    for (Item child : rest) {
      Optional<Result> inner =
          within(
              child,
              depth + 1,
              it ->
                  Optional.of(search(it, depth + 1))
                      .filter(result -> !result.downloads().isEmpty()));
      inner.ifPresent(result -> downloads.addAll(result.downloads()));
      strays.addAll(inner.map(Result::strays).orElse(List.of(child)));
    }
    // In a folder of students' projects, one project's files may happen to look like a site's.
    long claimed = downloads.stream().mapToLong(found -> found.claimed().size()).sum();
    boolean isChance =
        downloads.stream().allMatch(this::mayBeChance)
            && strays.stream().filter(Item::mayHoldProgram).count() > claimed;
    return isChance ? new Result(List.of(), folder.children()) : new Result(downloads, strays);
  }

  /** Nobody but Moodle and Gradescope fills a zip with names like theirs. */
  private boolean mayBeChance(Found found) {
    Site site = found.layout().site();
    boolean isDistinct = site == Site.MOODLE || site == Site.GRADESCOPE;
    return site != named && !(isDistinct && found.folder() instanceof ZipItem);
  }

  /** Searches a folder or a zip that is not too deep. A zip stays open if something is found. */
  static <T> Optional<T> within(Item item, int depth, Function<Item, Optional<T>> search) {
    if (depth > MAX_DEPTH) {
      return Optional.empty();
    }
    if (depth > 1 && item instanceof DiskItem link && Files.isSymbolicLink(link.path())) {
      return Optional
          .empty(); // The link may be a student's, and lead to any file of the teacher's.
    }
    try {
      if (item instanceof DiskItem file && !item.isFolder() && FileKinds.isZip(item.name())) {
        ZipItem packed = ZipItem.open(file.path());
        Optional<T> found = search.apply(packed);
        if (found.isEmpty()) {
          packed.zip().close();
        }
        return found;
      }
      return item.isFolder() ? search.apply(item) : Optional.empty();
    } catch (IOException | InputException e) {
      return Optional.empty(); // The item may be one student's, which must not stop the others.
    }
  }
}
