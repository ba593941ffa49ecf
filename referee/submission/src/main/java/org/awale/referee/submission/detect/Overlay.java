package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.archive.Upload;

/** Finds a student's own files in what they handed in, and lays the harness over them. */
final class Overlay {
  private final Harness harness;
  private final HarnessPlaces places;
  private final FileGroups groups;
  private final LeftOut leftOut;

  /** The files that have a place in the harness, by their paths in the upload. */
  private final SortedMap<String, Placed> placed = new TreeMap<>();

  private final List<String> mains = new ArrayList<>();
  private final List<String> alternatives = new ArrayList<>();

  private record Placed(String path, Content content) {}

  /**
   * A file that may be a wanted one.
   *
   * @param name what it is to be called
   */
  private record Candidate(FileGroup group, String path, String name, WantedFile.Move move) {
    String shown() {
      return group.shown(path);
    }

    Content content() {
      return group.tree().content(path);
    }

    String target() {
      return move.of(TreePaths.folderOf(path) + name);
    }
  }

  Overlay(Harness harness, FileGroups groups, LeftOut leftOut) {
    this.harness = harness;
    this.places = new HarnessPlaces(harness);
    this.groups = groups;
    this.leftOut = leftOut;
  }

  Project project() {
    harness.handIn().forEach(this::place);
    FileTree saved = ownFiles();
    FileTree own = saved.converted(SourceEncoding::readable);
    FileTree files = harness.files().with(own).withoutClashes();

    List<String> western =
        saved.paths().stream()
            .filter(path -> SourceEncoding.isTakenForWestern(path, saved.content(path)))
            .toList();
    BuildPlan plan =
        new BuildPlan(
            files,
            own,
            FileKinds.ENGINE_JSON,
            List.of(harness.recipe()),
            Set.copyOf(placed.keySet()));
    String main = DetectedEngine.listed(mains);
    return new Project(
        new DetectedEngine(plan, main, alternatives, Map.of(), western),
        own.only(path -> !places.isCopy(own.content(path))),
        main,
        alternatives);
  }

  /** The first wanted file brings the files around it along, and a later one only its like. */
  private void place(WantedFile wanted) {
    boolean isFirst = placed.isEmpty();
    if (placed.values().stream().anyMatch(file -> wanted.isMetBy(file.path) && isOwn(file))) {
      return;
    }
    Candidate chosen = choose(wanted);
    SiteNames.restored(chosen.group.tree())
        .forEach(
            (path, usable) -> {
              if (path.startsWith(chosen.move.from())
                  && (isFirst || wanted.isMetBy(chosen.move.of(usable)))) {
                put(chosen.group, path, chosen.move.of(usable));
              }
            });
    put(chosen.group, chosen.path, chosen.target());
    mains.add(
        isLoneFile(chosen.group)
            ? Notebooks.shownPath(chosen.name, chosen.content())
            : chosen.shown());
    // A pattern does not say which of its files is the main one, so all are named.
    if (!wanted.isNamed()) {
      placed.entrySet().stream()
          .filter(file -> !file.getValue().path.equals(chosen.target()))
          .filter(file -> wanted.isMetBy(file.getValue().path) && isOwn(file.getValue()))
          .forEach(file -> mains.add(file.getKey()));
    }
  }

  private Candidate choose(WantedFile wanted) {
    List<Candidate> all =
        groups.all().stream().flatMap(group -> candidates(wanted, group).stream()).toList();

    List<Candidate> left = Narrowing.preferring(all, each -> !isStarter(each.content()));
    if (left.stream().allMatch(each -> isStarter(each.content()))) {
      groups.requireAllOpened();
    }
    if (left.isEmpty()) {
      throw missing(wanted.isNamed() ? wanted.name() : "file of its own like " + wanted.path());
    }
    left = Narrowing.least(left, each -> AuxiliaryFiles.markerCount(each.shown()));
    left = Narrowing.least(left, each -> -each.move.proof());
    left = Narrowing.least(left, each -> TreePaths.depth(each.group.prefix() + each.move.from()));
    left = Narrowing.preferring(left, each -> TreePaths.nameOf(each.path).equals(wanted.name()));
    Candidate chosen = left.get(0);
    List<Candidate> rivals = left.stream().filter(each -> areRivals(wanted, chosen, each)).toList();
    if (!rivals.isEmpty()) {
      throw new InputException(
          "it has several files that could be "
              + wanted.path()
              + ": "
              + DetectedEngine.listed(left.stream().map(Candidate::shown).toList())
              + ". Keep only the one that is to play.");
    }
    all.stream()
        .filter(
            each ->
                wanted.isNamed() && areRivals(wanted, chosen, each) && !isStarter(each.content()))
        .forEach(each -> alternatives.add(each.shown()));
    return chosen;
  }

