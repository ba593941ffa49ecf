package org.awale.referee.league.model;

import org.jspecify.annotations.Nullable;

/**
 * Who acts on the teacher's page.
 *
 * @param assistant the assistant's name, or null for the teacher
 */
public record Staff(@Nullable String assistant) {
  public static final Staff TEACHER = new Staff(null);

  public boolean isTeacher() {
    return assistant == null;
  }
}
