package org.awale.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.awale.engine.eval.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleFileTest {
  private final List<String> notices = new ArrayList<>();
  private final List<Samples> games = new ArrayList<>();
  @TempDir private Path folder;
  private Path file;
  private byte[] whole;
  private SampleReader.Contents contents;

  @Test
  void opensVersion2() throws IOException {
    open(2);
    assertThat(contents.games()).isEqualTo(4);
    assertThat(SampleFile.read(List.of(file), notices::add).size()).isEqualTo(469);
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aCutAnywhereKeepsTheWholeGamesWithOrWithoutZerosAfterIt(int version) throws IOException {
    open(version);
    for (int cut = start(0); cut <= whole.length; cut = next(cut)) {
      byte[] kept = Arrays.copyOf(whole, cut);
      for (byte[] bytes : List.of(kept, Arrays.copyOf(kept, cut + 4096))) {
        int intact = Arrays.mismatch(bytes, Arrays.copyOf(whole, whole.length + 4097));
        int sound = 0;
        while (sound < games.size() && start(sound + 1) <= intact) {
          sound++;
        }
        Files.write(file, bytes);
        assertThat(SampleReader.read(file, game -> {}).games()).as("at %s", cut).isEqualTo(sound);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aResumeDropsATailWithAWordAndKeepsTheVersion(int version) throws IOException {
    open(version);
    Files.write(file, Arrays.copyOf(Arrays.copyOf(whole, start(1) + 30), 100_000));
    try (SampleFile resumed = SampleFile.resume(file, contents.parameters(), notices::add)) {
      assertThat(resumed.games()).isEqualTo(1);
      for (Samples game : games.subList(1, games.size())) {
        resumed.append(game);
      }
    }
    assertThat(file).hasBinaryContent(whole);
    assertThat(notices).singleElement().asString().contains(file.toString(), "dropped");
  }

  @Test
  void refusesAChangedByteOfVersion2() throws IOException {
    open(2);
    for (int at = 0; at < whole.length; at = next(at)) {
      // The last game with a larger count is just what a cut leaves.
      if (at < start(games.size() - 1) || at >= start(games.size() - 1) + Short.BYTES) {
        assertRefused(changed(at));
      }
    }
  }

  @Test
  void refusesAChangedCountOrPitOfVersion1() throws IOException {
    open(1);
    for (int at = start(0); at < start(games.size() - 1); at = next(at)) {
      int game = 0;
      while (start(game + 1) <= at) {
        game++;
      }
      int offset = at - start(game) - Short.BYTES;
      if (offset < 0 || offset % SampleFormat.SAMPLE_BYTES >= Short.BYTES) {
        assertRefused(changed(at));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void refusesAZeroedBlockAndSaysWhatIsSound(int version) throws IOException {
    open(version);
    byte[] bytes = whole.clone();
    Arrays.fill(bytes, start(0), start(1), (byte) 0);
    assertThat(assertRefused(bytes)).contains("game 1", "the " + start(0) + " bytes");
  }

  @Test
  void doesNotCloseQuietlyWhenItsFileHasGone() throws IOException {
    Path gone = folder.resolve("gone");
    SampleFile opened = SampleFile.resume(gone, "any", notices::add);
    Files.delete(gone);
    assertThatExceptionOfType(IOException.class)
        .isThrownBy(opened::close)
        .withMessageContaining("was moved or changed");
  }

  private void open(int version) throws IOException {
    file = Fixtures.unpack("version" + version + ".samples", folder);
    whole = Files.readAllBytes(file);
    contents = SampleReader.read(file, games::add);
  }

  private int start(int game) {
    return contents.format().header(contents.parameters()).length
        + games.stream().limit(game).mapToInt(one -> contents.format().gameBytes(one.size())).sum();
  }

  /** Visits every byte of the header and near a game's ends, and every 29th between. */
  private int next(int at) {
    boolean nearAnEnd =
        IntStream.rangeClosed(0, games.size()).anyMatch(game -> Math.abs(start(game) - at) < 50);
    return at + (nearAnEnd || at < start(0) ? 1 : 29);
  }

  private byte[] changed(int at) {
    byte[] bytes = whole.clone();
    bytes[at] ^= 4;
    return bytes;
  }

  private String assertRefused(byte[] bytes) throws IOException {
    Files.write(file, bytes);
    String message =
        assertThatExceptionOfType(RefusedFileException.class)
            .isThrownBy(() -> SampleFile.resume(file, contents.parameters(), notices::add))
            .withMessageContainingAll(file.toString(), "damaged")
            .actual()
            .toString();
    assertThat(file).hasBinaryContent(bytes);
    return message;
  }
}
