package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Compares an output with a released one. A later release may add to it, but change nothing. */
public final class ReleasedValues {
  private ReleasedValues() {}

  /** Objects may have more keys. */
  public static void assertKeepsJson(String path, JsonElement now, JsonElement released) {
    if (released instanceof JsonObject keys && now instanceof JsonObject object) {
      keys.asMap()
          .forEach((key, value) -> assertKeepsJson(path + "." + key, object.get(key), value));
    } else if (released instanceof JsonArray items && now instanceof JsonArray array) {
      assertThat(array).as(path).hasSameSizeAs(items);
      for (int i = 0; i < items.size(); i++) {
        assertKeepsJson(path + "[" + i + "]", array.get(i), items.get(i));
      }
    } else {
      assertThat(now).as(path).isEqualTo(released);
    }
  }

  /** Rows may have more columns. */
  public static void assertKeepsRows(
      List<Map<String, String>> now, List<Map<String, String>> released) {
    assertThat(now).hasSameSizeAs(released);
    for (int i = 0; i < released.size(); i++) {
      assertThat(now.get(i)).containsAllEntriesOf(released.get(i));
    }
  }

  /** There may be more lines, and more words on a line, as when a table gains a column. */
  public static void assertKeepsText(String now, String released) {
    Iterator<String> rest = now.lines().iterator();
    for (String line : released.lines().filter(each -> !each.isBlank()).toList()) {
      boolean found = false;
      while (!found && rest.hasNext()) {
        found = hasWordsInOrder(rest.next(), line);
      }
      assertThat(found).as("the line \"%s\" is in its place in:%n%s", line, now).isTrue();
    }
  }

  private static boolean hasWordsInOrder(String line, String wanted) {
    List<String> rest = words(line);
    for (String word : words(wanted)) {
      int at = rest.indexOf(word);
      if (at < 0) {
        return false;
      }
      rest = rest.subList(at + 1, rest.size());
    }
    return true;
  }

  private static List<String> words(String line) {
    return Arrays.asList(line.strip().split(" +", -1));
  }
}
