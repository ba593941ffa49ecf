package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The configurations that docs/teacher/league.md has a teacher copy. */
@Tag("full")
class LeagueGuideIT {
  private static final String AMA = "Ama Owusu";

  private final String guide = Awale.read(Awale.ROOT.resolve("docs/teacher/league.md"));

  @Test
  void theUnitOutlivesAnEngineThatIsKilledForItsMemory() {
    assertThat(guide).contains("systemd/awale-league.service");
    String unit = Awale.read(Awale.ROOT.resolve("distribution/src/systemd/awale-league.service"));
    assertThat(between(unit, "[Service]", "[Install]").lines()).contains("OOMPolicy=continue");
  }

  @Test
  void behindNginxAnUploadCountsFromWhenItBeganAndTheFinalWaitsForIt(@TempDir Path dir)
      throws IOException {
    String location =
        between(guide, "location /awale/", "}")
                .replace("/awale/", "%s")
                .replace("http://127.0.0.1:8080/", "%s")
            + "}";
    String start =
        "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"engine.py\"\r\n\r\n"
            + "#\n".repeat(20_000);
    String end = "\r\n--b--\r\n";
    try (RunningLeague league = new RunningLeague(dir).serve();
        Nginx nginx = new Nginx(dir, "/awale/", location, league.url());
        Socket socket =
            new Socket(InetAddress.getLoopbackAddress(), URI.create(nginx.url()).getPort())) {
      String head =
          String.join(
              "\r\n",
              "POST /awale/api/me/uploads HTTP/1.1",
              "Host: localhost",
              "Authorization: Bearer " + URI.create(league.link(AMA)).getFragment(),
              "Content-Type: multipart/form-data; boundary=b",
              "Content-Length: " + (start.length() + end.length()));
      socket.getOutputStream().write((head + "\r\n\r\n" + start).getBytes(UTF_8));
      eventually()
          .untilAsserted(() -> assertThat(league.out().resolve("incoming")).isNotEmptyDirectory());
      Instant halfWay = Instant.now();
      assertThat(league.run("--final").failedWith(2)).contains("still arriving");

      socket.getOutputStream().write(end.getBytes(UTF_8));

      assertThat(
              new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
          .contains("200");
      assertThat(
              Instant.parse(
                  league.entry(AMA).getAsJsonObject("latest").get("uploadedAt").getAsString()))
          .isBefore(halfWay);
    }
  }

  private static String between(String text, String start, String end) {
    int from = text.indexOf(start);
    return text.substring(from, text.indexOf(end, from));
  }
}
