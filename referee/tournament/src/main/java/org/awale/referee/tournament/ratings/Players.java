package org.awale.referee.tournament.ratings;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the players of a rating list. A player is a name and a build, so that two builds under
 * one name stay apart.
 */
final class Players {
  /** The build of a game that does not tell it. */
  static final String UNKNOWN = "";

  private static final int MOST = 2_000;
  private static final int SHOWN_DIGITS = 6;

  private final boolean byNameAlone;
  private final List<String> names = new ArrayList<>();
  private final List<String> builds = new ArrayList<>();
  private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

  /** The names that some game has given without a build. */
  private final Set<String> vague = new HashSet<>();

  Players(boolean byNameAlone) {
    this.byNameAlone = byNameAlone;
  }

  /** A game without a build is taken for the one build that has its name. */
  int number(String name, String toldBuild) {
    String build = byNameAlone ? UNKNOWN : toldBuild;
    List<Integer> namesakes = byName.computeIfAbsent(name, key -> new ArrayList<>());
    if (build.equals(UNKNOWN)) {
      vague.add(name);
    }
    for (int player : namesakes) {
      if (builds.get(player).equals(UNKNOWN)) {
        builds.set(player, build);
      }
      if (build.equals(UNKNOWN) || builds.get(player).equals(build)) {
        return player;
      }
    }
    if (names.size() == MOST) {
      throw new InputException("a rating list takes up to 2,000 players.");
    }
    namesakes.add(names.size());
    names.add(name);
    builds.add(build);
    return names.size() - 1;
  }

  /**
   * Returns a sentence on each name that several builds have, or refuses one whose games cannot be
   * told apart.
   */
  List<String> clashes() {
    List<String> sentences = new ArrayList<>();
    byName.forEach(
        (name, players) -> {
          if (players.size() > 1 && vague.contains(name)) {
            throw new InputException(
                players.size()
                    + " different builds have the name "
                    + Text.quoted(name)
                    + ", and some games do not say which of them played. Rename it in those, or use --by-name to rate them as one.");
          }
          if (players.size() > 1) {
            sentences.add(
                players.size()
                    + " different builds have the name "
                    + Text.quoted(name)
                    + ", and are rated apart: their files, commands, options or time controls differ. --by-name rates them as one.");
          }
        });
    return sentences;
  }

  /** Returns a player's name, with the start of its fingerprint if another has that name. */
  String label(int player) {
    String name = names.get(player);
    return byName.getOrDefault(name, List.of()).size() == 1
        ? name
        : name + " (" + builds.get(player).substring(0, SHOWN_DIGITS) + ")";
  }

  @Nullable String build(int player) {
    return builds.get(player).equals(UNKNOWN) ? null : builds.get(player);
  }

  /** Returns the player with a label, or refuses it. */
  int withLabel(String typed) {
    String label = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    List<String> labels = IntStream.range(0, names.size()).mapToObj(this::label).toList();
    if (labels.contains(label)) {
      return labels.indexOf(label);
    }
    throw new InputException(
        byName.containsKey(label)
            ? "--anchor must say which "
                + Text.quoted(label)
                + " it means: "
                + byName.get(label).stream()
                    .map(this::label)
                    .map(Text::quoted)
                    .collect(Collectors.joining(" or "))
                + "."
            : "--anchor names no player: "
                + Text.quoted(label)
                + ". "
                + Spelling.suggestion(label, labels));
  }
}
