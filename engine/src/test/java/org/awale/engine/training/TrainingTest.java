package org.awale.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.book.Book;
import org.awale.engine.eval.Fixtures;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
  private static final Trainer.Config FIT = new Trainer.Config(Trainer.blank(), 32, 12, 0.02f, 1);

  private static final Trainer.Config PATTERN_FIT =
      new Trainer.Config(Trainer.blankPatterns(), 32, 12, 0.005f, 1);

  @TempDir Path folder;

  @Test
  void selfPlayResumesAfterAKillToTheSameFileOnAnyThreads() throws IOException {
    Path whole = play("whole", 1, 150, 1);
    Files.write(folder.resolve("killed"), Arrays.copyOf(Files.readAllBytes(whole), 20_001));
    assertThat(play("killed", 1, 150, 2)).hasSameBinaryContentAs(whole);
  }

  @Test
  void selfPlayLeavesAFileWithOtherParametersAlone() throws IOException {
    byte[] before = Files.readAllBytes(play("games", 1, 2, 1));
    assertThatIOException()
        .isThrownBy(() -> play("games", 2, 4, 1))
        .withMessageContaining("seed 1");
    assertThat(folder.resolve("games")).hasBinaryContent(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("full")
  void aFitLearnsAndResumesToTheSameNetwork(boolean patterns) throws IOException {
    Trainer.Config fit = patterns ? PATTERN_FIT : FIT;
    Samples samples = SampleFile.read(List.of(play("games", 1, 400, 1)), notice -> {});
    Trainer whole = finish(new Trainer(samples, fit, folder.resolve("whole")));
    assertThat(whole.error(whole.network())).isLessThan(0.9 * whole.error(Trainer.blank()));

    new Trainer(samples, fit, folder.resolve("killed")).runEpoch(count -> {});
    Trainer resumed = new Trainer(samples, fit, folder.resolve("killed"));
    assertThat(resumed.epochsDone()).isEqualTo(1);
    assertThat(NetworkFile.fingerprint(finish(resumed).network()))
        .isEqualTo(NetworkFile.fingerprint(whole.network()));
  }

  /** The script that rebuilds the shipped network is right only while these stay as they are. */
  @Test
  void selfPlayAndTheFitGiveTheSameBytesInEveryRelease() throws IOException {
    SelfPlay parameters =
        new SelfPlay(NetworkFile.ofLevels(), RuleSet.AWALE, Tablebase.builtIn(RuleSet.AWALE), 8, 7);
    Path games = folder.resolve("games");
    try (SampleFile file = SampleFile.resume(games, parameters.describe(), notice -> {})) {
      parameters.fill(file, 40, 1, count -> {});
    }
    Trainer trainer =
        new Trainer(
            SampleFile.read(List.of(games), notice -> {}), PATTERN_FIT, folder.resolve("fit"));
    trainer.runEpoch(count -> {});
    trainer.runEpoch(count -> {});
    assertThat(NetworkFile.fingerprint(trainer.network())).isEqualTo("2486287c");
  }

  @Test
  void anExploringRunIsAnotherRunAndItsGamesNeverChange() throws IOException {
    SelfPlay plain = new SelfPlay(NetworkFile.ofLevels(), RuleSet.AWALE, Tablebase.none(), 3, 1);
    SelfPlay exploring = new SelfPlay(plain.network(), plain.rules(), plain.tablebase(), 3, 1, 40);
    Path games = folder.resolve("games");
    try (SampleFile file = SampleFile.resume(games, exploring.describe(), notice -> {})) {
      exploring.fill(file, 20, 1, count -> {});
    }
    assertThat(Arrays.hashCode(Files.readAllBytes(games))).isEqualTo(-1_970_033_323);
    assertThatIOException()
        .isThrownBy(() -> SampleFile.resume(games, plain.describe(), notice -> {}))
        .withMessageContaining("exploration 40");
  }

  @Test
  void opensVersion1SamplesAndCheckpoints() throws IOException {
    Samples samples =
        SampleFile.read(List.of(Fixtures.unpack("version1.samples", folder)), notice -> {});
    assertThat(samples.size()).isEqualTo(282);
    assertThat(List.of(samples.own(0), samples.opp(0))).containsExactly(0x101010901L, 0x1L);
    assertThat(samples.target(0)).isEqualTo(0);

    Path checkpoint = Fixtures.unpack("version1.checkpoint", folder);
    Network start = NetworkFile.read(Fixtures.unpack("version1.net", folder));
    Trainer resumed = new Trainer(samples, new Trainer.Config(start, 32, 2, 0.02f, 1), checkpoint);
    assertThat(resumed.epochsDone()).isEqualTo(1);
    assertThat(NetworkFile.fingerprint(resumed.network())).isEqualTo("d6f64ac6");
    assertThatIOException()
        .isThrownBy(() -> new Trainer(samples, FIT, checkpoint))
        .withMessageContaining("another fit");
  }

  @Test
  void aBuiltBookReadsBack() {
    List<Book.Entry> entries = new ArrayList<>();
    new BookBuilder(new Settings().hashMegabytes(1), 2000).build(20, entries::add);
    List<String> lines = new ArrayList<>(List.of(Book.HEADER));
    entries.forEach(entry -> lines.add(entry.toString()));
    Book book = Book.parse(String.join("\n", lines) + "\n" + Book.footer(lines));
    assertThat(book.size()).isEqualTo(20);
    assertThat(book.find(Game.START.position())).isPresent();
  }

  @Test
  void openingsAreDistinctAndRespectTheMargin() {
    Settings settings = new Settings().hashMegabytes(1);
    List<String> any = new BalancedOpenings(settings, 200, 4800).find(3, 1000, () -> {});
    List<String> even = new BalancedOpenings(settings, 200, 50).find(3, 1000, () -> {});
    assertThat(any).extracting(moves -> Game.START.play(moves).position()).doesNotHaveDuplicates();
    assertThat(even).isNotEmpty().isSubsetOf(any).hasSizeLessThan(any.size());
  }

  private Path play(String name, int seed, int games, int threads) throws IOException {
    SelfPlay parameters = new SelfPlay(Trainer.blank(), RuleSet.AWALE, Tablebase.none(), 2, seed);
    try (SampleFile file =
        SampleFile.resume(folder.resolve(name), parameters.describe(), notice -> {})) {
      parameters.fill(file, games, threads, count -> {});
    }
    return folder.resolve(name);
  }

  private static Trainer finish(Trainer trainer) throws IOException {
    while (trainer.epochsDone() < FIT.epochs()) {
      trainer.runEpoch(count -> {});
    }
    return trainer;
  }
}
