package org.awale.referee.app.web.league;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.app.http.FormFileName;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/** A student's side of a league's routes. */
public final class LeagueClient {
  private static final Pattern LINK =
      Pattern.compile("[<\\s]*(https?://[^\\s#]+/)me/?#([0-9A-Za-z]+)[>.\\s]*");
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** An upload, and what its checks found if they are over. */
  public record Checked(Version version, String report, String outcome) {}

  /** How an upload stands. */
  public record Version(String status, int queuePlace, boolean playing) {}

  private record Page(@Nullable String closed, Limits limits) {}

  private record Limits(int uploadMiB) {}

  private record Receipt(int version) {}

  private record Refusal(@Nullable String error) {}

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(15))
          .build();
  private final URI league;
  private final String secret;

  private LeagueClient(URI league, String secret) {
    this.league = league;
    this.secret = secret;
  }

  /** No message repeats the link, since students paste messages into forums. */
  public static LeagueClient of(String link) {
    Matcher parts = LINK.matcher(link);
    String problem =
        "that is no student's link. Give all of it in quotes, as in \"https://course.example.edu/me#0123abcd\".";
    try {
      if (!parts.matches() || URI.create(parts.group(1)).getHost() == null) {
        throw new InputException(problem);
      }
      return new LeagueClient(URI.create(parts.group(1)), parts.group(2));
    } catch (IllegalArgumentException e) {
      throw new InputException(problem, e);
    }
  }

  /** Returns the number of the new version, once the league has stored it. */
  public int upload(PackedUpload upload) throws InterruptedException {
    Page page = send(request("api/me"), Page.class);
    if (page.closed != null) {
      throw new RunFailure("the league takes no upload. " + page.closed);
    }
    if (upload.content().length > page.limits.uploadMiB << 20) {
      throw new InputException(
          upload.fileName()
              + " is larger than the league's limit of "
              + page.limits.uploadMiB
              + " MiB. Leave out what the engine does not need.");
    }
    String boundary = UUID.randomUUID().toString();
    String head =
        "--"
            + boundary
            + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
            + FormFileName.encoded(Text.printable(upload.fileName()).replaceAll("[\"\\\\]", "_"))
            + "\"\r\n\r\n";
    return send(
            request("api/me/uploads")
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(
                    HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(head),
                        HttpRequest.BodyPublishers.ofByteArray(upload.content()),
                        HttpRequest.BodyPublishers.ofString("\r\n--" + boundary + "--\r\n"))),
            Receipt.class)
        .version;
  }

  public Checked version(int number) throws InterruptedException {
    return send(request("api/me/versions/" + number), Checked.class);
  }

  private HttpRequest.Builder request(String route) {
    return HttpRequest.newBuilder(league.resolve(route))
        .timeout(PATIENCE)
        .header("Authorization", "Bearer " + secret);
  }

  private <T> T send(HttpRequest.Builder request, Class<T> type) throws InterruptedException {
    HttpResponse<String> response;
    try {
      response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw new RunFailure(
          "cannot reach the league at "
              + league
              + ": "
              + Objects.requireNonNullElse(e.getMessage(), "it does not answer")
              + ".",
          e);
    }
    if (response.statusCode() < 300) {
      return parse(response, type).orElseThrow(() -> notTheLeague(response));
    }
    String reason =
        parse(response, Refusal.class)
            .map(Refusal::error)
            .orElseThrow(() -> notTheLeague(response));
    throw response.statusCode() == 401 || response.statusCode() == 400
        ? new InputException(reason)
        : new RunFailure(reason);
  }

  private static <T> Optional<T> parse(HttpResponse<String> response, Class<T> type) {
    try {
      return Optional.ofNullable(new Gson().fromJson(response.body(), type));
    } catch (JsonParseException e) {
      return Optional.empty();
    }
  }

  private RunFailure notTheLeague(HttpResponse<String> response) {
    return new RunFailure(
        response.statusCode() == 413
            ? "a proxy in front of the league refuses uploads of this size. Tell your teacher."
            : league
                + " answered with status "
                + response.statusCode()
                + ", and not as a league does. It may be down.");
  }
}
