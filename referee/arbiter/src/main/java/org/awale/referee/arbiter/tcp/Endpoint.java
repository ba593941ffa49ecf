package org.awale.referee.arbiter.tcp;

import org.jspecify.annotations.Nullable;

/** Where one end of a link connects or listens, with the token and the TLS that it uses, if any. */
public record Endpoint(Address address, @Nullable Token token, @Nullable Tls tls) {
  public Endpoint(Address address) {
    this(address, null, null);
  }
}
