package org.awale.referee.service;

/** Lets whoever started a run stop it. */
public interface Cancellation {
  /** Names what stops the work. It is run at once if the stop has been asked for already. */
  void stopWith(Runnable action);

  boolean happened();
}
