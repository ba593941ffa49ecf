package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.testing.Awale;

/** What release 1.0.0 offered, by the sections of {@code offered.txt}. */
public final class ReleasedList {
  private static final Map<String, List<String>> SECTIONS = read();

  private ReleasedList() {}

  public static List<String> sections(String prefix) {
    return SECTIONS.keySet().stream().filter(name -> name.startsWith(prefix)).toList();
  }

  public static void assertOffers(String section, Collection<String> now) {
    assertThat(SECTIONS.get(section)).as("the section [%s]", section).isNotEmpty();
    assertThat(now).as(section).containsAll(SECTIONS.get(section));
  }

  /** Among them the samples must have each released path in each of its types, and in no other. */
  public static void assertOffersJson(String section, List<? extends JsonElement> samples) {
    Set<String> now = new LinkedHashSet<>();
    samples.forEach(sample -> describe("$", sample, now));
    assertOffers(section, now);
    List<String> released = SECTIONS.get(section);
    List<String> paths = released.stream().map(ReleasedList::path).toList();
    assertThat(now).as(section).filteredOn(line -> paths.contains(path(line))).isSubsetOf(released);
  }

  private static String path(String line) {
    return line.substring(0, line.lastIndexOf(' '));
  }

  private static void describe(String path, JsonElement value, Set<String> lines) {
    if (value instanceof JsonObject object) {
      lines.add(path + " object");
      object.asMap().forEach((key, member) -> describe(path + "." + key, member, lines));
    } else if (value instanceof JsonArray array) {
      lines.add(path + " array");
      array.forEach(item -> describe(path + "[]", item, lines));
    } else if (value instanceof JsonPrimitive plain) {
      lines.add(path + (plain.isString() ? " string" : plain.isNumber() ? " number" : " boolean"));
    } else {
      lines.add(path + " null");
    }
  }

  private static Map<String, List<String>> read() {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    List<String> items = new ArrayList<>();
    String text = Awale.read(ReleasedFiles.ROOT.resolve("interface/offered.txt"));
    for (String line : text.lines().toList()) {
      if (line.startsWith("[")) {
        items = new ArrayList<>();
        sections.put(line.substring(1, line.length() - 1), items);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        items.add(line);
      }
    }
    return sections;
  }
}
