package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Tells peers why a listener refuses them, and its owner too, since a browser hides the answer. */
final class Refusals {
  /** Strangers cause the notices, so there is one for each reason, and only so many. */
  static final int MAX_NOTICES = 20;

  private final Consumer<String> notices;
  private final Set<String> noticed = new HashSet<>();

  Refusals(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Answers an HTTP request. It takes no codec, so it works on a TCP port too. */
  static void answer(TcpLink peer, HttpResponseStatus status, String reason) {
    peer.reject(
        """
        HTTP/1.1 %s\r
        Connection: close\r
        Content-Length: %s\r
        Content-Type: text/plain; charset=utf-8\r
        X-Content-Type-Options: nosniff\r
        \r
        %s"""
            .formatted(status, reason.getBytes(UTF_8).length + 1, reason));
  }

  /** Tells the owner, and returns the reason. */
  String noted(String reason) {
    if (noticed.size() < MAX_NOTICES && noticed.add(reason)) {
      notices.accept(
          noticed.size() < MAX_NOTICES
              ? reason
              : reason + "\nFurther refusals are told only to their clients.");
    }
    return reason;
  }
}
