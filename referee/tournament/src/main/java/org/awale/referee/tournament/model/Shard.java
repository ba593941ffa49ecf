package org.awale.referee.tournament.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** One of several parts of a schedule. Parts count from 1. */
public record Shard(int part, int parts) {
  public static final Shard WHOLE = new Shard(1, 1);
  public static final int MOST_PARTS = 10_000;

  private static final Pattern FORM = Pattern.compile("([0-9]{1,5})/([0-9]{1,5})");

  public static Shard parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (form.matches()) {
      Shard shard = new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
      if (shard.part >= 1 && shard.part <= shard.parts && shard.parts <= MOST_PARTS) {
        return shard;
      }
    }
    throw new InputException(
        Text.quoted(text) + " is not a shard: write K/N, with K from 1 to N and N at most 10,000.");
  }

  /** Returns what follows the name of a shard's default folder. */
  public String folderSuffix() {
    return isWhole() ? "" : "-shard-" + part + "-of-" + parts;
  }

  public boolean isWhole() {
    return parts == 1;
  }

  @Override
  public String toString() {
    return part + "/" + parts;
  }
}
