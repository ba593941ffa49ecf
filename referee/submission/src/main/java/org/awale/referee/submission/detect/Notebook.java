package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.submission.archive.Content;

/**
 * The code cells of a Jupyter or Colab notebook, as plain Python. Each line of a cell stays one
 * line, below a comment with the cell's number, so that an error can be traced back.
 */
final class Notebook {
  static final String HEADING = "# The code cells of a notebook.\n";
  static final String CELL_MARK = "# %% notebook cell ";

  private static final Pattern CELL_MAGIC =
      Pattern.compile("\\A(?:\\s|#[^\\n]*+)*+%%(\\w++)([^\\n]*+)\\n?");
  private static final Set<String> RUN_THEIR_CELL = Set.of("time", "capture", "prun");
  private static final Pattern TIMED = Pattern.compile("([\\w., ]+= *)?%time +(.*)");
  private static final Pattern RUN =
      Pattern.compile("%run +(?:-\\w +)*[\"']?(?:\\./)?(\\w+)(\\.py|\\.ipynb)?[\"']? *");

  /** Magics, commands for the shell, calls for help, and what only Colab's pages can do. */
  private static final Pattern NOT_PYTHON =
      Pattern.compile(
          "([\\w., ]++= *+)?[%!].*|\\?.*|[\\w.]++\\?++ *+|(pip3?|conda) install .*|import import_ipynb *+"
              + "|from google\\.colab import [\\w, ]*+(#.*)?|(drive\\.mount|files\\.download)\\(.*\\) *+(#.*)?");

  /** Each cell may begin with one, and a file may have them only at its top. */
  private static final Pattern FUTURE = Pattern.compile("(?m)^from __future__ import [\\w, ]++");

  private final List<String> cells = new ArrayList<>();
  private boolean isPython = true;

  private Notebook() {}

  /** Returns nothing for a file that is damaged, or is in another language. */
  static Optional<Notebook> read(Content file) {
    Notebook notebook = new Notebook();
    // Outputs may be most of the file, so they are passed over and never held.
    try (JsonReader json = new JsonReader(new InputStreamReader(file.open(), UTF_8))) {
      notebook.readObject(json);
    } catch (IOException | IllegalStateException damaged) {
      return Optional.empty();
    }
    return Optional.of(notebook).filter(read -> read.isPython);
  }

