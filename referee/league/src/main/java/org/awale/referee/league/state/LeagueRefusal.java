package org.awale.referee.league.state;

/** Why a league will not do what somebody asked. The message is for them. */
public final class LeagueRefusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What kind of refusal it is. */
  public enum Kind {
    WRONG_LINK,
    INVALID,
    CLOSED,
    NOT_FOUND,
    NOT_NOW,
    OVER_QUOTA,
    NO_SPACE
  }

  private final Kind kind;

  public LeagueRefusal(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
