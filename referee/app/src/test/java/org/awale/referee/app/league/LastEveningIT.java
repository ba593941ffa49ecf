package org.awale.referee.app.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong when everybody uploads at once. */
@Tag("full")
class LastEveningIT {
  @TempDir Path dir;

  @Test
  void aCheckThatNeverEndsHoldsUpNobody() {
    try (RunningLeague league = new RunningLeague(dir).set("startupMs", 3_600_000).serve()) {
      league.upload(
          league.link("Ama Owusu"),
          "",
          Map.of("engine.py", "import time\ntime.sleep(3600)\nprint('uciok')\n"));
      eventually().until(() -> status(league, "Ama Owusu").equals("checking"));

      assertThat(league.submit(league.link("Lena Novak"), "engine.py", starterWith("pass")))
          .contains("now plays");
      assertThat(status(league, "Ama Owusu")).isEqualTo("checking");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUploadWhoseClientHasGoneLeavesNoFile(boolean isWhole) throws IOException {
    try (RunningLeague league = new RunningLeague(dir).set("startupMs", 3_600_000).serve()) {
      String link = league.link("Ama Owusu");
      URI url = URI.create(league.url());
      File incoming = league.out().resolve("incoming").toFile();
      String form =
          "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"engine.py\"\r\n\r\n"
              + "import time\ntime.sleep(3600) # uciok\n"
              + "#\n".repeat(50_000)
              + "\r\n--b--\r\n";
      try (Socket client = new Socket(url.getHost(), url.getPort())) {
        client
            .getOutputStream()
            .write(
                ("POST /api/me/uploads?wait HTTP/1.1\r\nHost: "
                        + url.getAuthority()
                        + "\r\nAuthorization: Bearer "
                        + link.substring(link.indexOf('#') + 1)
                        + "\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: "
                        + form.length()
                        + "\r\n\r\n"
                        + form.substring(0, isWhole ? form.length() : 80_000))
                    .getBytes(UTF_8));
        eventually()
            .until(
                () ->
                    isWhole
                        ? !league.entry("Ama Owusu").get("latest").isJsonNull()
                        : incoming.exists() && incoming.list().length > 0);
      }

      eventually().untilAsserted(() -> assertThat(incoming).isEmptyDirectory());
    }
  }

  private static String status(RunningLeague league, String name) {
    return league.entry(name).getAsJsonObject("latest").get("status").getAsString();
  }
}
