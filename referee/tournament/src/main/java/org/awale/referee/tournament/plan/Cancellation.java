package org.awale.referee.tournament.plan;

/** Lets whoever started a run stop it. */
public interface Cancellation {
  /** For work that nobody stops in an orderly way. */
  Cancellation NONE =
      new Cancellation() {
        @Override
        public void stopWith(Runnable action) {}

        @Override
        public boolean happened() {
          return false;
        }
      };

  /** Names what stops the work. It is run at once if the stop has been asked for already. */
  void stopWith(Runnable action);

  boolean happened();
}
