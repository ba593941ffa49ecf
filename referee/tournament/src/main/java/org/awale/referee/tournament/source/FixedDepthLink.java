package org.awale.referee.tournament.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.process.ForwardingLink;

/**
 * Gives every search of an engine one depth. A game asks a rung for its depth itself, but a board,
 * a check or a GUI behind a bridge does not know of it.
 */
final class FixedDepthLink extends ForwardingLink {
  private static final Pattern GO = Pattern.compile("\\s*go(\\s.*)?", Pattern.DOTALL);
  private static final Pattern DEPTH = Pattern.compile("\\sdepth\\s+\\S+");

  /** A longer line is no search, and is passed on unread. */
  private static final int LONGEST_GO = 4_096;

  private final int plies;

  /** A bridge writes what it has received, which may end in the middle of a line. */
  private final StringBuilder line = new StringBuilder();

  FixedDepthLink(Link link, int plies) {
    super(link);
    this.plies = plies;
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    StringBuilder ready = new StringBuilder();
    for (char next : new String(bytes, ISO_8859_1).toCharArray()) {
      line.append(next);
      if (next == '\n' || line.length() > LONGEST_GO) {
        ready.append(
            next == '\n' && GO.matcher(line).matches()
                ? DEPTH.matcher(line).replaceAll("").strip() + " depth " + plies + "\n"
                : line);
        line.setLength(0);
      }
    }
    super.write(ready.toString().getBytes(ISO_8859_1));
  }
}
