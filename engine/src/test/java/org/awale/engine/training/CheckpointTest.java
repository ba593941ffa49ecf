package org.awale.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.awale.engine.eval.Fixtures;
import org.awale.engine.eval.NetworkFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
  @TempDir private Path folder;
  private Samples samples;
  private Trainer.Config config;

  @BeforeEach
  void prepare() throws IOException {
    samples = SampleFile.read(List.of(Fixtures.unpack("version1.samples", folder)), notice -> {});
    config =
        new Trainer.Config(
            NetworkFile.read(Fixtures.unpack("version1.net", folder)), 32, 2, 0.02f, 1);
  }

  @Test
  void opensVersion2() throws IOException {
    Trainer resumed = new Trainer(samples, config, Fixtures.unpack("version2.checkpoint", folder));
    assertThat(resumed.epochsDone()).isEqualTo(1);
    assertThat(NetworkFile.fingerprint(resumed.network())).isEqualTo("d6f64ac6");
  }

  @Test
  void refusesAChangedBitACutAndATail() throws IOException {
    Path file = folder.resolve("fit");
    new Trainer(samples, config, file).runEpoch(count -> {});
    byte[] whole = Files.readAllBytes(file);
    for (int at : new int[] {0, 7, 9, 20, 85, 1000, whole.length / 2, whole.length - 1}) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      assertRefused(changed);
      assertRefused(Arrays.copyOf(whole, at));
    }
    assertRefused(Arrays.copyOf(whole, whole.length + 4096));
  }

  @Test
  void refusesAZeroedOrErasedBlockAnywhereInVersion1() throws IOException {
    Path file = folder.resolve("fit");
    Trainer trainer = new Trainer(samples, config, file);
    trainer.runEpoch(count -> {});
    trainer.runEpoch(count -> {});
    // Version 1 is version 2 without its checksum.
    byte[] whole = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - Integer.BYTES);
    whole[7] = 1;
    assertThat(new Trainer(samples, config, Files.write(file, whole)).epochsDone()).isEqualTo(2);

    for (int at = 0; at + 512 <= whole.length; at += 512 * 211) {
      for (byte filler : new byte[] {0, -1}) {
        byte[] changed = whole.clone();
        Arrays.fill(changed, at, at + 512, filler);
        assertRefused(changed);
      }
    }
  }

  private void assertRefused(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("my.checkpoint"), bytes);
    assertThatExceptionOfType(RefusedFileException.class)
        .isThrownBy(() -> new Trainer(samples, config, file))
        .withMessageContainingAll("my.checkpoint is ", "delete it to start the fit again");
  }
}
