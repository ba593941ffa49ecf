package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.Locale;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Spelling;

/** The languages in which the referee speaks to engines. */
public enum Protocol {
  /** That of protocol-spec.md. */
  UCI,
  /** That of CodinGame's Oware Abapa: twelve counts in, and the number of a pit out. */
  CODINGAME;

  public static Protocol parse(String label) {
    return Spelling.choose("protocol", label, values(), Protocol::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * Sees whether the engine on a new link can begin a game, ends it, and returns its name or "".
   */
  public String tryStart(Link link, Watchdog watchdog, Transcript transcript, Duration limit)
      throws EngineFailure {
    if (this == CODINGAME) {
      BotClient bot = new BotClient(link, watchdog, transcript);
      bot.move(new Game(Rules.DEFAULT), limit);
      bot.kill();
      return "";
    }
    UciClient engine = new UciClient(link, watchdog, transcript);
    String name = engine.handshake(limit).name();
    // Many engines make their player only now.
    engine.send("ucinewgame");
    engine.synchronize(limit);
    engine.kill();
    return name;
  }
}
