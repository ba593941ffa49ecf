package org.awale.referee.app.http;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/**
 * A route that takes a form with files. Its functions run off the event loop.
 *
 * @param scratch the folder for files that are arriving. They are removed after the answer.
 * @param ifTooLarge the advice to whoever sends more than {@code mostMib}
 * @param timeToSend after which a sender who has not finished is dropped
 * @param admit refuses a request before its body is read, or admits it
 */
public record UploadRoute(
    String path,
    Path scratch,
    int mostMib,
    String ifTooLarge,
    Duration timeToSend,
    Function<Request, Admitted> admit) {
  /**
   * A request whose body may come.
   *
   * @param sender tells its sender from others
   * @param answer takes the files by the names that their sender gave them
   */
  public record Admitted(
      String sender, Function<Map<String, Path>, CompletionStage<Response>> answer) {}
}
