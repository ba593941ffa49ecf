package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.engine.TestClient;

/** A WebSocket client by RFC 6455 on a bare socket, so that a test chooses every frame. */
final class RawWebSocket {
  static final int MORE = 0;
  static final int TEXT = 1;
  static final int BINARY = 2;
  static final int CLOSE = 8;
  static final int PING = 9;
  static final int PONG = 10;
  static final int LAST = 0x80;

  record Frame(int kind, ByteBuffer payload) {
    String text() {
      return UTF_8.decode(payload).toString();
    }
  }

  private final Socket socket;
  private final DataInputStream in;

  RawWebSocket(Socket socket) throws IOException {
    this.socket = socket;
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
  }

  static String request(String... headers) {
    return "GET /any/path HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        + "Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        + "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        + String.join("", Arrays.stream(headers).map(header -> header + "\r\n").toList())
        + "\r\n";
  }

  /** Its mask is zero, which leaves the payload as it is. */
  static byte[] frame(int kind, String text) {
    byte[] payload = text.getBytes(UTF_8);
    ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) kind);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else if (payload.length < 65_536) {
      frame.put((byte) 0xFE).putShort((short) payload.length);
    } else {
      frame.put((byte) 0xFF).putLong(payload.length);
    }
    frame.putInt(0).put(payload);
    return Arrays.copyOf(frame.array(), frame.position());
  }

  RawWebSocket open(String... headers) throws IOException {
    socket.getOutputStream().write(request(headers).getBytes(UTF_8));
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    assertThat(head).startsWith("HTTP/1.1 101").contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    return this;
  }

  RawWebSocket send(int kind, String text) {
    try {
      socket.getOutputStream().write(frame(kind, text));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Frame read() throws IOException {
    int kind = in.readUnsignedByte();
    int length = in.readUnsignedByte();
    byte[] payload = in.readNBytes(length < 126 ? length : in.readUnsignedShort());
    return new Frame(kind, ByteBuffer.wrap(payload));
  }

  /** Reads up to the closing frame, and returns its status. */
  int closeStatus() throws IOException {
    Frame frame = read();
    return frame.kind() == (LAST | CLOSE) ? frame.payload().getShort() : closeStatus();
  }

  TestClient client() {
    BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    Thread reader = new Thread(() -> listen(heard));
    reader.setDaemon(true);
    reader.start();
    return new TestClient(heard, line -> send(LAST | TEXT, line));
  }

  private void listen(BlockingQueue<String> heard) {
    try {
      for (Frame frame = read(); frame.kind() == (LAST | TEXT); frame = read()) {
        heard.add(frame.text());
      }
      heard.add(TestClient.END);
    } catch (IOException closed) {
      heard.add(TestClient.END);
    }
  }
}
