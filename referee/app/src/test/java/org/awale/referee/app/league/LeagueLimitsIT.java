package org.awale.referee.app.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.tcp.Certificates;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a league refuses, and what it needs to run for months. */
@Tag("full")
class LeagueLimitsIT {
  private static final String AMA = "Ama Owusu";
  private static final Map<String, String> STARTER = Map.of("engine.py", Starter.PYTHON.text());

  @TempDir Path dir;
  private RunningLeague league;

  @BeforeEach
  void prepare() {
    league = new RunningLeague(dir);
  }

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void eachLimitHasItsRefusal() {
    String link = league.setOwn("uploadMiB", 1).setOwn("uploadsPerHour", 2).start().link(AMA);

    assertThat(league.upload(link, "", Map.of("engine.py", "#".repeat(3 << 20))).refusedWith(413))
        .contains("limit of 1 MiB");
    assertThat(
            InProcess.run(
                    dir, "submit", link, league.write("big.py", "#".repeat(2 << 20)).toString())
                .failedWith(2))
        .contains("limit of 1 MiB");
    assertThat(league.upload(link, "", Map.of()).refusedWith(400)).contains("No file came");
    assertThat(league.post(link, "api/me/uploads", Map.of()).refusedWith(415)).contains("curl -F");
    assertThat(league.upload(link, "", manyFiles(5_000)).refusedWith(400)).contains("files");
    assertThat(league.post(link, "api/me/choice", Map.of("version", "one")).refusedWith(400))
        .contains("version");

    Map<String, String> folder = manyFiles(300);
    folder.put("mine/engine.py", Starter.PYTHON.text());
    assertThat(league.upload(link, "?wait", folder).body()).contains("Version 1 now plays");
    assertThat(league.submit(link, "../../engine.py", "print()")).contains("Version 2 has failed");
    assertThat(league.upload(link, "", STARTER).refusedWith(429)).contains("2 uploads an hour");
    eventually()
        .untilAsserted(() -> assertThat(league.out().resolve("incoming")).isEmptyDirectory());
    assertThat(league.process().err()).doesNotContain("request failed");
  }

  @Test
  void aFullDiskStopsUploadsAndBlamesNobody() throws IOException {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "bubblewrap is needed to mount a small disk");
    Path disk = Files.createDirectory(dir.resolve("disk"));
    List<String> command =
        new ArrayList<>(
            List.of(
                "bwrap",
                "--die-with-parent",
                "--dev-bind",
                "/",
                "/",
                "--size",
                String.valueOf(32 << 20),
                "--tmpfs",
                disk.toString()));
    // The rungs are still playing when the disk fills.
    league.rungs("random", "greedy").wholeGames();
    command.addAll(league.set("sandbox", "off").command("--out", "disk/out"));
    league.start(command);
    Path seen =
        Path.of(
            "/proc/"
                + league.process().process().children().findFirst().orElseThrow().pid()
                + "/root"
                + disk);
    String link =
        Awale.read(seen.resolve("out/links.csv")).lines().toList().get(1).split(",", -1)[1];
    String teacher = Awale.read(seen.resolve("out/teacher-link.txt")).strip();
    league.submit(link, "engine.py", Starter.PYTHON.text());

    assertThatThrownBy(() -> Files.write(seen.resolve("filler"), new byte[32 << 20]))
        .isInstanceOf(IOException.class);
    assertThat(league.upload(link, "", STARTER).refusedWith(507)).contains("not your fault");
    assertThat(league.get(teacher, "api/teacher").json().get("problems").toString())
        .contains("the disk is full");
    assertThat(
            league.post(link, "api/me/challenges", Map.of("opponent", "random")).refusedWith(507))
        .contains("room");
    league.post(teacher, "api/teacher/assistants", Map.of("name", "Esi")).refusedWith(507);
    league.get("", "api/tournament").json();

    Files.delete(seen.resolve("filler"));
    assertThat(league.submit(link, "engine.py", Starter.PYTHON.text()))
        .contains("Version 2 now plays");
    eventually()
        .until(
            () ->
                objects(league.get(link, "api/me").json(), "versions")
                        .get(1)
                        .get("games")
                        .getAsInt()
                    > 0);
    assertThat(league.get("", "api/tournament").json().get("forfeitedGames").getAsInt()).isZero();
  }

  @Test
  void itStartsUnconfinedOnlyIfTheFileSaysSo() {
    List<String> withoutBubblewrap = new ArrayList<>(List.of("env", "PATH=" + dir));
    withoutBubblewrap.addAll(league.command());

    assertThat(Awale.start(dir, withoutBubblewrap).end().failedWith(2))
        .contains("cannot confine", "\"sandbox\": \"off\"");
    assertThat(league.out()).doesNotExist();

    league.set("sandbox", "off").command();
    assertThat(league.start(withoutBubblewrap).get("", "api/tournament").status()).isEqualTo(200);
  }

  @Test
  void itsFileIsNotRunAsATournament() {
    league.command();

    assertThat(InProcess.run(dir, "run", "league.json").failedWith(2)).contains("awale league");
  }

  @Test
  void itServesTlsAndTakesARenewedCertificate() throws Exception {
    Certificates first = Certificates.make(dir, "first");
    Certificates renewed = Certificates.make(dir, "renewed");
    league.setOwn("tlsCert", "first.crt").setOwn("tlsKey", "roster.csv");
    assertThat(league.run().failedWith(2)).contains("roster.csv", "PEM");

    String url = league.setOwn("tlsKey", "first.key").start("--port", "localhost:0").url();

    assertThat(league.link(AMA)).startsWith(url).startsWith("https://localhost:");
    assertThat(fetch(url + "api/tournament", first)).contains("Practice");
    Files.copy(renewed.certificate(), first.certificate(), StandardCopyOption.REPLACE_EXISTING);
    Files.copy(renewed.key(), first.key(), StandardCopyOption.REPLACE_EXISTING);
    eventually()
        .pollInterval(Duration.ofMillis(500))
        .ignoreExceptions()
        .until(() -> fetch(url + "api/tournament", renewed).contains("Practice"));
  }

  @Test
  void theLinksAndTheHostFollowTheFilesUrl() throws IOException {
    league.setOwn("url", "https://course.example.edu/awale").serve();

    assertThat(league.link(AMA)).startsWith("https://course.example.edu/awale/me#");
    assertThat(statusLineFor("course.example.edu")).contains("200");
    assertThat(statusLineFor("other.example.edu")).contains("403");
  }

  private String statusLineFor(String host) throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(league.url()).getPort())) {
      socket
          .getOutputStream()
          .write(("GET /api/league HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }

  private static Map<String, String> manyFiles(int count) {
    return IntStream.range(0, count)
        .boxed()
        .collect(Collectors.toMap(number -> "mine/notes/" + number + ".txt", number -> "a note"));
  }

  private static String fetch(String url, Certificates trusted) throws Exception {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null);
    store.setCertificateEntry(
        "league",
        CertificateFactory.getInstance("X.509")
            .generateCertificate(
                new ByteArrayInputStream(Files.readAllBytes(trusted.certificate()))));
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    return HttpClient.newBuilder()
        .sslContext(tls)
        .build()
        .send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString())
        .body();
  }
}
