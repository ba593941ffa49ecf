package org.awale.referee.league.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.LeagueWithoutGames;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.RosterQuestion.WhichWork;
import org.awale.referee.league.model.RosterQuestion.WhoIs;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.roster.MadeUpClass.Human;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Terms of random edits, uploads and restarts. The teacher mails every link, and answers truthfully
 * but not at once. The students keep every link that they were ever sent.
 */
class RosterPropertiesTest {

  private static final int STEPS = 40;

  @TempDir Path dir;
  private Random random;
  private MadeUpClass humans;
  private LeagueWithoutGames league;

  private Set<Set<Human>> groupsInForce = Set.of();
  private final Map<Set<Human>, String> links = new HashMap<>();
  private final Map<String, Set<Human>> holders = new HashMap<>();
  private final Map<Human, String> ids = new HashMap<>();
  private final Map<String, Set<Human>> authors = new HashMap<>();

  /** For each upload, its authors but those who have left it with a team that went on. */
  private final Map<String, Set<Human>> keepers = new HashMap<>();

  /** These seeds give each kind of roster: with or without ids, and with or without addresses. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void noLinkOpensAnothersWorkAndNoUploadLeavesItsAuthors(int seed) throws IOException {
    playTerm(seed);
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
  void theSameHoldsInMoreTerms(int seed) throws IOException {
    playTerm(seed);
  }

  private void playTerm(int seed) throws IOException {
    random = new Random(seed);
    humans = new MadeUpClass(random, seed % 2 == 0, seed / 2 % 2 == 0);
    try (LeagueWithoutGames started = new LeagueWithoutGames(dir, humans.roster())) {
      league = started;
      mailLinks();
      for (int step = 0; step < STEPS; step++) {
        upload();
        IntStream.rangeClosed(0, random.nextInt(3)).forEach(edit -> humans.edit());
        save();
        Set<String> declined = random.nextInt(4) > 0 ? settle() : Set.of();
        if (league.questions().isEmpty()) {
          mailLinks();
        } else {
          assertThatThrownBy(league::forTheFinal).isInstanceOf(InputException.class);
        }
        checkLinks();
        checkUploads(declined);
      }
    }
  }

  private void upload() throws IOException {
    List<Map.Entry<String, String>> rows = league.rowsOfLinks();
    String link = rows.get(random.nextInt(rows.size())).getValue();
    String name = "upload " + authors.size();
    league.upload(link, name);
    authors.put(name, groupOf(league.open(link).orElseThrow()));
    keepers.put(name, new HashSet<>(authors.get(name)));
  }

  /** The league may be stopped during an edit, or restart after it. */
  private void save() throws IOException {
    int when = random.nextInt(6);
    if (when == 0) {
      Files.writeString(league.rosterFile, humans.roster());
    } else {
      league.edit(humans.roster());
    }
    if (when <= 1) {
      league.restart();
    }
  }

  /** Returns the uploads that the teacher was asked about. */
  private Set<String> settle() throws IOException {
    Map<String, String> answers = new HashMap<>();
    Set<String> offered = new HashSet<>();
    for (int round = 0; !league.questions().isEmpty(); round++) {
      assertThat(round).as("who is who, and then whose work").isLessThan(2);
      answers.clear();
      for (RosterQuestion question : league.questions()) {
        answers.put(question.id(), trueAnswer(question, answers));
        if (question instanceof WhichWork work) {
          work.candidates().forEach(entry -> offered.addAll(league.uploadsOf(entry)));
        }
      }
      league.answer(answers);
    }
    return offered;
  }

  private String trueAnswer(RosterQuestion question, Map<String, String> given) {
    if (question instanceof WhoIs who) {
      return ids.getOrDefault(humans.who(who.row()), RosterQuestion.NONE);
    }
    WhichWork work = (WhichWork) question;
    Set<Human> group = work.row().members().stream().map(humans::who).collect(Collectors.toSet());
    return work.candidates().stream()
        .filter(entry -> !given.containsValue(entry.id()) && isTheWorkOf(group, entry))
        .map(LeagueEntry::id)
        .findFirst()
        .orElse(RosterQuestion.NONE);
  }

  private void mailLinks() throws IOException {
    Set<Set<Human>> before = groupsInForce;
    groupsInForce = humans.groups();
    humans.noteInForce();
    Set<Set<Human>> reached = new HashSet<>();
    for (Map.Entry<String, String> row : league.rowsOfLinks()) {
      LeagueEntry entry = league.open(row.getValue()).orElseThrow();
      Set<Human> group = groupOf(entry);
      reached.add(group);
      holders.computeIfAbsent(row.getValue(), link -> new HashSet<>()).addAll(group);
      String earlier = links.put(group, row.getValue());
      if (before.contains(group)) {
        assertThat(row.getValue()).as("the link of %s", group).isEqualTo(earlier);
      }
      for (Student student : entry.students()) {
        assertThat(ids.computeIfAbsent(humans.who(student.person()), human -> student.id()))
            .as("the id of %s", student.person())
            .isEqualTo(student.id());
      }
    }
    assertThat(reached).isEqualTo(groupsInForce);
    assertThat(ids.values()).doesNotHaveDuplicates();
  }

  private void checkLinks() {
    holders.forEach(
        (link, people) ->
            league
                .open(link)
                .ifPresent(
                    entry -> {
                      assertThat(groupsInForce).contains(groupOf(entry));
                      assertThat(groupOf(entry)).as("who can open %s", entry).containsAll(people);
                      assertThat(isTheWorkOf(groupOf(entry), entry)).as("%s", entry).isTrue();
                    }));
  }

  private void checkUploads(Set<String> askedAbout) {
    Set<Human> listed = new HashSet<>();
    Set<String> reached = new HashSet<>();
    for (Set<Human> group : groupsInForce) {
      listed.addAll(group);
      for (String upload : league.uploadsOf(league.open(links.get(group)).orElseThrow())) {
        reached.add(upload);
        keepers.put(upload, new HashSet<>(authors.get(upload)));
        keepers.get(upload).retainAll(group);
      }
    }
    keepers.forEach(
        (upload, people) -> {
          if (!reached.contains(upload)) {
            // The teacher had to choose between this and other work of the same people.
            people.removeIf(human -> askedAbout.contains(upload) && listed.contains(human));
            assertThat(people).as("who have lost %s", upload).noneMatch(listed::contains);
          }
        });
  }

  private boolean isTheWorkOf(Set<Human> group, LeagueEntry entry) {
    return league.uploadsOf(entry).stream()
        .noneMatch(upload -> Collections.disjoint(authors.get(upload), group));
  }

  private Set<Human> groupOf(LeagueEntry entry) {
    return entry.members().stream().map(humans::who).collect(Collectors.toSet());
  }
}
