package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.game.OptionWarnings;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.tournament.testing.StoredFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldGamesTest {
  private static final String CACHED = "Awale 1.0.0 (cached tables: awale 18)";
  private static final String SENTENCE = "does not offer the option \"Hsh\", so it is not set.";

  @Test
  void oldWarningsKeepTheirWordsAndCachedTablesGetTheirNotice(@TempDir Path folder)
      throws IOException {
    StoredFolders.copy("schema-5-match", folder);
    try (Database database = Database.toWrite(folder.resolve(Database.FILE_NAME))) {
      database.execute("UPDATE played_games SET north_id_name = ? WHERE seq <= 2", CACHED);
      database.execute(
          "UPDATE played_games SET option_warnings = ? WHERE seq = 2",
          "{\"south\":[{\"option\":\"Hsh\",\"text\":%s}],\"north\":[]}"
              .formatted(StoredJson.format(SENTENCE)));
      database.execute("UPDATE played_games SET checksum = " + GameRows.CHECKSUM);
      Checksums.update(database, Checksums.GAMES);
    }

    List<OptionWarnings> all = new ArrayList<>();
    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.forEachGame(game -> all.add(game.warnings()));
    }

    assertThat(all)
        .filteredOn(each -> !each.equals(OptionWarnings.NONE))
        .hasSize(2)
        .allMatch(each -> each.north().equals(List.of(OptionWarning.CACHED_TABLES)));
    assertThat(all)
        .filteredOn(OptionWarnings::hasMisfit)
        .hasSize(1)
        .flatExtracting(OptionWarnings::south)
        .extracting(OptionWarning::option, OptionWarning::text)
        .containsExactly(tuple("Hsh", SENTENCE));
  }
}
