package org.awale.referee.app.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.testing.Awale;

/** A real nginx on loopback, with one location. */
final class Nginx implements AutoCloseable {
  private static final String CONFIGURATION =
      """
      daemon off; master_process off; pid nginx.pid; error_log stderr;
      events {}
      http {
        access_log off;
        client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
        server { listen 127.0.0.1:%d; %s }
      }
      """;

  private final Awale.Running process;
  private final String url;

  Nginx(Path folder, String prefix, String server) throws IOException {
    this(folder, prefix, "location %s { proxy_pass %s; }", server);
  }

  /** Takes the location's text, with a place for its prefix and one for the server's address. */
  Nginx(Path folder, String prefix, String location, String server) throws IOException {
    String nginx = Drivers.program("nginx").toString();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.writeString(
        folder.resolve("nginx.conf"),
        CONFIGURATION.formatted(port, location.formatted(prefix, server)));
    process =
        Awale.start(
            folder, List.of(nginx, "-e", "stderr", "-p", folder.toString(), "-c", "nginx.conf"));
    Browser.eventually()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    url = "http://localhost:" + port + prefix;
  }

  String url() {
    return url;
  }

  @Override
  public void close() {
    process.close();
  }
}
