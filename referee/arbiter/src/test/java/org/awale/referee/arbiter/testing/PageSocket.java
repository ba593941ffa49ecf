package org.awale.referee.arbiter.testing;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** A WebSocket as a page has it, by the JDK's client. Its closing is heard as a last message. */
public final class PageSocket implements WebSocket.Listener, AutoCloseable {
  /** The request of a program, without the empty line that ends it. */
  public static final String REQUEST =
      """
      GET / HTTP/1.1\r
      Host: localhost\r
      Connection: Upgrade\r
      Upgrade: websocket\r
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
      Sec-WebSocket-Version: 13\r
      """;

  public static final String ORIGIN = "http://localhost:8000";

  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
  private final StringBuilder message = new StringBuilder();
  private final WebSocket socket;

  public PageSocket(int port) {
    URI address = URI.create("ws://127.0.0.1:" + port);
    socket = HTTP.newWebSocketBuilder().header("Origin", ORIGIN).buildAsync(address, this).join();
  }

  public PageSocket send(String text) {
    socket.sendText(text, true).join();
    return this;
  }

  public PageSocket sendFragment(String text) {
    socket.sendText(text, false).join();
    return this;
  }

  public String next() throws InterruptedException {
    return heard.take();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    message.append(text);
    if (last) {
      heard.add(message.toString());
      message.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    heard.add("closed " + status);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    heard.add("failed: " + error);
  }

  @Override
  public void close() {
    socket.abort();
  }
}
