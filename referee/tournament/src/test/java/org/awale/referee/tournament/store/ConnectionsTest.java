package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionsTest {
  /** On Unix, //a/b is /a/b, so a path's first folder can stand in for a server. */
  @Test
  void sqliteOpensTheUriOfAUncPath(@TempDir Path dir) throws IOException, SQLException {
    Path file = Files.createDirectory(dir.resolve("a b?#%")).resolve("t.db");
    URI unc = URI.create("file:/" + file.toUri().getRawPath());
    assertThat(unc.getRawAuthority()).isEqualTo(file.getName(0).toString());

    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + Connections.withoutHost(unc));
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE t (x)");
    }

    assertThat(file).isNotEmptyFile();
  }
}