  /** Files of any name play together, unless they lie apart or are two uploads of one. */
  private static boolean areRivals(WantedFile wanted, Candidate one, Candidate other) {
    if (one.content().equals(other.content())) {
      return false;
    }
    return wanted.isNamed()
        || !one.group.archive().equals(other.group.archive())
        || !one.move.equals(other.move)
        || SiteNames.withoutNumber(one.path).equals(SiteNames.withoutNumber(other.path));
  }

  private List<Candidate> candidates(WantedFile wanted, FileGroup group) {
    List<Candidate> found = new ArrayList<>();
    SiteNames.restored(group.tree())
        .forEach(
            (path, usable) -> {
              String name = TreePaths.nameOf(usable);
              // A public Java class keeps its own name, since it compiles under no other.
              boolean isNameless = isLoneFile(group) && usable.equals(path);
              if (isNameless && wanted.hasEndingOf(path) && !wanted.isCalled(name)) {
                name = wanted.nameForLoneFile();
              }
              if (wanted.isCalled(name) && !groups.isOpened(group, path)) {
                found.add(
                    new Candidate(
                        group,
                        path,
                        wanted.isNamed() ? wanted.name() : name,
                        wanted.moveFor(path)));
              }
            });
    if (!wanted.isNamed()) {
      found.removeIf(each -> !isOwn(new Placed(each.target(), each.content())));
    }
    return found;
  }

  private void put(FileGroup group, String path, String target) {
    placed.put(group.prefix() + path, new Placed(target, group.tree().content(path)));
  }

  private boolean isOwn(Placed file) {
    return !places.isCopy(file.content) && places.takerOf(file.path, file.content).isEmpty();
  }

  /** Returns the student's files that play, and notes why the others do not. */
  private FileTree ownFiles() {
    SortedMap<String, Content> own = new TreeMap<>();
    placed.forEach(
        (shown, file) -> {
          Optional<String> taker = places.takerOf(file.path, file.content);
          if (taker.isPresent()) {
            if (!harness.files().holds(taker.get(), file.content)) {
              leftOut.add(
                  shown, "gave way to the harness's " + taker.get() + ", which differs from it");
            }
          } else if (places.isBuilt(file.path)) {
            leftOut.add(shown, "is from an earlier build, and the harness builds afresh");
          } else {
            own.put(file.path, file.content);
          }
        });
    for (FileGroup group : groups.all()) {
      for (String path : group.tree().paths()) {
        if (!placed.containsKey(group.prefix() + path)
            && !groups.isOpened(group, path)
            && !placed.containsKey(group.archive())
            && !places.isCopy(group.tree().content(path))) {
          leftOut.add(
              group.prefix() + path,
              FileKinds.isDocument(path) ? LeftOut.DOCUMENT : "lies outside the folder that plays");
        }
      }
    }
    return new FileTree(own);
  }

  private InputException missing(String what) {
    List<String> paths =
        groups.all().size() == 1 && isLoneFile(groups.all().get(0))
            ? List.copyOf(SiteNames.restored(groups.all().get(0).tree()).values())
            : groups.paths();
    return new InputException(
        "it has no "
            + what
            + ", which is what this assignment asks for. "
            + (paths.isEmpty()
                ? "It is empty."
                : "It has only " + DetectedEngine.listed(paths) + "."));
  }

  /** A file that is a whole submission is named after its student, and has lost that name. */
  private static boolean isLoneFile(FileGroup group) {
    List<String> paths = group.tree().paths();
    return group.archive().isEmpty()
        && paths.size() == 1
        && Upload.neutralName(paths.get(0)).equals(paths.get(0))
        && !paths.get(0).contains("/");
  }

  private boolean isStarter(Content content) {
    return places.isCopy(content) || Starter.isUntouched(content.text());
  }
}
