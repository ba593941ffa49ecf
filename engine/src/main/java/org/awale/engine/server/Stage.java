package org.awale.engine.server;

/** What a handler tells those after it of a connection's progress. */
enum Stage {
  /** The handshakes of TLS and WebSocket are done, so lines can travel. */
  OPENED,
  /** The client may have an engine. */
  AUTHENTICATED,
  /** The client will send no more, but may still be listening. */
  INPUT_ENDED
}
