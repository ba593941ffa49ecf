package org.awale.referee.web.http;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A route that takes a form with files. Both functions run off the event loop.
 *
 * @param scratch the folder for files that are arriving. They are removed after the answer.
 * @param admit refuses a request before its body is read, or returns what tells its sender from
 *     others
 * @param answer takes the files by the names that their sender gave them
 */
public record UploadRoute(
    String path,
    Path scratch,
    int mostMib,
    Function<Request, String> admit,
    BiFunction<Request, Map<String, Path>, CompletionStage<Response>> answer) {}
