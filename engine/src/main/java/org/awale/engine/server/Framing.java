package org.awale.engine.server;

/** How a port carries the protocol's lines. */
public enum Framing {
  /** As they are. */
  TCP,
  /** A line to a text frame. */
  WEBSOCKET
}
