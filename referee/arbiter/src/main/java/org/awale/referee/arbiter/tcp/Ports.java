package org.awale.referee.arbiter.tcp;

import org.jspecify.annotations.Nullable;

/** Where a bridge listens, by TCP, WebSocket or both, and whom it lets in. */
public record Ports(
    @Nullable Address tcp,
    @Nullable Address webSocket,
    Origins origins,
    @Nullable Token token,
    @Nullable Tls tls) {}
