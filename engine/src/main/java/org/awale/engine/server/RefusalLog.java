package org.awale.engine.server;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tells the server's owner why clients were refused, which a browser hides from its page. Strangers
 * cause these lines, so each is told once, and only so many in all.
 */
final class RefusalLog {
  static final int MAX_REASONS = 20;

  private final Set<String> told = new HashSet<>();
  private final Consumer<String> notices;

  RefusalLog(Consumer<String> notices) {
    this.notices = notices;
  }

  void add(String reason) {
    if (told.size() < MAX_REASONS && told.add(reason)) {
      notices.accept(reason);
      if (told.size() == MAX_REASONS) {
        notices.accept("Further refusals are told only to their clients.");
      }
    }
  }
}
