package org.awale.referee.arbiter.process;

import java.time.Duration;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/** A link that adds to what another one reports when it closes. */
public class ReportingLink extends ForwardingLink {
  private final UnaryOperator<ExitReport> addition;

  public ReportingLink(Link link, UnaryOperator<ExitReport> addition) {
    super(link);
    this.addition = addition;
  }

  @Override
  public ExitReport close(Duration grace) {
    return addition.apply(super.close(grace));
  }
}
