package org.awale.referee.app.mail;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.league.mail.Post;
import org.awale.referee.league.settings.MailSettings;
import org.awale.referee.league.settings.MailSettings.Security;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmtpPostTest {
  private static final String PASSWORD = "correct horse";
  private GreenMail server;

  @AfterEach
  void stopServer() {
    server.stop();
  }

  @Test
  void aLetterArrivesAfterTheLogin() throws Exception {
    start(ServerSetup.PROTOCOL_SMTP);
    send(Security.NONE, PASSWORD);
    assertEquals("Your link", server.getReceivedMessages()[0].getSubject());
  }

  @Test
  void aWrongPasswordIsNotRepeated() {
    start(ServerSetup.PROTOCOL_SMTP);
    String message = refusal(Security.NONE, "wrong horse");
    assertTrue(message.contains("535"), message);
    assertFalse(message.contains("wrong horse"), message);
  }

  @Test
  void nothingIsSentToAServerThatCannotEncrypt() {
    start(ServerSetup.PROTOCOL_SMTP);
    String message = refusal(Security.STARTTLS, PASSWORD);
    assertTrue(message.contains("STARTTLS"), message);
  }

  @Test
  void nothingIsSentToAServerWhoseCertificateIsNotTrusted() {
    start(ServerSetup.PROTOCOL_SMTPS);
    String message = refusal(Security.TLS, PASSWORD);
    assertTrue(message.contains("cannot encrypt safely: unable to find valid certif"), message);
  }

  @Test
  void nothingIsSentToAServerWithTheTrustedCertificateOfAnother(@TempDir Path dir)
      throws Exception {
    start(ServerSetup.PROTOCOL_SMTPS);
    Path trusted = dir.resolve("trusted.p12");
    try (InputStream keys = GreenMail.class.getResourceAsStream("/greenmail.p12")) {
      Files.copy(keys, trusted);
    }
    Map<String, String> trust =
        Map.of(
            "javax.net.ssl.trustStore",
            trusted.toString(),
            "javax.net.ssl.trustStorePassword",
            "changeit");
    trust.forEach(System::setProperty);
    try {
      String message = refusal(Security.TLS, PASSWORD);
      assertTrue(message.contains("subject alternative names"), message);
    } finally {
      trust.keySet().forEach(System::clearProperty);
    }
  }

  private void start(String protocol) {
    ServerSetup setup = new ServerSetup(0, "127.0.0.1", protocol);
    setup.setServerStartupTimeout(60_000);
    server = new GreenMail(setup);
    server.start();
    server.setUser("teacher@example.edu", "teacher", PASSWORD);
  }

  private String refusal(Security security, String password) {
    String message = assertThrows(Post.Failure.class, () -> send(security, password)).getMessage();
    assertEquals(0, server.getReceivedMessages().length);
    return message;
  }

  private void send(Security security, String password) throws Exception {
    int port = (server.getSmtp() == null ? server.getSmtps() : server.getSmtp()).getPort();
    MailSettings settings =
        new MailSettings("127.0.0.1", port, security, "teacher", "teacher@example.edu");
    try (Post post = new SmtpPost(settings, password)) {
      post.send(new Post.Letter("ama@example.edu", "Your link", "Hello"));
    }
  }
}
