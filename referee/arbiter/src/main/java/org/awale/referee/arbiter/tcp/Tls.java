package org.awale.referee.arbiter.tcp;

import io.netty.channel.Channel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/** One end's part in TLS. A client always checks the server's certificate, and the name in it. */
public final class Tls {
  private static final int MAX_PEM_MEBIBYTES = 1;

  private final SslContext context;

  private Tls(Callable<SslContext> builder, String errorMessage) {
    try {
      this.context = builder.call();
    } catch (InputException e) {
      throw e;
    } catch (Exception e) {
      throw new InputException(errorMessage, e);
    }
  }

  /** Returns a server that proves itself with a certificate and its key. */
  public static Tls server(Path certificate, Path key) {
    return new Tls(
        () -> SslContextBuilder.forServer(pem(certificate), pem(key)).build(),
        "%s and %s are not a certificate and its key. Give both as PEM, the key without a password and starting with BEGIN PRIVATE KEY."
            .formatted(certificate, key));
  }

  /** Returns a client that trusts the authorities that Java does. */
  public static Tls client() {
    return new Tls(
        () -> checkingNames().build(), "Java's list of certificate authorities cannot be read.");
  }

  /** Returns a client that trusts only the certificates in a file. */
  public static Tls client(Path trusted) {
    return new Tls(
        () -> checkingNames().trustManager(pem(trusted)).build(),
        trusted + " is not a certificate. Give a PEM file that has BEGIN CERTIFICATE.");
  }

  SslHandler serverHandler(Channel channel) {
    return context.newHandler(channel.alloc());
  }

  SslHandler clientHandler(Channel channel, Address server) {
    return context.newHandler(channel.alloc(), server.host(), server.port());
  }

  private static SslContextBuilder checkingNames() {
    return SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS");
  }

  private static InputStream pem(Path file) {
    // A certificate that was pasted from a mail may be indented or padded.
    String text =
        TextFiles.read(file, MAX_PEM_MEBIBYTES)
            .lines()
            .map(String::strip)
            .collect(Collectors.joining("\n"));
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }
}
