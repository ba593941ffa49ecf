package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.ssl.NotSslRecordException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds back a peer's first bytes until they show that it speaks what the port does. Without it any
 * web page could drive an engine, by posting a form of commands to its TCP port.
 */
final class ProtocolSniffer extends ByteToMessageDecoder {
  private static final Pattern HTTP_OR_BINARY =
      Pattern.compile("(?<http>[A-Z]{3,7} [/*])|[\\x00-\\x1f&&\\S]");
  private static final int LONGEST_MATCH = 9;

  private final TcpLink peer;
  private final boolean webSocket;
  private final Refusals refusals;

  ProtocolSniffer(TcpLink peer, boolean webSocket, Refusals refusals) {
    this.peer = peer;
    this.webSocket = webSocket;
    this.refusals = refusals;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> unused) {
    int count = Math.min(bytes.readableBytes(), LONGEST_MATCH);
    Matcher start = HTTP_OR_BINARY.matcher(bytes.toString(bytes.readerIndex(), count, ISO_8859_1));
    boolean lines = !start.lookingAt();
    if (lines && start.hitEnd()) {
      return;
    }
    boolean http = !lines && start.group("http") != null;
    if (webSocket ? http : lines) {
      context.pipeline().remove(this);
      return;
    }
    bytes.skipBytes(bytes.readableBytes());
    if (http) {
      Refusals.answer(
          peer,
          HttpResponseStatus.BAD_REQUEST,
          refusals.noted(
              "Refused HTTP on a port that takes plain lines. For WebSocket, call the port of a bridge's --websocket."));
    } else if (lines) {
      peer.reject(
          "info string "
              + refusals.noted(
                  "Refused plain lines on the port of --websocket. Call it by ws:// or wss://, or start the bridge with --listen PORT."));
    } else {
      refusals.noted(
          "Refused a client that sent no text. For TLS or wss://, the port needs a certificate.");
      peer.hangUp();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    if (failure.getCause() instanceof NotSslRecordException) {
      refusals.noted(
          "Refused a client that did not use TLS, which this port needs. A page calls wss://.");
    }
    peer.abort();
  }
}
