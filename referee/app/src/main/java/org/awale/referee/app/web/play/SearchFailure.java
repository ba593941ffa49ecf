package org.awale.referee.app.web.play;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.text.Text;

/** The opponent gave no legal move. This has the evidence that its advice refers to. */
final class SearchFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final EngineFailure failure;
  private final String lastLines;

  SearchFailure(EngineFailure failure, List<Transcript.Line> lastLines) {
    super(failure);
    this.failure = failure;
    this.lastLines =
        lastLines.stream()
            .map(line -> (line.sent() ? "> " : "< ") + Text.printable(line.text()))
            .collect(Collectors.joining("\n"));
  }

  JsonObject json(String engineName) {
    String failed = engineName + " failed. ";
    JsonObject body = new JsonObject();
    body.addProperty("error", failed + Opponent.describe(failure));
    body.addProperty("problem", failed + failure.cause() + " " + failure.advice());
    body.addProperty("stderr", Text.printableLines(failure.exitReport().stderr()).stripTrailing());
    body.addProperty("lastLines", lastLines);
    body.add("causedBy", failure.cause().json());
    return body;
  }
}
