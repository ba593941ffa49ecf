package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Tls;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.arbiter.tcp.WebSocketUrl;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.EngineSource;
import org.awale.referee.tournament.source.TcpSource;
import org.jspecify.annotations.Nullable;

/** Reads the entries with {@code tcp} or {@code websocket}: engines that listen. */
final class TcpEntries {
  static final String TCP = "tcp";
  static final String WEBSOCKET = "websocket";

  private TcpEntries() {}

  static List<String> keys(String kind) {
    return List.of(kind, "token", "tokenFile", "tls", "tlsTrust", "connections");
  }

  static EngineSource read(JsonValue entry, Path base) {
    Endpoint server = server(entry);
    if (server.tls() != null && !entry.get("tls").map(JsonValue::flag).orElse(true)) {
      throw entry.refusal("wss:// does not go with \"tls\": false. Remove one.");
    }
    Token token = token(entry, base).orElse(null);
    Tls tls = tls(entry, base);
    return new TcpSource(
        entry.placed(() -> server.with(token, tls)), connections(entry).orElse(Integer.MAX_VALUE));
  }

  static Optional<Token> token(JsonValue entry, Path base) {
    if (entry.get("token").isPresent() && entry.get("tokenFile").isPresent()) {
      throw entry.refusal("\"token\" does not go with \"tokenFile\". Remove one.");
    }
    return entry
        .get("token")
        .map(value -> value.text(Token::new))
        .or(
            () ->
                entry.get("tokenFile").map(file -> file.placed(() -> Token.read(file.path(base)))));
  }

  static Optional<Integer> connections(JsonValue entry) {
    return entry
        .get("connections")
        .map(value -> value.wholeNumber(1, TournamentConfig.MOST_CONCURRENCY));
  }

  static Endpoint server(JsonValue entry) {
    return entry
        .get(WEBSOCKET)
        .map(url -> Endpoint.of(url.text(WebSocketUrl::parse)))
        .orElseGet(() -> entry.require(TCP).text(Endpoint::of));
  }

  static String usualName(Endpoint server) {
    return server.address().toString();
  }

  private static @Nullable Tls tls(JsonValue entry, Path base) {
    Optional<JsonValue> trust = entry.get("tlsTrust");
    boolean wanted = entry.get("tls").map(JsonValue::flag).orElse(trust.isPresent());
    if (trust.isEmpty()) {
      return wanted ? Tls.client() : null;
    }
    if (!wanted) {
      throw entry.refusal("\"tlsTrust\" does not go with \"tls\": false. Remove one.");
    }
    Path certificates = trust.get().path(base);
    return trust.get().placed(() -> Tls.client(certificates));
  }
}
