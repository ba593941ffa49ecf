package org.awale.referee.league.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.awale.referee.league.finals.FinalField;
import org.awale.referee.league.finals.FinalFiles;
import org.awale.referee.league.finals.FinalResults;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.FolderLock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueSchemaTest {
  @TempDir Path dir;

  /** A backup and {@code --final} only read, and must see what the league will once it starts. */
  @ParameterizedTest
  @CsvSource({"1, 3", "2, 4", "3, 4", "4, 4", "5, 3", "6, 3", "7, 3"})
  void aMigrationStoresWhatWasReadBeforeIt(int format, int students) throws IOException {
    Path file = dir.resolve(LeagueSchema.FILE_NAME);
    try (var stored = Files.newInputStream(Path.of("../fixtures/league-" + format, "league.db"))) {
      Files.copy(Objects.requireNonNull(stored), file);
    }
    List<Object> before = contents();
    assertThat(version(file)).isEqualTo(format);

    try (FolderLock lock = FolderLock.take(dir)) {
      LeagueWriter.open(lock).close();
    }

    assertThat(version(file)).isEqualTo(7);
    assertThat(contents()).containsExactlyElementsOf(before);
    try (LeagueReader reader = LeagueReader.open(dir)) {
      assertThat(reader.facts().entries())
          .flatExtracting(LeagueEntry::studentIds)
          .hasSize(students)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void theSixthFormatHasItsAssistantsMailsAndPublishedGrades() throws IOException {
    Files.copy(Path.of("../fixtures/league-6/league.db"), dir.resolve(LeagueSchema.FILE_NAME));

    try (LeagueReader reader = LeagueReader.open(dir)) {
      assertThat(reader.assistants())
          .singleElement()
          .extracting(each -> each.name())
          .isEqualTo("Esi Mensah");
      assertThat(reader.latestActions(10))
          .anyMatch(action -> "Esi Mensah".equals(action.by().assistant()));
      assertThat(reader.mails()).hasSize(3);
      assertThat(reader.publication().orElseThrow().marks())
          .hasSize(3)
          .anyMatch(mark -> mark.feedback().contains("Was ill"));
    }
  }

  /**
   * The first student has the class's deadline, the second a later one, and the third an earlier.
   */
  @Test
  void theDeadlinesOfTheSixthFormatBecomeExtensionsThatGiveTheSame() throws IOException {
    Path file = dir.resolve(LeagueSchema.FILE_NAME);
    Files.copy(Path.of("../fixtures/league-6/league.db"), file);
    try (Database database = Database.toWrite(file)) {
      database.executeScript(
          """
          INSERT INTO settings VALUES ('deadline for everybody', '4000000000000');
          UPDATE entries SET json = json_set(json, '$.rulings.deadlineMs', CASE json ->> '$.enrolment.name'
            WHEN 'Ama Owusu' THEN 4000000000000 WHEN 'Lena Novak' THEN 5000000000000
            WHEN 'Omar Haddad' THEN 3000000000000 ELSE 0 END)""");
    }

    try (LeagueReader reader = LeagueReader.open(dir)) {
      Extensions extensions = reader.extensions();
      assertThat(extensions.given())
          .extracting(Extension::deadlineMs)
          .containsExactly(4000000000000L, 5000000000000L, 3000000000000L);
      assertThat(reader.facts().students())
          .hasSize(3)
          .allSatisfy(entry -> assertThat(extensions.appliedTo(entry)).isEqualTo(entry));
    }
  }

  @Test
  void theSeventhFormatHasItsExtensionsAndWhichWereUndone() throws IOException {
    Files.copy(Path.of("../fixtures/league-7/league.db"), dir.resolve(LeagueSchema.FILE_NAME));

    try (LeagueReader reader = LeagueReader.open(dir)) {
      assertThat(reader.extensions().given())
          .extracting(Extension::isForEverybody)
          .containsExactly(false, true);
      assertThat(reader.extensions().undone()).containsExactly(2);
    }
  }

  @Test
  void aStoredFinalSaysWhoItWasPlayedWith() throws IOException {
    Files.copy(
        Path.of("../fixtures/league-6/final/tournament.db"),
        Files.createDirectory(dir.resolve("out-final")).resolve("tournament.db"));

    FinalResults.Played played =
        new FinalResults(
                new FinalFiles(dir.resolve("league.json"), dir.resolve("out")), new Exports())
            .read()
            .orElseThrow();

    assertThat(played.field().entries())
        .extracting(FinalField.Entered::name)
        .containsExactly("Ama Owusu", "Lena Novak", "Omar Haddad");
    assertThat(played.field().entries())
        .extracting(FinalField.Entered::version)
        .containsExactly(1, 0, 0);
    assertThat(played.pointsOf(played.field().entries().get(1))).contains(0.0);
  }

  private List<Object> contents() {
    try (LeagueReader reader = LeagueReader.open(dir)) {
      LeagueFacts facts = reader.facts();
      List<Object> all =
          new ArrayList<>(List.of(reader.results().games(), List.copyOf(facts.entries())));
      for (LeagueEntry entry : facts.entries()) {
        for (LeagueVersion version : facts.versionsOf(entry.id())) {
          all.addAll(List.of(version, reader.report(version.player())));
          if (version.kept() && !entry.rung()) {
            all.add(reader.upload(version).content());
          }
        }
      }
      return all;
    }
  }

  private static long version(Path file) {
    try (Database database = Database.toWrite(file)) {
      return database.number("PRAGMA user_version");
    }
  }
}
