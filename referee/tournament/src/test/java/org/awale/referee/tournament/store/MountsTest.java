package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MountsTest {
  private static final List<String> TABLE =
      List.of(
          "25 1 259:2 / / rw,relatime shared:1 - ext4 /dev/nvme0n1p2 rw",
          "40 25 0:45 / /my\\040home rw,relatime shared:20 master:3 - autofs systemd-1 rw,fd=47",
          "90 40 0:301 / /my\\040home rw,relatime - nfs4 files:/home rw,vers=4.2");

  @Test
  void theFoldersDeviceDecidesAmongStackedMounts() {
    assertThat(Mounts.typeOf(0x10002d, TABLE)).contains("nfs4");
    assertThat(Mounts.typeOf(0x2d, TABLE)).contains("autofs");
    assertThat(Mounts.typeOf(0x10302, TABLE)).contains("ext4");
    assertThat(Mounts.typeOf(0x2e, TABLE)).isEmpty();
  }
}
