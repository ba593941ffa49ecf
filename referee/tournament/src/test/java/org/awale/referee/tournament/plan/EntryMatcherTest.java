package org.awale.referee.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class EntryMatcherTest {
  private static final Phases WITH_TEAMS =
      new Phases() {
        @Override
        public boolean mayTakeOver(StoredEntry entry) {
          return entry.id().startsWith("team-");
        }
      };

  @Test
  void anEntryIsKnownByAnyNameThatItHasHad() {
    Contest stored = renamed(contest(engine("ama", "1"), engine("bea", "2")), "ama", "Ama");

    assertThat(match(stored, contest(engine("ama", "1")))).isEqualTo(Map.of("ama", "ama"));
    assertThat(match(stored, contest(engine("Ama", "changed")))).isEqualTo(Map.of("Ama", "ama"));
  }

  @Test
  void whereTwoNamesWereSwappedTheVersionsTellWhoIsWho() {
    Contest stored =
        renamed(
            renamed(contest(engine("ama", "1"), engine("bea", "2")), "ama", "bea"), "bea", "ama");

    assertThat(match(stored, contest(engine("ama", "1"), engine("bea", "2"))))
        .isEqualTo(Map.of("ama", "ama", "bea", "bea"));
    assertThat(match(stored, contest(engine("bea", "1"), engine("ama", "2"))))
        .isEqualTo(Map.of("bea", "ama", "ama", "bea"));
  }

  @Test
  void aNewEntryUnderAFormerNameGetsAnIdThatIsFree() {
    Contest stored = renamed(contest(engine("ama", "1"), engine("bea", "2")), "ama", "Ama");

    assertThat(match(stored, contest(engine("Ama", "1"), engine("ama", "3"))))
        .isEqualTo(Map.of("Ama", "ama", "ama", "ama_2"));
  }

  @Test
  void anIdFromTheSourceHoldsAgainstEqualNamesAndEqualCode() {
    Contest stored = contest(submission("site-1", "Ama", "1"), submission("site-2", "Bea", "2"));

    assertThat(
            match(
                stored,
                contest(submission("site-1", "Bea", "2"), submission("site-3", "Bea (2)", "2"))))
        .isEqualTo(Map.of("site-1", "site-1", "site-3", "site-3"));
  }

  @Test
  void aTeamTakesOverTheEntryOfTheMemberWhoHandedItIn() {
    Contest stored = contest(submission("site-1", "Ama", "1"), submission("site-2", "Bea", "2"));

    assertThat(
            match(
                stored,
                contest(
                    submission("team-owls", "Owls", "2"),
                    submission("team-bats", "Bats", "1"),
                    submission("site-1", "Ama", "1"))))
        .isEqualTo(Map.of("team-owls", "site-2", "team-bats", "team-bats", "site-1", "site-1"));
  }

  private static Map<String, String> match(Contest stored, Contest wanted) {
    return EntryMatcher.ofFile(stored, wanted, WITH_TEAMS);
  }

  private static StoredEntry engine(String name, String code) {
    return entry(name, name, StoredEntry.Kind.COMMAND, code);
  }

  private static StoredEntry submission(String id, String name, String code) {
    return entry(id, name, StoredEntry.Kind.SUBMISSION, code);
  }

  private static StoredEntry entry(String id, String name, StoredEntry.Kind kind, String code) {
    return new StoredEntry(
        id, name, kind, false, List.of(new Version(1, "depth=1", Map.of("command", code))));
  }

  private static Contest contest(StoredEntry... entries) {
    return Contest.of(Manifests.of("round-robin", 1, 2).withEntries(List.of(entries)));
  }

  private static Contest renamed(Contest contest, String id, String name) {
    return contest.withRulings(
        List.of(
            Ruling.after(
                contest, Instant.EPOCH, new Decision.Rename(id, contest.name(id), name), "")));
  }
}
