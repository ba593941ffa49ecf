package org.awale.referee.submission.archive;

import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** Says why files cannot be taken. The reason is kept apart from the place and the advice. */
public final class Refusal extends InputException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  private Refusal(String message, String reason) {
    super(message);
    this.reason = reason;
  }

  /** Takes a reason such as "it holds a name that is too long". */
  static Refusal of(String reason, String advice) {
    return new Refusal(reason + ". " + advice, reason);
  }

  /** Takes what goes on from an archive's name, such as "is damaged". */
  public static Refusal ofArchive(String path, String state, String advice) {
    return new Refusal(Text.quoted(path) + " " + state + ". " + advice, "it " + state);
  }

  public String reason() {
    return reason;
  }

  @Override
  public Refusal at(String place) {
    return new Refusal(place + ": " + getMessage(), reason);
  }
}
