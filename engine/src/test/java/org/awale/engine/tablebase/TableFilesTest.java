package org.awale.engine.tablebase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.awale.engine.board.RuleSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFilesTest {
  @TempDir private Path folder;

  @Test
  void opensTheFilesOfFormatOne() throws Exception {
    Path fixture = Path.of(getClass().getResource("/tables").toURI());
    Tablebase table = Tablebase.open(fixture, RuleSet.ABAPA);
    assertThat(table.maxSeeds()).isEqualTo(3);
    assertThat(new TableCheck(table, RuleSet.ABAPA).run(1, steps -> {}).wrong()).isZero();
  }

  @Test
  void continuesAFolderOfFormatOneInThatFormat() throws Exception {
    Path fixture = Path.of(getClass().getResource("/tables").toURI());
    for (String name : fixture.toFile().list()) {
      Files.copy(fixture.resolve(name), folder.resolve(name));
    }
    build(folder, 6, 1);
    Tablebase table = Tablebase.open(folder, RuleSet.ABAPA);
    assertThat(table.splitsCyclesEvenly()).isTrue();
    assertThat(folder.resolve("abapa-03.tb"))
        .hasSameBinaryContentAs(fixture.resolve("abapa-03.tb"));
    assertThat(folder.resolve("abapa-06.tb")).hasSize(16 + 3 * 12_376 + 4);
    assertThat(new TableCheck(table, RuleSet.ABAPA).run(1, steps -> {}).wrong()).isZero();
  }

  @Test
  void opensTheFilesOfFormatTwo() throws Exception {
    Tablebase table =
        Tablebase.open(Path.of(getClass().getResource("/tables-2").toURI()), RuleSet.ABAPA);
    assertThat(table.maxSeeds()).isEqualTo(3);
    assertThat(table.splitsCyclesEvenly()).isFalse();
    assertThat(new TableCheck(table, RuleSet.ABAPA).run(1, steps -> {}).wrong()).isZero();
  }

  @Test
  void resumesAndReportsAllItsProgress() throws IOException {
    build(folder, 4, 1);
    Files.writeString(folder.resolve("abapa-05.tb.part"), "left by a killed build");
    TableBuilder more = new TableBuilder(folder, RuleSet.ABAPA, 5);
    assertThat(more.diskBytes()).isEqualTo(4 * 4368);
    long expected = more.steps();
    AtomicLong reported = new AtomicLong();
    assertThat(more.build(1, reported::addAndGet).maxSeeds()).isEqualTo(5);
    assertThat(reported).hasValue(expected);
  }

  @Test
  void aTableThatStopsShortKeepsTheBuiltInValuesAboveIt() throws IOException {
    SolvedTables.copyTo(folder, RuleSet.ABAPA, 13);
    Tablebase table = TablebaseSet.open(folder).forRules(RuleSet.ABAPA, notice -> {});
    assertThat(table.maxSeeds()).isEqualTo(13);
    assertThat(table.maxEstimatedSeeds()).isEqualTo(16);
  }

  @Test
  @Tag("full")
  void anyNumberOfThreadsWritesTheSameFile() throws IOException {
    SolvedTables.copyTo(folder, RuleSet.ABAPA, 11);
    build(folder, 12, 1);
    Path first = Files.move(folder.resolve("abapa-12.tb"), folder.resolve("first"));
    build(folder, 12, 3);
    assertThat(Files.mismatch(first, folder.resolve("abapa-12.tb"))).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({
    "0, not an endgame table",
    "11, version 6",
    "13, not the abapa table",
    "99, checksum"
  })
  void refusesAChangedByte(int at, String cause) throws IOException {
    byte[] bytes = Files.readAllBytes(fileToDamage());
    bytes[at] ^= 4;
    Files.write(fileToDamage(), bytes);
    assertRefused(cause);
  }

  @ParameterizedTest
  @CsvSource({"0, cut short", "100, has 100 bytes", "999, has 999 bytes"})
  void refusesAWrongLength(int length, String cause) throws IOException {
    Files.write(fileToDamage(), Arrays.copyOf(Files.readAllBytes(fileToDamage()), length));
    assertRefused(cause);
  }

  @Test
  void refusesARenamedOrMissingFile() throws IOException {
    Path fileToDamage = fileToDamage();
    Files.copy(folder.resolve("abapa-03.tb"), fileToDamage, StandardCopyOption.REPLACE_EXISTING);
    assertRefused("not the abapa table of 2 seeds");
    Files.delete(fileToDamage);
    assertRefused("missing");
  }

  private Path fileToDamage() throws IOException {
    build(folder, 3, 1);
    return folder.resolve("abapa-02.tb");
  }

  private void assertRefused(String cause) {
    assertThatExceptionOfType(DamagedTableException.class)
        .isThrownBy(() -> TablebaseSet.open(folder))
        .withMessageContainingAll("abapa-02.tb", cause);
  }

  private static void build(Path folder, int seeds, int threads) throws IOException {
    new TableBuilder(folder, RuleSet.ABAPA, seeds).build(threads, steps -> {});
  }
}
