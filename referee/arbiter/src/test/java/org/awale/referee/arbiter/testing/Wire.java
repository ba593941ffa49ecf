package org.awale.referee.arbiter.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.awale.referee.arbiter.player.Daemons;

/** The network between two ends on loopback, which a test can listen to and cut. */
public final class Wire implements AutoCloseable {
  private final ServerSocket entrance = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private final ByteArrayOutputStream heard = new ByteArrayOutputStream();

  public Wire(int toPort) throws IOException {
    Daemons.start("wire", () -> acceptAll(toPort));
  }

  public String address() {
    return "localhost:" + entrance.getLocalPort();
  }

  /** Returns all bytes that have passed, in either direction. */
  public String heard() {
    return heard.toString(StandardCharsets.ISO_8859_1);
  }

  /** Drops the connections that are open. New ones get through. */
  public void cut() throws IOException {
    for (Socket socket : sockets.toArray(Socket[]::new)) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    cut();
  }

  private void acceptAll(int toPort) {
    try {
      while (true) {
        Socket caller = entrance.accept();
        sockets.add(caller);
        Socket server = new Socket(InetAddress.getLoopbackAddress(), toPort);
        sockets.add(server);
        Daemons.start("wire-in", () -> copy(caller, server));
        Daemons.start("wire-out", () -> copy(server, caller));
      }
    } catch (IOException e) {
      closeQuietly();
    }
  }

  /** When the server has gone, so does the way to it. */
  private void closeQuietly() {
    try {
      close();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private void copy(Socket from, Socket to) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      byte[] bytes = new byte[8_192];
      for (int count = from.getInputStream().read(bytes);
          count >= 0;
          count = from.getInputStream().read(bytes)) {
        heard.write(bytes, 0, count);
        to.getOutputStream().write(bytes, 0, count);
      }
    } catch (IOException e) {
      // The wire was cut.
    }
  }
}
