package org.awale.referee.web.http;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.ServerSSLOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.text.InputException;
import org.awale.referee.text.TextFiles;

/**
 * A certificate chain and its key, as PEM files. A certificate lasts less than a term, so they are
 * read again and again.
 */
public record TlsFiles(Path certificate, Path key) {
  private static final int RELOAD_MILLIS = 5_000;

  PemKeyCertOptions read(Vertx vertx) {
    PemKeyCertOptions pair =
        new PemKeyCertOptions().setCertValue(read(certificate)).setKeyValue(read(key));
    try {
      pair.copy().loadKeyStore(vertx);
    } catch (Exception e) {
      throw new InputException(
          "cannot use "
              + certificate
              + " and "
              + key
              + " as a PEM certificate and its unencrypted key: "
              + e.getMessage()
              + ".",
          e);
    }
    return pair;
  }

  /**
   * Vert.x changes nothing if the files have not changed, and keeps the old pair if it cannot use
   * the new.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // It is tried again.
  void follow(Vertx vertx, HttpServer server) {
    vertx.setPeriodic(
        RELOAD_MILLIS,
        timer ->
            vertx
                .executeBlocking(() -> read(vertx), false)
                .compose(
                    pair ->
                        server.updateSSLOptions(new ServerSSLOptions().setKeyCertOptions(pair))));
  }

  private static Buffer read(Path file) {
    try {
      return Buffer.buffer(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }
}
