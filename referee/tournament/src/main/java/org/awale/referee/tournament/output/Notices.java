package org.awale.referee.tournament.output;

/** Takes the sentences that a use case has for whoever started it. Any thread may call it. */
public interface Notices {
  void say(String sentence);

  default void warn(String sentence) {
    say("Warning: " + sentence);
  }
}
