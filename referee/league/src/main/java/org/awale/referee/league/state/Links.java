package org.awale.referee.league.state;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.tournament.model.RunFailure;

/** Gives the entries their links, and knows who holds one. */
public final class Links {
  private static final String TEACHER_HASH = "teacher's link";

  private final LeagueState state;
  private final LinkFiles files;

  /** By their hashes. */
  private final Map<String, String> secrets = new HashMap<>();

  private String url = "";
  private String teacherHash = "";

  public Links(LeagueState state, Path folder) {
    this.state = state;
    this.files = new LinkFiles(folder);
  }

  /** Takes the league's address, and writes the teacher's link: a new one if their file is gone. */
  public void publishAt(String address) throws IOException {
    synchronized (state) {
      url = address;
      String secret =
          files
              .secretsIn(LinkFiles.TEACHER)
              .getOrDefault(state.reader.setting(TEACHER_HASH).orElse(""), LinkFiles.newSecret());
      files.writeTeacher(url, secret);
      teacherHash = Hashes.ofText(secret);
      state.writer.putSetting(TEACHER_HASH, teacherHash);
    }
  }

  /** Returns the id of the student or team with a secret. */
  public String student(String secret) {
    String hash = Hashes.ofText(secret);
    synchronized (state) {
      LeagueEntry entry =
          state.facts.students().stream()
              .filter(each -> each.linkHash().equals(hash))
              .findFirst()
              .orElseThrow(Links::wrongLink);
      if (entry.linkRenewed()) {
        try {
          state.save(List.of(entry.withLink(hash, false)), List.of());
        } catch (RunFailure diskFull) {
          // The link works all the same. The teacher is reminded of it until its next use.
          return entry.id();
        }
      }
      return entry.id();
    }
  }

  public void requireTeacher(String secret) {
    synchronized (state) {
      if (!Hashes.ofText(secret).equals(teacherHash)) {
        throw wrongLink();
      }
    }
  }

  /** Gives an entry a new link, and returns it. The old one stops working at once. */
  public String replace(LeagueEntry entry) throws IOException {
    synchronized (state) {
      List<LeagueEntry> entries =
          state.facts.entries().stream()
              .filter(each -> !each.rung())
              .map(each -> each.id().equals(entry.id()) ? each.withLink("", false) : each)
              .toList();
      store(entries, () -> {});
      return LinkFiles.studentLink(
          url, Objects.requireNonNull(secrets.get(state.facts.entry(entry.id()).linkHash())));
    }
  }

  /** Stores the entries of all students, listed or not, with a link for each that has none. */
  public void store(List<LeagueEntry> entries, Runnable otherWrites) throws IOException {
    synchronized (state) {
      secrets.putAll(files.secretsIn(LinkFiles.STUDENTS));
      secrets.putAll(files.secretsIn(LinkFiles.REMOVED));
      List<LeagueEntry> linked = new ArrayList<>();
      for (LeagueEntry entry : entries) {
        if (entry.linkHash().isEmpty()) {
          String secret = LinkFiles.newSecret();
          secrets.put(Hashes.ofText(secret), secret);
          linked.add(entry.withLink(Hashes.ofText(secret), entry.linkRenewed()));
        } else {
          linked.add(entry);
        }
      }
      // A link that moves from one file to the other is in at least one of them at any moment.
      files.writeRemoved(
          url,
          linked.stream()
              .filter(
                  entry -> !entry.listed() || !state.facts.find(entry.id()).orElse(entry).listed())
              .toList(),
          secrets);
      files.writeStudents(url, linked.stream().filter(LeagueEntry::listed).toList(), secrets);
      files.writeRemoved(url, linked.stream().filter(entry -> !entry.listed()).toList(), secrets);
      state.save(
          linked.stream()
              .filter(entry -> !state.facts.find(entry.id()).equals(Optional.of(entry)))
              .toList(),
          List.of(),
          otherWrites);
    }
  }

  private static LeagueRefusal wrongLink() {
    return new LeagueRefusal(
        LeagueRefusal.Kind.WRONG_LINK,
        "This link is not valid. Copy all of it, with the part after the #, or ask your teacher for a new one.");
  }
}
