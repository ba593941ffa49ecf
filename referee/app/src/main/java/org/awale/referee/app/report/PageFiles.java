package org.awale.referee.app.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The pages' files, from the jar. The report and the servers use the same ones. */
public final class PageFiles {
  private static final String OURS = "/org/awale/referee/pages/";
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
  private static final String LIT = "/META-INF/resources/webjars/lit-html/3.3.2/";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** A class that opens the pages at once would otherwise unzip each file once for each student. */
  private static final Map<String, String> FOUND = new ConcurrentHashMap<>();

  private PageFiles() {}

  public static Optional<String> find(String name) {
    return Optional.ofNullable(FOUND.computeIfAbsent(name, key -> read(key).orElse(null)));
  }

  private static Optional<String> read(String name) {
    String resource =
        name.startsWith("lit-html/")
            ? LIT + name.substring("lit-html/".length())
            : (name.startsWith("uPlot") ? UPLOT : OURS) + name;
    try (InputStream in = PageFiles.class.getResourceAsStream(resource)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String mediaType(String name) {
    return TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain");
  }

  static String text(String name) {
    return find(name).orElseThrow(() -> new IllegalStateException("the jar lacks " + name));
  }
}
