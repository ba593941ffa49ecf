package org.awale.referee.app.mail;

import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.ext.mail.LoginOption;
import io.vertx.ext.mail.MailClient;
import io.vertx.ext.mail.MailConfig;
import io.vertx.ext.mail.MailMessage;
import io.vertx.ext.mail.SMTPException;
import io.vertx.ext.mail.StartTLSOptions;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Throwables;
import org.awale.referee.league.mail.Post;
import org.awale.referee.league.settings.MailSettings;

/** Sends letters through an SMTP server, over one connection. */
public final class SmtpPost implements Post {
  private static final int PATIENCE_SECONDS = 30;

  private final MailSettings server;
  private final String password;
  private final Vertx vertx;
  private final MailClient client;

  public SmtpPost(MailSettings server, String password) {
    this.server = server;
    this.password = password;
    // The client checks the name in the certificate by itself. Setting an algorithm turns that off.
    MailConfig config =
        new MailConfig(server.host(), server.port())
            .setSsl(server.security() == MailSettings.Security.TLS)
            .setStarttls(
                server.security() == MailSettings.Security.STARTTLS
                    ? StartTLSOptions.REQUIRED
                    : StartTLSOptions.DISABLED)
            .setLogin(server.user().isEmpty() ? LoginOption.DISABLED : LoginOption.REQUIRED)
            .setUsername(server.user())
            .setPassword(password)
            // With pipelining, a refused address cannot be told from a refused sender.
            .setPipelining(false)
            .setMaxPoolSize(1);
    vertx =
        Vertx.vertx(
            new VertxOptions()
                .setEventLoopPoolSize(1)
                .setFileSystemOptions(
                    new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    client = MailClient.create(vertx, config);
  }

  @Override
  public void send(Letter letter) throws Failure, InterruptedException {
    MailMessage message =
        new MailMessage(server.from(), letter.to(), letter.subject(), letter.text());
    String place = server.host() + ":" + server.port();
    try {
      client
          .sendMail(message)
          .toCompletionStage()
          .toCompletableFuture()
          .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new Failure(
          place
              + " has not answered for "
              + PATIENCE_SECONDS
              + " s. Check its \"port\" and \"security\".",
          false,
          e);
    } catch (ExecutionException e) {
      Throwable cause = Throwables.rootCause(e);
      String said =
          (e.getCause() instanceof SSLException ? "cannot encrypt safely: " : "")
              + cause.getMessage();
      boolean ofAddress =
          cause instanceof SMTPException && said.startsWith("recipient address not accepted");
      // A server may repeat what it was sent.
      throw new Failure(
          place
              + ": "
              + Text.shortened(
                  Text.printable(password.isEmpty() ? said : said.replace(password, "***")), 300),
          ofAddress,
          cause);
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Each letter has had its answer.
  public void close() {
    vertx.close();
  }
}
