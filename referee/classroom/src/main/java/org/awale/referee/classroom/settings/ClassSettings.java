package org.awale.referee.classroom.settings;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.classroom.sites.ClassFiles;
import org.awale.referee.classroom.sites.DamagedDownload;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.build.Submissions;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.SettingsExtension;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.source.ConnectableSource;

/** Adds a class to a tournament's settings: its submissions, its people and its grading. */
public final class ClassSettings implements SettingsExtension {
  public static final Key<Path> SUBMISSIONS = Key.path("submissions");
  public static final Key<Site> SITE = Key.text("site", Site::parse);
  public static final Key<Path> ROSTER = Key.path("roster");

  /** The grading has each rung under its name, and not yet under its id. */
  public static final Key<Grading> GRADING = Key.of("grading", GradingSetting::read);

  private final Function<Specification, Optional<ClassDownload>> otherSource;

  public ClassSettings() {
    this(settings -> Optional.empty());
  }

  /** Takes what gives the class's work where a file has a key for that other than "submissions". */
  public ClassSettings(Function<Specification, Optional<ClassDownload>> otherSource) {
    this.otherSource = otherSource;
  }

  @Override
  public List<Key<?>> keys() {
    return Stream.concat(
            Stream.of(SUBMISSIONS, SITE, ROSTER, GRADING), AssignmentSettings.KEYS.stream())
        .toList();
  }

  @Override
  public List<EntryConfig> entries(Specification settings) {
    if (settings.find(GRADING).filter(grading -> !grading.rungs().isEmpty()).isPresent()
        && !settings.get(Keys.FORMAT).everyEntryMeetsTheRungs()) {
      throw new InputException(
          "\"grading\" by rungs needs every student to play them. Use the format ladder or round-robin, or grade by \"rank\" alone.");
    }
    Optional<ClassDownload> given = otherSource.apply(settings);
    if (given.isPresent() || settings.has(SUBMISSIONS)) {
      try {
        return submissions(given.orElseGet(() -> download(settings)), settings);
      } catch (DamagedDownload e) {
        throw new InputException(String.valueOf(e.getMessage()), e).at(SUBMISSIONS.name());
      }
    }
    if (settings.written(Keys.PROTOCOL).isPresent()) {
      throw new InputException(
          "\"protocol\" is that of all \"submissions\", and this file has none. Put it into each entry of \"engines\" that speaks it.");
    }
    if (settings.has(SITE) || settings.has(ROSTER)) {
      throw new InputException(
          "\"site\" and \"roster\" say how to read \"submissions\". Add that key, or remove them. For a league, use `awale league`.");
    }
    return List.of();
  }

  @Override
  public List<Path> hidden(Specification settings) {
    return Stream.of(SUBMISSIONS, ROSTER)
        .flatMap(key -> settings.find(key).stream())
        .map(path -> Files.isRegularFile(path) ? path.resolveSibling(".").normalize() : path)
        .toList();
  }

  @Override
  public Optional<ConnectableSource> unbuiltEngine(
      String typed, File file, Specification settings) {
    Assignment assignment = AssignmentSettings.of(settings);
    boolean isAskedFor = assignment.takes(typed);
    // A script that can be run by its path is a command.
    if (!isAskedFor
        && typed.endsWith(".py")
        && Programs.isPath(typed)
        && Programs.isExecutable(file)) {
      return Optional.empty();
    }
    // A notebook or a PDF is refused with the words that its author would read in the feedback.
    boolean isDocument = file.isFile() && FileKinds.isDocument(file.getName());
    if (file.exists() && (Submission.isCandidate(file.toPath()) || isDocument || isAskedFor)) {
      return Optional.of(new LoneSubmissionSource(Submission.inspect(file.toPath(), assignment)));
    }
    if (!typed.contains(" ")
        && (isAskedFor || FileKinds.isArchive(typed) || FileKinds.isJar(typed))) {
      throw new InputException("there is no file " + Text.quoted(typed) + ". Check its path.");
    }
    return Optional.empty();
  }

  private static List<EntryConfig> submissions(ClassDownload download, Specification settings) {
    Set<String> taken =
        settings.get(Keys.ENGINES).stream().map(EntryConfig::name).collect(Collectors.toSet());
    List<EntryConfig> entries =
        sources(download, AssignmentSettings.of(settings), taken).stream()
            .map(source -> EntryConfig.of(source.submission().name(), source, settings))
            .toList();
    if (entries.isEmpty() && taken.size() < 2) {
      throw new InputException(
              settings.get(SUBMISSIONS)
                  + " has no folder, zip, jar or source file in it. Put each student's work there.")
          .at(SUBMISSIONS.name());
    }
    for (EntryConfig entry : entries) {
      if (taken.contains(entry.id())) {
        throw new InputException(
            "the submission of "
                + Text.quoted(entry.name())
                + " has the id "
                + Text.quoted(entry.id())
                + ", which is a name in \"engines\". Rename one of them.");
      }
    }
    return entries;
  }

  private static ClassDownload download(Specification settings) {
    Optional<ZoneId> zone =
        settings
            .written(GRADING)
            .flatMap(it -> it.get("deadline"))
            .map(it -> it.text(Deadlines::zone));
    return ClassDownload.read(
        new ClassFiles(
            settings.get(SUBMISSIONS),
            settings.find(SITE),
            settings.find(ROSTER),
            zone,
            AssignmentSettings.of(settings)));
  }

  private static List<SubmissionSource> sources(
      ClassDownload download, Assignment assignment, Set<String> takenNames) {
    IdentityHashMap<Upload, ClassDownload.HandIn> handIns = new IdentityHashMap<>();
    List<Submission> inspected = new ArrayList<>();
    for (ClassDownload.HandIn handIn : download.handIns()) {
      handIns.put(handIn.upload(), handIn);
      inspected.add(Submission.inspect(handIn.author().name(), handIn.upload(), assignment));
    }
    Submissions all = Submissions.of(inspected, takenNames);
    return all.entries().stream()
        .map(
            each ->
                new SubmissionSource(
                    each, all, Objects.requireNonNull(handIns.get(each.source())), download))
        .toList();
  }
}
