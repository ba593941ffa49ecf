package org.awale.referee.league.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.LeagueWithoutGames;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.RosterQuestion.WhichWork;
import org.awale.referee.league.model.RosterQuestion.WhoIs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Edits of a roster on which everybody has uploaded a file under their entry's first name. A slash
 * ends a row.
 */
class RosterEditsTest {
  @TempDir Path dir;
  private LeagueWithoutGames league;
  private Map<String, String> mailed;

  @AfterEach
  void stop() {
    league.close();
  }

  /** An entry is written as its name, whose upload it has, and a * if its link is new. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          teams are renumbered | name,team/Ama,T1/Ben,T1/Cho,T2/Dev,T2/Esi,T3 | name,team/Cho,T1/Dev,T1/Esi,T2 | T1=T2 T2=T3
          teams swap names | name,team/Ama,T1/Ben,T2 | name,team/Ama,T2/Ben,T1 | T2=T1 T1=T2
          swapped ids | name,id,email/Ama,71,a@x/Ben,72,b@x | name,id,email/Ama,72,a@x/Ben,71,b@x | Ama=Ama Ben=Ben
          a typo in an id | name,id,email/Ama,17,a@x | name,id,email/Ama,71,a@x | Ama=Ama
          a new address | name,id,email/Ama,71,a@x | name,id,email/Ama,0071,ama@y | Ama=Ama
          a new family name | name,email/Ama Owusu,a@x | name,email/Ama Mensah,A@x | Ama Mensah=Ama Owusu
          accents | name/Tomas Alvarez | name/Tomás Álvarez | Tomás Álvarez=Tomas Alvarez
          a first column of ids | name/Wei Li/Ben | name,email/Wei Li,w@x/Ben,b@x | Wei Li=Wei Li Ben=Ben
          namesakes get addresses | name,id,team/Li,71,T1/Li,72,T2 | name,id,email,team/Li,72,b@x,T1/Li,71,a@x,T2 | T2=T1 T1=T2
          names in either order | name/Wei Li/Li Wei | name/Li Wei/Wei Li/Ben | Wei Li=Wei Li Li Wei=Li Wei Ben=*
          a namesake joins one who stays | name,email,team/Li,a@x,T1 | name,email,team/Li,b@x,T2/Li,a@x,T1 | T1=T1 T2=*
          namesakes with no ids | name,team/Li,T1/Ama,T1/Li,T2/Ben,T2 | name,team/Li,T2/Ama,T2/Li,T1/Ben,T1 | T2=T1 T1=T2
          one goes and another comes | name/Ama Owusu/Ben | name/Lena Novak/Ben | Ben=Ben Lena Novak=*
          renamed with a new member | name,team/Ama,T1/Ben,T1 | name,team/Ama,Owls/Ben,Owls/Cho,Owls | Owls=T1
          next year's team | name,team/Ama,T1/Ben,T1 | name,team/Cho,T1/Dev,T1 | T1=*
          a member is removed | name,team/Ama,T1/Ben,T1 | name,team/Ama,T1 | T1=T1*
          a member goes on alone | name,team/Ama,T1/Ben,T1 | name,team/Ama,T1/Ben, | T1=T1* Ben=*
          a member changes teams | name,team/Ama,T1/Ben,T1/Cho,T2 | name,team/Ama,T1/Ben,T2/Cho,T2 | T1=T1* T2=T2
          a member is replaced | name,team/Ama,T1/Ben,T1 | name,team/Ama,T1/Cho,T1 | T1=T1*
          a student gets a partner | name,team/Ama, | name,team/Ama,T1/Ben,T1 | T1=Ama
          """)
  void anEditWithOneReadingApplies(String edit, String before, String after, String expected)
      throws IOException {
    start(before);

    league.edit(rows(after));
    assertThat(league.questions()).isEmpty();
    assertThat(entries()).isEqualTo(expected);

    league.restart();
    assertThat(league.questions()).isEmpty();
    assertThat(entries()).isEqualTo(expected);
    Map<String, String> now = league.links();
    assertThat(mailed.values())
        .allMatch(link -> league.open(link).isPresent() == now.containsValue(link));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a namesake with another address | name,email/Li,a@x | name,email/Li,b@x | Li
          a namesake with another id | name,id/Li,71 | name,id/Li,72 | Li
          swapped ids and no address | name,id/Wei Li,71/Wei Chen,72 | name,id/Wei Li,72/Wei Chen,71 | Wei Li, Wei Chen
          swapped addresses | name,id,email/Ama,71,a@x/Ben,72,b@x | name,id,email/Ama,71,b@x/Ben,72,a@x | Ama, Ben
          a name typed over another | name,email/Ama,a@x | name,email/Ben,a@x | Ben
          ids that count the rows | name,id/Ama,1/Wei Li,2 | name,id/Ama,1/Wei Chen,2 | Wei Chen
          half a name typed over, and no address | name,id/Wei Li,4711 | name,id/Wei Chen,4711 | Wei Chen
          ids that go to the next class | name,id/Ama,101/Wei Li,102 | name,id/Ben,101/Wei Chen,102 | Ben, Wei Chen
          a typo in a name | name/Ama Owsu | name/Ama Owusu | Ama Owusu
          a name turned round | name/Wei Li | name/Li Wei | Li Wei
          a team splits | name,team/Ama,T1/Ben,T1 | name,team/Ama,T1/Ben,T2 | T1, T2
          a team is dissolved | name,team/Ama,T1/Ben,T1 | name,team/Ama,/Ben, | Ama, Ben
          teams merge | name,team/Ama,T1/Ben,T2 | name,team/Ama,T1/Ben,T1 | T1
          a student brings work to a team | name,team/Ama,T1/Ben, | name,team/Ama,T1/Ben,T1 | T1
          one repeats the course | name,team/Ama,T1/Ben,T1 | name,team/Ama,T1/Cho,T1/Dev,T1 | T1
          """)
  void anyOtherIsHeldUntilItIsUndone(String edit, String before, String after, String askedAbout)
      throws IOException {
    start(before);
    String inForce = entries();

    league.edit(rows(after));
    List<RosterQuestion> questions = league.questions();
    league.restart();

    assertThat(questions.stream().map(RosterQuestion::name).collect(Collectors.joining(", ")))
        .isEqualTo(askedAbout);
    assertThat(league.questions()).isEqualTo(questions);
    assertThat(entries()).isEqualTo(inForce);
    assertThatThrownBy(league::forTheFinal)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("roster.csv", askedAbout, "teacher's page");

    league.edit(rows(before));
    assertThat(league.questions()).isEmpty();
    assertThat(league.problems()).isEmpty();
    assertThat(entries()).isEqualTo(inForce);
  }

  @Test
  void aStudentWhoIsPutBackAfterARestartHasTheirLinkAndTheirId() throws IOException {
    start("name/Ama/Ben");
    LeagueEntry ben = league.open(mailed.get("Ben")).orElseThrow();

    league.edit(rows("name/Ama"));
    league.restart();
    assertThat(league.open(mailed.get("Ben"))).isEmpty();
    league.edit(rows("name/Ama/Ben"));

    assertThat(league.links()).isEqualTo(mailed);
    assertThat(league.open(mailed.get("Ben"))).contains(ben);
    assertThat(league.folder.resolve(LinkFiles.REMOVED)).doesNotExist();
  }

  @Test
  void aNamesakeWhoComesLaterIsAskedAboutToo() throws IOException {
    start("name,email/Ama,a@x/Li,l@x");
    league.edit(rows("name,email/Ama,a@x"));
    league.edit(rows("name,email/Ama,a@x/Li,other@x"));

    league.answer(Map.of(league.questions().get(0).id(), RosterQuestion.NONE));
    league.restart();

    assertThat(entries()).isEqualTo("Ama=Ama Li=*");
    assertThat(league.open(mailed.get("Li"))).isEmpty();
  }

  @Test
  void aStudentWhoIsPutBackWithATypoIsAskedAbout() throws IOException {
    start("name/Ama Owusu/Ben");
    league.edit(rows("name/Ben"));

    league.edit(rows("name/Ben/Ama Owsu"));

    assertThat(league.questions()).extracting(RosterQuestion::name).containsExactly("Ama Owsu");
  }

  @Test
  void aWrongAnswerIsUndoneByPuttingTheOldRowBack() throws IOException {
    start("name,email/Li,a@x");
    league.edit(rows("name,email/Li,b@x"));
    league.answer(Map.of(league.questions().get(0).id(), RosterQuestion.NONE));

    league.edit(rows("name,email/Li,a@x"));

    assertThat(entries()).isEqualTo("Li=Li");
  }

  @Test
  void aLinkThatWasSentToAnothersAddressIsReplaced() throws IOException {
    start("name,email/Ama,b@x/Ben,a@x");
    league.edit(rows("name,email/Ama,a@x/Ben,b@x"));

    league.answer(
        league.questions().stream()
            .collect(
                Collectors.toMap(
                    RosterQuestion::id, each -> ((WhoIs) each).candidates().get(0).id())));

    assertThat(entries()).isEqualTo("Ama=Ama* Ben=Ben*");
  }

  @Test
  void workIsNotLeftToOneWhoJoinedAfterItWasDone() throws IOException {
    start("name,team/Ama,");
    league.edit(rows("name,team/Ama,T1/Ben,T1"));

    league.edit(rows("name,team/Ama,/Ben,T1"));

    assertThat(league.questions()).extracting(RosterQuestion::name).containsExactly("Ama", "T1");
  }

  @Test
  void workGoesToOnePartOfATeamAndBothGetNewLinks() throws IOException {
    start("name,team/Ama,T1/Ben,T1");
    league.edit(rows("name,team/Ama,T1/Ben,T2"));
    List<RosterQuestion> asked = league.questions();
    String work = ((WhichWork) asked.get(0)).candidates().get(0).id();

    assertThatThrownBy(
            () -> league.answer(Map.of(asked.get(0).id(), work, asked.get(1).id(), work)))
        .hasMessageContaining("T1 and T2 cannot have the same answer");
    league.answer(Map.of(asked.get(0).id(), "nonsense", asked.get(1).id(), work));
    assertThat(league.questions()).isEqualTo(asked);
    league.answer(Map.of(asked.get(0).id(), RosterQuestion.NONE, asked.get(1).id(), work));

    assertThat(league.facts().students()).allMatch(entry -> entry.link().renewed());
    assertThat(entries()).isEqualTo("T2=T1* T1=*");
    assertThat(league.facts().students()).noneMatch(entry -> entry.link().renewed());
    assertThat(league.open(mailed.get("T1"))).isEmpty();
  }

  @Test
  void theTeacherIsRemindedOfTheTeamThatAStudentMovesTo() throws IOException {
    start("name,team/Ama,T1/Ben,T1/Cho,T2/Dev,T3");

    league.edit(rows("name,team/Ama,T1/Ben,T2/Cho,T2/Dev,T3"));

    assertThat(league.facts().students())
        .filteredOn(entry -> entry.link().renewed())
        .extracting(LeagueEntry::name)
        .containsExactly("T1", "T2");
  }

  @Test
  void answersAboutAnEarlierEditAreNotUsed() throws IOException {
    start("name,email/Li,a@x");
    league.edit(rows("name,email/Li,b@x"));
    WhoIs asked = (WhoIs) league.questions().get(0);
    Files.writeString(league.rosterFile, rows("name,email/Li,c@x"));

    assertThatThrownBy(() -> league.answer(Map.of(asked.id(), asked.candidates().get(0).id())))
        .hasMessageContaining("The roster has changed");
    assertThat(league.facts().students().get(0).members().get(0).email()).isEqualTo("a@x");
  }

  @Test
  void aFileThatIsStillBeingWrittenPartsNoTeam() throws IOException {
    start("name,team/Ama,T1/Ben,T1");

    Files.writeString(league.rosterFile, rows("name,team/Ama,T1"));
    league.follower.follow();
    league.edit(rows("name,team/Ama,T1/Ben,T1/Cho,"));

    assertThat(entries()).isEqualTo("T1=T1 Cho=*");
  }

  @Test
  void aStudentInTwoTeamsIsRefused() throws IOException {
    start("name,email,team/Ama,a@x,T1/Ben,b@x,T2");

    league.edit(rows("name,email,team/Ama,a@x,T1/Ben,b@x,T2/Ama,a@x,T2"));

    assertThat(league.problems())
        .singleElement()
        .asString()
        .contains("the same email as Ama (row 2)");
    assertThat(entries()).isEqualTo("T1=T1 T2=T2");
  }

  @Test
  void theFinalHasAnEditThatTheLeagueHasNotReadYet() throws IOException {
    start("name/Ama/Ben");

    Files.writeString(league.rosterFile, rows("name/Ben"));

    assertThat(league.forTheFinal().students())
        .extracting(LeagueEntry::name)
        .containsExactly("Ben");
  }

  private void start(String roster) throws IOException {
    league = new LeagueWithoutGames(dir, rows(roster));
    mailed = league.links();
    mailed.forEach((name, link) -> league.upload(link, name));
  }

  /** Opens each link in {@code links.csv}. */
  private String entries() throws IOException {
    return league.links().entrySet().stream()
        .map(
            row ->
                row.getKey()
                    + "="
                    + String.join("+", league.uploadsOf(league.open(row.getValue()).orElseThrow()))
                    + (mailed.containsValue(row.getValue()) ? "" : "*"))
        .collect(Collectors.joining(" "));
  }

  private static String rows(String roster) {
    return roster.replace('/', '\n') + "\n";
  }
}
