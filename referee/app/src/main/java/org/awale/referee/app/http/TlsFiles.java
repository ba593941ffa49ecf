package org.awale.referee.app.http;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.ServerSSLOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyException;
import java.security.PrivateKey;
import java.security.Signature;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.net.ssl.X509KeyManager;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/**
 * A certificate chain and its key, as PEM files. A certificate lasts less than a term, so they are
 * read again and again.
 */
public record TlsFiles(Path certificate, Path key, Duration betweenReads) {
  public TlsFiles(Path certificate, Path key) {
    this(certificate, key, Duration.ofSeconds(5));
  }

  PemKeyCertOptions read(Vertx vertx) {
    PemKeyCertOptions pair =
        new PemKeyCertOptions().setCertValue(read(certificate)).setKeyValue(read(key));
    try {
      requireMatch(pair.copy(), vertx);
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
   * Vert.x changes nothing if the files have not changed. A pair that cannot be used leaves the old
   * one in service, and is reported once.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // It is tried again.
  void follow(Vertx vertx, HttpServer server, Consumer<String> warnings) {
    AtomicReference<String> reported = new AtomicReference<>("");
    vertx.setPeriodic(
        betweenReads.toMillis(),
        timer ->
            vertx
                .executeBlocking(() -> read(vertx), false)
                .compose(
                    pair -> server.updateSSLOptions(new ServerSSLOptions().setKeyCertOptions(pair)))
                .onSuccess(changed -> reported.set(""))
                .onFailure(
                    cause -> {
                      String problem = cause.getMessage() + " The last good pair stays in use.";
                      if (!problem.equals(reported.getAndSet(problem))) {
                        warnings.accept(problem);
                      }
                    }));
  }

  /** Vert.x takes any key of the right kind, and every handshake would then fail. */
  private static void requireMatch(PemKeyCertOptions pair, Vertx vertx) throws Exception {
    X509KeyManager keys = (X509KeyManager) pair.getKeyManagerFactory(vertx).getKeyManagers()[0];
    String alias = pair.loadKeyStore(vertx).aliases().nextElement();
    PrivateKey own = keys.getPrivateKey(alias);
    Signature signature =
        Signature.getInstance(
            switch (own.getAlgorithm()) {
              case "RSA" -> "SHA256withRSA";
              case "EC" -> "SHA256withECDSA";
              default -> own.getAlgorithm();
            });
    signature.initSign(own);
    byte[] signed = signature.sign();
    signature.initVerify(keys.getCertificateChain(alias)[0].getPublicKey());
    if (!signature.verify(signed)) {
      throw new KeyException("the key is not that of the first certificate");
    }
  }

  private static Buffer read(Path file) {
    try {
      return Buffer.buffer(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }
}
