package org.awale.referee.app.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Hashes;

/** Packs the tournament's pages, with their data, into one file that loads nothing. */
final class StandalonePage {
  private static final String ENTRY = "tournament/report.js";
  private static final Pattern IMPORT = Pattern.compile("\\bfrom ?\"(\\.[a-z./-]+\\.js)\";");
  private static final Pattern REFERENCE = Pattern.compile("\\b(href|src)=\"([^\"]+)\"");
  private static final String POLICY =
      "default-src 'none'; script-src data: 'sha256-%s'; style-src data:; img-src data:; base-uri 'none'";

  private StandalonePage() {}

  static void write(Writer out, String data) throws IOException {
    String page = PageFiles.text("watch.html").replace("tournament/watch.js", ENTRY);
    int assets = page.indexOf("<link");
    int end = page.indexOf("</body>");
    out.write(page.substring(0, assets));
    out.write(importMap());
    out.write(
        REFERENCE
            .matcher(page.substring(assets, end))
            .replaceAll(link -> link.group(1) + "=\"" + dataUrl(link.group(2)) + '"'));
    out.write("<script type=\"application/json\" id=\"data\">");
    out.write(data);
    out.write("</script>\n" + page.substring(end));
  }

  /** A module in a data URL has no folder, so its imports go by name through an import map. */
  private static String importMap() {
    JsonObject imports = new JsonObject();
    addImportsOf(ENTRY, imports);
    String map = "{\"imports\":" + imports + "}";
    String hash = base64(HexFormat.of().parseHex(Hashes.ofText(map)));
    return "<meta http-equiv=\"Content-Security-Policy\" content=\""
        + POLICY.formatted(hash)
        + "\">\n<script type=\"importmap\">"
        + map
        + "</script>\n";
  }

  private static void addImportsOf(String module, JsonObject imports) {
    for (Matcher found = IMPORT.matcher(PageFiles.text(module)); found.find(); ) {
      String imported = resolve(module, found.group(1));
      if (!imports.has(imported)) {
        imports.addProperty(imported, dataUrl(imported));
        addImportsOf(imported, imports);
      }
    }
  }

  private static String dataUrl(String name) {
    byte[] text =
        IMPORT
            .matcher(PageFiles.text(name))
            .replaceAll(found -> "from \"" + resolve(name, found.group(1)) + "\";")
            .getBytes(UTF_8);
    return "data:" + PageFiles.mediaType(name) + ";charset=utf-8;base64," + base64(text);
  }

  private static String resolve(String module, String relative) {
    return URI.create(module).resolve(relative).toString();
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
