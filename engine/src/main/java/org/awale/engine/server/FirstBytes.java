package org.awale.engine.server;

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
 * Refuses a client that does not speak as its port does. Any web page can make a browser post lines
 * to a TCP port, so this judges the first bytes: the page could make the first line too long to
 * see.
 */
final class FirstBytes extends ByteToMessageDecoder {
  private static final Pattern HTTP = Pattern.compile("[A-Z]{3,7} [/*]");
  private static final int ENOUGH_BYTES = 9;

  private final Client client;
  private final Framing framing;
  private final RefusalLog log;

  FirstBytes(Client client, Framing framing, RefusalLog log) {
    this.client = client;
    this.framing = framing;
    this.log = log;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (!client.isConnected()) {
      in.skipBytes(in.readableBytes());
      return;
    }
    String start =
        in.toString(in.readerIndex(), Math.min(in.readableBytes(), ENOUGH_BYTES), ISO_8859_1);
    Matcher request = HTTP.matcher(start);
    boolean http = request.lookingAt();
    if (!http && request.hitEnd()) {
      return;
    }
    if (start.charAt(0) < ' ' && !Character.isWhitespace(start.charAt(0))) {
      log.add(
          "Refused a client that sent no text. For TLS or wss://, add --tls-cert and --tls-key.");
      client.hangUp();
    } else if (http && framing == Framing.TCP) {
      String reason =
          "Refused HTTP on the port of --listen, which takes plain lines. For WebSocket, start the"
              + " server with --websocket PORT, and call that port.";
      log.add(reason);
      client.refuseRequest(HttpResponseStatus.BAD_REQUEST, reason);
    } else if (!http && framing == Framing.WEBSOCKET) {
      String reason =
          "Refused plain lines on the port of --websocket. Call it by ws:// or wss://, or start the"
              + " server with --listen PORT.";
      log.add(reason);
      client.send("info string " + reason);
      client.hangUp();
    } else {
      context.pipeline().remove(this);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause.getCause() instanceof NotSslRecordException) {
      log.add(
          "Refused a client that did not use TLS, which this server needs. A page calls wss://.");
    }
    client.drop();
  }
}
