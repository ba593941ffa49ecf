package org.awale.referee.league.roster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueEntry.Link;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.state.Change;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.tournament.model.RunFailure;

/** Gives the entries their links, and knows who holds one. */
public final class Links {
  private static final String TEACHER_HASH = "teacher's link";

  private final LeagueState state;
  private final LinkFiles files;

  /** The students' secrets by their hashes. Only commands use them. */
  private final Map<String, String> secrets = new HashMap<>();

  private volatile String url = "";
  private volatile String teacherHash = "";

  public Links(LeagueState state, Path folder) {
    this.state = state;
    this.files = new LinkFiles(folder);
  }

  /** Takes the league's address, and writes the teacher's link: a new one if their file is gone. */
  public void publishAt(String address) throws IOException {
    url = address;
    String secret =
        files
            .secretsIn(LinkFiles.TEACHER)
            .getOrDefault(state.reader().setting(TEACHER_HASH).orElse(""), LinkFiles.newSecret());
    files.writeTeacher(url, secret);
    teacherHash = Hashes.ofText(secret);
    state.run(change -> change.store(writer -> writer.putSetting(TEACHER_HASH, teacherHash)));
  }

  public String url() {
    return url;
  }

  /** Returns an entry's link, unless its secret is lost or the entry has changed since. */
  public Optional<String> linkOf(LeagueEntry entry) {
    return state.call(
        change -> {
          LeagueEntry now = change.facts().entry(entry.id());
          boolean isSame = now.listed() && now.link().hash().equals(entry.link().hash());
          return Optional.ofNullable(secrets.get(entry.link().hash()))
              .filter(secret -> isSame)
              .map(secret -> LinkFiles.studentLink(url, secret));
        });
  }

  /** Returns the id of the student or team with a secret. */
  public String student(String secret) {
    Optional<LeagueEntry> known =
        find(state.snapshot().facts(), secret).filter(entry -> !entry.link().renewed());
    // A new link is in its file just before a snapshot has it, and a command waits for that.
    return known.orElseGet(() -> noteFirstUse(secret)).id();
  }

  /** Returns the entry that a secret opens, for a command that is to act for it. */
  public static LeagueEntry holder(LeagueFacts facts, String secret) {
    return find(facts, secret).orElseThrow(Links::wrongLink);
  }

  /** Returns who holds a secret of the staff: the teacher or an assistant. */
  public Staff staff(String secret) {
    String hash = Hashes.ofText(secret);
    if (hash.equals(teacherHash)) {
      return Staff.TEACHER;
    }
    return state.reader().assistants().stream()
        .filter(assistant -> assistant.linkHash().equals(hash))
        .map(assistant -> new Staff(assistant.name()))
        .findFirst()
        .orElseThrow(Links::wrongLink);
  }

  /** Refuses everybody but the teacher, also an assistant. */
  public Staff requireTeacher(String secret) {
    Staff staff = staff(secret);
    if (!staff.isTeacher()) {
      throw new LeagueRefusal(LeagueRefusal.Kind.CLOSED, "Only the teacher can do this.");
    }
    return staff;
  }

  /**
   * Runs a command that stores entries. The files are written before the commit, so if the command
   * fails they get the links back that are still in force.
   */
  public <T> T call(LeagueState.Command<T, IOException> command) throws IOException {
    try {
      return state.call(command);
    } catch (IOException | RunFailure e) {
      try {
        writeFiles();
      } catch (IOException again) {
        e.addSuppressed(again);
      }
      throw e;
    }
  }

  /** Writes the links that are in force, for today's address. */
  void writeFiles() throws IOException {
    state.call(
        change -> {
          store(change, change.facts().studentsEver());
          return change;
        });
  }

  /** Gives an entry a new link, and returns it. The old one stops working with the change. */
  public String replace(Change change, String id) throws IOException {
    store(
        change,
        change.facts().studentsEver().stream()
            .map(each -> each.id().equals(id) ? each.with(Link.NONE) : each)
            .toList());
    return LinkFiles.studentLink(
        url, Objects.requireNonNull(secrets.get(change.facts().entry(id).link().hash())));
  }

  /**
   * Stores the entries of all students, listed or not, with a link for each that has none. Only the
   * files have the secrets, so writing them is the first part of the commit.
   */
  void store(Change change, List<LeagueEntry> entries) throws IOException {
    LeagueFacts before = change.facts();
    List<LeagueEntry> linked = entries.stream().map(this::linked).toList();
    secrets.putAll(files.secretsIn(LinkFiles.STUDENTS));
    secrets.putAll(files.secretsIn(LinkFiles.REMOVED));
    List<LeagueEntry> removed = linked.stream().filter(entry -> !entry.listed()).toList();
    // A link that moves from one file to the other is in at least one of them at any moment.
    List<LeagueEntry> removedOrReturning =
        linked.stream()
            .filter(entry -> !entry.listed() || !before.find(entry.id()).orElse(entry).listed())
            .toList();
    files.writeRemoved(url, removedOrReturning, secrets);
    files.writeStudents(url, linked.stream().filter(LeagueEntry::listed).toList(), secrets);
    if (!removed.equals(removedOrReturning)) {
      files.writeRemoved(url, removed, secrets);
    }
    change.put(
        linked.stream()
            .filter(entry -> !before.find(entry.id()).equals(Optional.of(entry)))
            .toList(),
        List.of());
  }

  private LeagueEntry linked(LeagueEntry entry) {
    if (!entry.link().hash().isEmpty()) {
      return entry;
    }
    String secret = LinkFiles.newSecret();
    secrets.put(Hashes.ofText(secret), secret);
    return entry.with(new Link(Hashes.ofText(secret), entry.link().renewed()));
  }

  private LeagueEntry noteFirstUse(String secret) {
    try {
      return state.call(
          change -> {
            LeagueEntry entry = holder(change.facts(), secret);
            if (entry.link().renewed()) {
              change.put(entry.with(new Link(entry.link().hash(), false)));
            }
            return entry;
          });
    } catch (RunFailure diskFull) {
      // The link works all the same. The teacher is reminded of it until its next use.
      return holder(state.snapshot().facts(), secret);
    }
  }

  private static Optional<LeagueEntry> find(LeagueFacts facts, String secret) {
    String hash = Hashes.ofText(secret);
    return facts.students().stream().filter(each -> each.link().hash().equals(hash)).findFirst();
  }

  private static LeagueRefusal wrongLink() {
    return new LeagueRefusal(
        LeagueRefusal.Kind.WRONG_LINK,
        "This link is not valid. Copy all of it, with the part after the #, or ask your teacher for a new one.");
  }
}