  /** Returns the files that {@code %%writefile} writes and, under a name, the other cells. */
  SortedMap<String, Content> files(String name) {
    Map<String, StringBuilder> written = new TreeMap<>();
    StringBuilder program = new StringBuilder();
    boolean hasCode = false;
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i).replace("\r\n", "\n");
      Matcher magic = CELL_MAGIC.matcher(cell);
      if (magic.lookingAt()) {
        String body = cell.substring(magic.end());
        if (magic.group(1).matches("(write)?file")) {
          write(magic.group(2).strip(), body, written);
        }
        cell =
            RUN_THEIR_CELL.contains(magic.group(1))
                ? magic.group().replaceAll("[^\\n]", "") + body
                : "";
      }
      hasCode |= !cell.isBlank();
      program.append(CELL_MARK + (i + 1) + "\n").append(asPython(cell));
    }
    if (hasCode) {
      String top =
          FUTURE
              .matcher(program)
              .results()
              .map(line -> line.group() + "\n")
              .collect(Collectors.joining());
      written.putIfAbsent(
          name, new StringBuilder(HEADING + top + FUTURE.matcher(program).replaceAll("pass")));
    }
    SortedMap<String, Content> files = new TreeMap<>();
    written.forEach((path, text) -> files.put(path, Content.of(text.toString())));
    return files;
  }

  private static void write(String arguments, String body, Map<String, StringBuilder> written) {
    String path = arguments.replaceFirst("^(-a|--append) +", "");
    boolean appends = !path.equals(arguments);
    path = path.replaceAll("^[\"']?(\\./|/content/)?|[\"']$", "");
    if (path.matches("(\\w[\\w-]{0,80}/){0,8}\\w[\\w.-]{0,80}")) {
      StringBuilder text = written.computeIfAbsent(path, first -> new StringBuilder());
      text.setLength(appends ? text.length() : 0);
      text.append(body).append(body.endsWith("\n") ? "" : "\n");
    }
  }

  private static String asPython(String cell) {
    // Jupyter takes a cell that is indented as a whole.
    String first = cell.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
    String margin = first.substring(0, first.length() - first.stripLeading().length());
    StringBuilder python = new StringBuilder();
    Statements statements = new Statements();
    boolean skipsOn = false;
    for (String whole : cell.lines().toList()) {
      String line = whole.startsWith(margin) ? whole.substring(margin.length()) : whole;
      String code = line.stripLeading();
      String indent = line.substring(0, line.length() - code.length());
      if (skipsOn) {
        skipsOn = line.endsWith("\\");
        line = "# " + line;
      } else if (statements.isAtStart()) {
        Matcher timed = TIMED.matcher(code);
        Matcher run = RUN.matcher(code);
        if (timed.matches()) {
          line = indent + Objects.requireNonNullElse(timed.group(1), "") + timed.group(2);
        } else if (run.matches()) {
          line = indent + "from " + run.group(1) + " import *";
        } else if (NOT_PYTHON.matcher(code).matches()) {
          skipsOn = line.endsWith("\\");
          line = indent + (indent.isEmpty() ? "# " : "pass  # ") + code;
        }
      }
      statements.read(line);
      python.append(line).append('\n');
    }
    return python.toString();
  }

  private void readObject(JsonReader json) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "cells" -> readCells(json);
        case "metadata" -> readMetadata(json);
        default -> json.skipValue();
      }
    }
    json.endObject();
  }

  private void readMetadata(JsonReader json) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      String key = json.nextName();
      if (key.equals("kernelspec") && json.peek() == JsonToken.BEGIN_OBJECT) {
        readMetadata(json);
      } else if (key.equals("language") && json.peek() == JsonToken.STRING) {
        isPython = json.nextString().matches("(?i)python.*");
      } else {
        json.skipValue();
      }
    }
    json.endObject();
  }

  private void readCells(JsonReader json) throws IOException {
    json.beginArray();
    while (json.hasNext()) {
      String type = "";
      String source = "";
      json.beginObject();
      while (json.hasNext()) {
        switch (json.nextName()) {
          case "cell_type" -> type = json.nextString();
          case "source" -> source = text(json);
          default -> json.skipValue();
        }
      }
      json.endObject();
      if (type.equals("code")) {
        cells.add(source);
      }
    }
    json.endArray();
  }

  /** A text is one string, or a list of its lines. */
  private static String text(JsonReader json) throws IOException {
    if (json.peek() == JsonToken.STRING) {
      return json.nextString();
    }
    StringBuilder text = new StringBuilder();
    json.beginArray();
    while (json.hasNext()) {
      text.append(json.nextString());
    }
    json.endArray();
    return text.toString();
  }

  /** Follows strings and brackets, within which a line may well begin with % or !=. */
  private static final class Statements {
    private String quote = "";
    private int depth;
    private boolean goesOn;

    boolean isAtStart() {
      return quote.isEmpty() && depth <= 0 && !goesOn;
    }

    void read(String line) {
      goesOn = false;
      for (int at = 0; at < line.length() && (line.charAt(at) != '#' || !quote.isEmpty()); at++) {
        char next = line.charAt(at);
        if (next == '\\') {
          goesOn = ++at == line.length();
        } else if (!quote.isEmpty()) {
          if (line.startsWith(quote, at)) {
            at += quote.length() - 1;
            quote = "";
          }
        } else if (next == '"' || next == '\'') {
          String triple = String.valueOf(next).repeat(3);
          quote = line.startsWith(triple, at) ? triple : String.valueOf(next);
          at += quote.length() - 1;
        } else {
          depth += "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
        }
      }
    }
  }
}
