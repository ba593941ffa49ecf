package org.awale.referee.arbiter.game;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Hashes;

/** Names a game of a tournament, by its round (from 1) and the ids of its entries. */
public record GameKey(int round, String south, String north) {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern UNSAFE = Pattern.compile("[^A-Za-z0-9_]+");
  private static final int LONGEST_SLUG = 24;
  private static final Pattern SAFE_NAME = Pattern.compile("\\w{1," + LONGEST_SLUG + "}");

  /**
   * Returns the game's id, such as {@code 3-alpha-beta}: safe in a shell, a URL and a file name. If
   * a name had to change for that, a hash of both names follows. Stored ids depend on this form.
   */
  public String id() {
    String southSlug = slug(south);
    String northSlug = slug(north);
    String id = round + "-" + southSlug + "-" + northSlug;
    return southSlug.equals(south) && northSlug.equals(north)
        ? id
        : id + "-" + Hashes.ofText(south + "\n" + north).substring(0, 10);
  }

  public String name(Side side) {
    return side == Side.SOUTH ? south : north;
  }

  public boolean involves(String entry) {
    return south.equals(entry) || north.equals(entry);
  }

  /** Returns the other game of the pair. */
  public GameKey swapped() {
    return new GameKey(round, north, south);
  }

  private static String slug(String name) {
    // Most names are safe already, and the store and each export ask for every game's id.
    if (SAFE_NAME.matcher(name).matches()) {
      return name;
    }
    String bare = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    String slug = UNSAFE.matcher(bare).replaceAll("_");
    return slug.substring(0, Math.min(slug.length(), LONGEST_SLUG));
  }
}
