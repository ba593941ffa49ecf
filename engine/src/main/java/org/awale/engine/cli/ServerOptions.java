package org.awale.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awale.engine.server.EngineServer;
import org.awale.engine.server.Framing;
import org.awale.engine.server.Origins;
import org.awale.engine.server.ServerConfig;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options of {@code --listen} and {@code --websocket}. */
final class ServerOptions {
  private static final int DEFAULT_MAX_HASH = 256;
  private static final int MAX_TOKEN_BYTES = 256;

  @Option(
      names = "--listen",
      paramLabel = "[HOST:]PORT",
      description =
          "Serve an engine to each TCP connection. HOST is loopback; port 0 picks a port.")
  private @Nullable String listen;

  @Option(
      names = "--websocket",
      paramLabel = "[HOST:]PORT",
      description = "The same over WebSocket, for web pages: a line to a text frame.")
  private @Nullable String webSocket;

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      showDefaultValue = Visibility.NEVER,
      description = "Let in this site's pages, as in http://localhost:8000. Repeat it for more.")
  private List<String> origins = new ArrayList<>();

  @Option(names = "--max-connections", paramLabel = "N", description = "Engines at once: 16.")
  private int maxConnections = 16;

  @Option(
      names = "--max-hash",
      paramLabel = "MB",
      description = "Each client's largest Hash: 256, or its share of the memory.")
  private @Nullable Integer maxHash;

  @Option(
      names = "--max-threads",
      paramLabel = "N",
      description = "Each client's most Threads: the cores.")
  private int maxThreads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--tls-cert", paramLabel = "PEM", description = "Use TLS, with this certificate.")
  private @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "PEM", description = "The certificate's PKCS#8 key.")
  private @Nullable Path key;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Admit only clients that know this file's token. Or set AWALE_TOKEN.")
  private @Nullable Path tokenFile;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "The same, but this machine's other users can see it.")
  private @Nullable String token;

  Setup.ResourceLimits resourceLimits() {
    int spare = Setup.ResourceLimits.spareMegabytes();
    UsageException.requireRange("--max-connections", maxConnections, 1, Math.min(spare, 4096));
    UsageException.requireRange("--max-threads", maxThreads, 1, Setup.ResourceLimits.MAX_THREADS);
    int share = Math.min(spare / maxConnections, Setup.ResourceLimits.local().hashMegabytes());
    int hash = Objects.requireNonNullElse(maxHash, Math.min(DEFAULT_MAX_HASH, share));
    UsageException.requireRange(
        "--max-hash, with " + maxConnections + " connections,", hash, 1, share);
    return new Setup.ResourceLimits(hash, maxThreads, false);
  }

  /** Serves until the process is stopped. */
  void serve(Setup setup) throws IOException, InterruptedException {
    ServerConfig config = config();
    try (EngineServer server = start(setup, config)) {
      config.warning().ifPresent(warning -> System.err.println("Warning: " + warning));
      server.endpoints().forEach(endpoint -> System.out.println("listening on " + endpoint));
      if (webSocket != null) {
        Main.say(config.origins().summary());
      }
      server.awaitClose();
    }
  }

  private ServerConfig config() throws IOException {
    if (webSocket == null && !origins.isEmpty()) {
      throw new UsageException(
          "--allow-origin needs --websocket [HOST:]PORT, since a web page cannot use --listen");
    }
    Map<Framing, InetSocketAddress> addresses = new EnumMap<>(Framing.class);
    if (listen != null) {
      addresses.put(Framing.TCP, address("--listen", listen));
    }
    if (webSocket != null) {
      addresses.put(Framing.WEBSOCKET, address("--websocket", webSocket));
    }
    if (addresses.isEmpty()) {
      throw new UsageException("a server's options need --listen or --websocket, with a port");
    }
    String secret = token();
    return new ServerConfig(
        addresses, allowedOrigins(secret != null), maxConnections, secret, tls());
  }

  private Origins allowedOrigins(boolean hasToken) {
    try {
      return Origins.named(origins, hasToken);
    } catch (IllegalArgumentException e) {
      throw new UsageException("--allow-origin " + e.getMessage(), e);
    }
  }

  private EngineServer start(Setup setup, ServerConfig config) {
    try {
      return new EngineServer(setup, config, Main::say);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          e.getMessage()
              + ". Give PEM files, and the key unencrypted as PKCS#8 (openssl pkey converts it)",
          e);
    } catch (EngineServer.CannotListen e) {
      String given = e.framing() == Framing.TCP ? listen : webSocket;
      throw new UsageException(
          "cannot listen on " + given + ": " + e.getMessage() + ". Try another address or port", e);
    }
  }

  private static InetSocketAddress address(String flag, String text) {
    int colon = text.lastIndexOf(':');
    String port = text.substring(colon + 1);
    if (text.contains("/") || !port.matches("[0-9]{1,5}") || Integer.parseInt(port) > 65_535) {
      throw new UsageException(flag + " needs [HOST:]PORT with a port up to 65535, not " + text);
    }
    InetSocketAddress address =
        colon <= 0
            ? new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(port))
            : new InetSocketAddress(text.substring(0, colon), Integer.parseInt(port));
    if (address.isUnresolved()) {
      throw new UsageException(flag + " names an unknown host in " + text + "; check it");
    }
    return address;
  }

  private ServerConfig.@Nullable Tls tls() {
    if (certificate == null && key == null) {
      return null;
    }
    if (certificate == null || key == null) {
      throw new UsageException("TLS needs both --tls-cert and --tls-key");
    }
    return new ServerConfig.Tls(readable(certificate), readable(key));
  }

  private @Nullable String token() throws IOException {
    if (tokenFile != null && token != null) {
      throw new UsageException("give --token-file or --token, not both");
    }
    if (tokenFile != null) {
      try (InputStream in = Files.newInputStream(readable(tokenFile))) {
        return checked(new String(in.readNBytes(4 * MAX_TOKEN_BYTES), UTF_8), tokenFile.toString());
      }
    }
    if (token != null) {
      return checked(token, "--token");
    }
    String inherited = System.getenv("AWALE_TOKEN");
    return inherited == null ? null : checked(inherited, "AWALE_TOKEN");
  }

  private static String checked(String text, String source) {
    String word = text.replace("\uFEFF", "").strip();
    if (word.length() > MAX_TOKEN_BYTES || !word.matches("\\p{Graph}+")) {
      throw new UsageException(
          source + " must hold one word of at most " + MAX_TOKEN_BYTES + " ASCII characters");
    }
    return word;
  }

  private static Path readable(Path file) {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new UsageException(file + " is not a readable file; check the path");
    }
    return file;
  }
}
