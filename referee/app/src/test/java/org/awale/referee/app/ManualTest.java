package org.awale.referee.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The links between the repository's Markdown pages. */
class ManualTest {
  private static final Path DOCS = Awale.ROOT.resolve("docs").normalize();
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]*)#?([^)]*)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");
  private static final Pattern FENCED_CODE = Pattern.compile("(?ms)^```.*?^```");

  private record Link(Path file, String anchor) {}

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(markdownIn(Awale.ROOT, 1));
    pages.addAll(markdownIn(DOCS, Integer.MAX_VALUE));
    pages.addAll(markdownIn(Awale.ROOT.resolve("referee/fixtures"), Integer.MAX_VALUE));
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) {
    for (Link link : links(page)) {
      assertThat(link.file()).as("a link in %s", page).exists();
      if (!link.anchor().isEmpty()) {
        assertThat(anchors(link.file())).as("a link in %s", page).contains(link.anchor());
      }
    }
  }

  @Test
  void theIndexLeadsToEveryPageOfTheManual() throws IOException {
    Path index = DOCS.resolve("README.md");

    assertThat(Stream.concat(Stream.of(index), links(index).stream().map(Link::file)))
        .containsAll(markdownIn(DOCS, Integer.MAX_VALUE));
  }

  private static List<Path> markdownIn(Path folder, int depth) throws IOException {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files.filter(file -> file.toString().endsWith(".md")).map(Path::normalize).toList();
    }
  }

  private static List<Link> links(Path page) {
    return RELATIVE_LINK
        .matcher(prose(page))
        .results()
        .map(
            link ->
                new Link(
                    link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)).normalize(),
                    link.group(2)))
        .toList();
  }

  /** Returns the anchors that GitHub makes of a page's headings. */
  private static List<String> anchors(Path page) {
    return HEADING
        .matcher(prose(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("(?U)[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) {
    return FENCED_CODE.matcher(Awale.read(page)).replaceAll("");
  }
}
