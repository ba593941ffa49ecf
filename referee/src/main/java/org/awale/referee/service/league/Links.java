package org.awale.referee.service.league;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.course.ClassList;
import org.awale.referee.text.Hashes;
import org.awale.referee.text.InputException;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.league.LeagueEntry;

/** Keeps the entries and their links as the roster has them, and knows who holds a link. */
final class Links {
  private static final String TEACHER_HASH = "teacher's link";
  private static final String PROBLEM = "roster";
  private static final int ID_LENGTH = 8;

  private final LeagueState state;
  private final LinkFiles files;

  /**
   * By their hashes. They are kept so that a student who is off the roster for a moment keeps their
   * link.
   */
  private final Map<String, String> secrets = new HashMap<>();

  private String url = "";
  private String teacherHash = "";
  private String rosterHash = "";

  Links(LeagueState state, Path folder) {
    this.state = state;
    this.files = new LinkFiles(folder);
  }

  /** Writes all links under the league's address. A teacher whose file is gone gets a new one. */
  void publishAt(String address) throws IOException {
    synchronized (state) {
      url = address;
      String secret =
          files
              .secretsIn(LinkFiles.TEACHER)
              .getOrDefault(state.reader.setting(TEACHER_HASH).orElse(""), LinkFiles.newSecret());
      files.writeTeacher(url, secret);
      teacherHash = Hashes.ofText(secret);
      state.writer.putSetting(TEACHER_HASH, teacherHash);
      enrol(ClassList.read(state.config.roster()));
    }
  }

  /** A roster that cannot be read changes nothing, and is tried again. */
  void followRoster() {
    try {
      String hash = Hashes.ofFile(state.config.roster());
      if (!hash.equals(rosterHash)) {
        enrol(ClassList.read(state.config.roster()));
        rosterHash = hash;
      }
      state.clearProblem(PROBLEM);
    } catch (IOException | InputException e) {
      String cause =
          e instanceof IOException failure ? TextFiles.reason(failure) + "." : e.getMessage();
      state.noteProblem(PROBLEM, "the roster stays as it was last read: " + cause);
    }
  }

  /** Returns the id of the student or team with a secret. */
  String student(String secret) {
    String hash = Hashes.ofText(secret);
    synchronized (state) {
      return state.facts.students().stream()
          .filter(entry -> entry.linkHash().equals(hash))
          .findFirst()
          .orElseThrow(Links::wrongLink)
          .id();
    }
  }

  void requireTeacher(String secret) {
    synchronized (state) {
      if (!Hashes.ofText(secret).equals(teacherHash)) {
        throw wrongLink();
      }
    }
  }

  /** Gives an entry a new link, and returns it. The old one stops working at once. */
  String replace(LeagueEntry entry) throws IOException {
    synchronized (state) {
      String secret = LinkFiles.newSecret();
      secrets.putAll(files.secretsIn(LinkFiles.STUDENTS));
      secrets.put(Hashes.ofText(secret), secret);
      LeagueEntry changed = entry.withLink(Hashes.ofText(secret));
      files.writeStudents(
          url,
          state.facts.students().stream()
              .map(each -> each.id().equals(entry.id()) ? changed : each)
              .toList(),
          secrets);
      state.save(List.of(changed), List.of());
      return LinkFiles.studentLink(url, secret);
    }
  }

  private void enrol(List<ClassList.Enrolled> roster) throws IOException {
    if (roster.size() > TournamentConfig.MOST_ENTRIES) {
      throw new InputException(
          state.config.roster()
              + " has "
              + roster.size()
              + " students and teams, and the limit is 1,000.");
    }
    synchronized (state) {
      secrets.putAll(files.secretsIn(LinkFiles.STUDENTS));
      List<LeagueEntry> entries = new ArrayList<>();
      for (LeagueEntry entry : RosterMatcher.match(state.facts.entries(), roster, newIds())) {
        boolean wasListed = state.facts.find(entry.id()).filter(LeagueEntry::listed).isPresent();
        boolean joins = entry.listed() && !wasListed;
        LeagueEntry enrolled = joins ? state.withClassExtension(entry) : entry;
        if (joins && !secrets.containsKey(entry.linkHash())) {
          String secret = LinkFiles.newSecret();
          secrets.put(Hashes.ofText(secret), secret);
          entries.add(enrolled.withLink(Hashes.ofText(secret)));
        } else {
          entries.add(enrolled);
        }
      }
      files.writeStudents(url, entries.stream().filter(LeagueEntry::listed).toList(), secrets);
      state.save(
          entries.stream()
              .filter(entry -> !state.facts.find(entry.id()).equals(Optional.of(entry)))
              .toList(),
          List.of());
    }
  }

  private Supplier<String> newIds() {
    Set<String> taken =
        state.facts.entries().stream()
            .map(LeagueEntry::id)
            .collect(Collectors.toCollection(HashSet::new));
    return () ->
        Stream.generate(() -> LinkFiles.newSecret().substring(0, ID_LENGTH))
            .filter(taken::add)
            .findFirst()
            .orElseThrow();
  }

  private static LeagueRefusal wrongLink() {
    return new LeagueRefusal(
        LeagueRefusal.Kind.WRONG_LINK,
        "This link is not valid. Copy all of it, with the part after the #, or ask your teacher for a new one.");
  }
}
