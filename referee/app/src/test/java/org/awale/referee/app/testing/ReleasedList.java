package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.testing.Awale;

/** What a release offered, by the sections of its {@code offered.txt}. */
public final class ReleasedList {
  public static final ReleasedList FIRST = new ReleasedList("release-1.0.0");
  public static final ReleasedList E443DE8 = new ReleasedList("release-e443de8");

  private final Path folder;
  private final Map<String, List<String>> sections;

  private ReleasedList(String release) {
    folder = Awale.ROOT.resolve("referee/fixtures").resolve(release).resolve("interface");
    sections = read(folder.resolve("offered.txt"));
  }

  /** Copies the files that hold each key that the release read, and returns the copy. */
  public Path copyInputs(Path into) throws IOException {
    return ReleasedFiles.copy(folder, into);
  }

  @Override
  public String toString() {
    return folder.getParent().getFileName().toString();
  }

  public List<String> sections(String prefix) {
    return sections.keySet().stream().filter(name -> name.startsWith(prefix)).toList();
  }

  public void assertOffers(String section, Collection<String> now) {
    assertThat(sections.get(section)).as("the section [%s]", section).isNotEmpty();
    assertThat(now).as(section).containsAll(sections.get(section));
  }

  /** Among them the samples must have each released path in each of its types, and in no other. */
  public void assertOffersJson(String section, List<? extends JsonElement> samples) {
    Set<String> now = new LinkedHashSet<>();
    samples.forEach(sample -> describe("$", sample, now));
    assertOffers(section, now);
    List<String> released = sections.get(section);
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

  private static Map<String, List<String>> read(Path file) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    List<String> items = new ArrayList<>();
    for (String line : Awale.read(file).lines().toList()) {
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
