package org.awale.referee.classroom.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.classroom.sites.Fixtures.named;
import static org.awale.referee.classroom.sites.Fixtures.read;
import static org.awale.referee.classroom.sites.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ann (5) and Bo (6) are Team A, and Cy (12) and Di (8) are Team B. */
class MoodleFeedbackTest {
  private static final String WORKSHEET =
      """
      Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
      Participant 5,Ann Bell,Team A,,10.00,-
      Participant 6,Bo Chen,Team A,,10.00,-
      Participant 12,Cy Dunn,Team B,,10.00,-
      Participant 8,Di Eng,Team B,,10.00,-
      """;
  private static final Map<String, String> PARTICIPANTS =
      Map.of("5", "Ann", "6", "Bo", "12", "Cy", "8", "Di");

  @TempDir Path folder;

  /** Moodle gives a file to the first of its folders whose number it knows. */
  private static List<String> receivers(ClassDownload of, String team, Map<String, String> known) {
    return named(of, team).author().feedbackPaths().stream()
        .flatMap(
            path ->
                Stream.of(path.split("/", -1))
                    .map(part -> part.split("_", 5))
                    .filter(words -> words.length >= 4 && known.containsKey(words[1]))
                    .map(words -> known.get(words[1]))
                    .limit(1))
        .distinct()
        .toList();
  }

  private Path download(String... owners) throws IOException {
    return zip(
        folder.resolve("a.zip"),
        Stream.of(owners).map(it -> it + "_assignsubmission_file/e.py").toArray(String[]::new));
  }

  private Path roster(String text) throws IOException {
    return Files.writeString(folder.resolve("roster.csv"), text);
  }

  @ParameterizedTest
  @CsvSource({"12,13", "40,41", "5,41", "40,6", "6,12"})
  void everyVersionGivesAGroupsFeedbackToItsMembersAlone(String a, String b) throws IOException {
    ClassDownload both = read(download("Team A_" + a, "Team B_" + b), roster(WORKSHEET));

    assertThat(receivers(both, "Team A", PARTICIPANTS)).containsOnly("Ann", "Bo");
    assertThat(receivers(both, "Team B", PARTICIPANTS)).containsOnly("Cy", "Di");
    assertThat(receivers(both, "Team A", Map.of(a, "A", b, "B"))).containsOnly("A");
    assertThat(receivers(both, "Team B", Map.of(a, "A", b, "B"))).containsOnly("B");
    assertThat(both.remarks()).isEmpty();
  }

  @Test
  void aGroupThatHandedInNothingMayHaveAnyNumber() throws IOException {
    ClassDownload one = read(download("Team A_40"), roster(WORKSHEET));

    assertThat(receivers(one, "Team A", PARTICIPANTS)).containsOnly("Ann", "Bo");
    assertThat(receivers(one, "Team A", Map.of("40", "A", "5", "B"))).containsOnly("A");
  }

  @Test
  void feedbackThatNoNameMakesSafeIsLeftOutAndNamed() throws IOException {
    ClassDownload crossed = read(download("Team A_12", "Team B_5"), roster(WORKSHEET));

    assertThat(crossed.handIns()).allMatch(it -> it.author().feedbackPaths().isEmpty());
    assertThat(crossed.remarks()).singleElement().asString().contains("Team A, Team B", "by hand");
  }

  @Test
  void aFolderThatTheWorksheetDoesNotKnowGoesToNoParticipant() throws IOException {
    ClassDownload renamed = read(download("Owls_12"), roster(WORKSHEET));

    assertThat(receivers(renamed, "Owls", PARTICIPANTS)).isEmpty();
  }

  @Test
  void groupsNeedTheWorksheet() throws IOException {
    for (ClassDownload download :
        List.of(
            read(download("Team A_12", "Owls_5")),
            read(download("Owls_5"), roster("name,team\nCy Dunn,Owls\n")))) {
      assertThat(download.handIns()).allMatch(it -> it.author().feedbackPaths().isEmpty());
      assertThat(download.remarks()).singleElement().asString().contains("grading worksheet");
    }
  }
}
