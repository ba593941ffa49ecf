package org.awale.referee.app.web;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.testing.Awale;

/** The packaged referee, running a command that may serve pages. */
final class Served implements AutoCloseable {
  private static final Pattern URL = Pattern.compile("http://127\\.0\\.0\\.1:[0-9]+/");

  private final Path log;
  private final Process process;

  Served(Path folder, String... arguments) throws IOException {
    log = Files.createTempFile(folder, "awale", ".log");
    process =
        new ProcessBuilder(Awale.command(arguments))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  String url() {
    return Browser.eventually()
        .until(
            () -> URL.matcher(output()).results().map(MatchResult::group).findFirst().orElseThrow(),
            url -> true);
  }

  void interrupt() {
    process.destroy();
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  int exitStatus() {
    Browser.eventually().until(() -> !process.isAlive());
    return process.exitValue();
  }

  HttpResponse<String> request(String method, String route)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url() + route))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }

  @Override
  public void close() {
    process.destroy();
    exitStatus();
  }
}
