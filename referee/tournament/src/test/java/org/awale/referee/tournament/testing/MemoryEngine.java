package org.awale.referee.tournament.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.SettingsExtension;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;

/**
 * An engine that speaks the protocol with no process behind it, so that a run takes milliseconds.
 *
 * @param style "null" forfeits at its first move and "late" at its third. Any other plays legal
 *     moves, which depend on the style and the position alone. Another style is another version.
 */
public record MemoryEngine(String style) implements ConnectableSource {
  private static final Key<Map<String, JsonValue>> STYLES =
      Key.of("inMemory", JsonValue::members).orElse(Map.of());

  /** Lets a tournament file enter such engines, as in {@code "inMemory": {"ama": "good"}}. */
  public static final SettingsExtension ENTRIES =
      new SettingsExtension() {
        @Override
        public List<Key<?>> keys() {
          return List.of(STYLES);
        }

        @Override
        public List<EntryConfig> entries(Specification settings) {
          return settings.get(STYLES).entrySet().stream()
              .map(
                  entry ->
                      EntryConfig.of(
                          entry.getKey(), new MemoryEngine(entry.getValue().text()), settings))
              .toList();
        }
      };

  @Override
  public Map<String, String> fingerprint() {
    return Map.of("command", style);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.COMMAND;
  }

  @Override
  public Connector connector(RunResources resources) {
    return connector();
  }

  public Connector connector() {
    return (slot, limit) -> new Conversation();
  }

  /** Answers each command as it is written. */
  private final class Conversation implements Link {
    private final StringBuilder unread = new StringBuilder();
    private Position position = Position.STARTPOS;
    private int turn;

    @Override
    public void write(byte[] bytes) {
      new String(bytes, UTF_8).lines().forEach(line -> answer(List.of(line.split(" ", -1))));
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      int count = Math.min(length, unread.length());
      System.arraycopy(unread.substring(0, count).getBytes(UTF_8), 0, buffer, offset, count);
      unread.delete(0, count);
      return count == 0 ? -1 : count;
    }

    @Override
    public boolean hasInput() {
      return !unread.isEmpty();
    }

    @Override
    public void abort() {}

    @Override
    public ExitReport close(Duration grace) {
      return ExitReport.NONE;
    }

    private void answer(List<String> words) {
      switch (words.get(0)) {
        case "uci" -> unread.append("id name Memory " + style + "\nuciok\n");
        case "isready" -> unread.append("readyok\n");
        case "ucinewgame" -> turn = 0;
        case "position" -> setUp(words);
        case "go" -> unread.append("bestmove " + move() + "\n");
        default -> {}
      }
    }

    private void setUp(List<String> words) {
      position = words.get(1).equals("fen") ? Fen.parse(words.get(2)) : Position.STARTPOS;
      if (words.contains("moves")) {
        words
            .get(words.size() - 1)
            .chars()
            .forEach(move -> position = position.play((char) move, Rules.DEFAULT.grandSlam()));
      }
    }

    private String move() {
      turn++;
      if (style.startsWith("null") || (style.equals("late") && turn == 3)) {
        return "0000";
      }
      String legal = position.legalMoves(Rules.DEFAULT.grandSlam());
      return String.valueOf(
          legal.charAt(
              new SplittableRandom((style + position).hashCode()).nextInt(legal.length())));
    }
  }
}
