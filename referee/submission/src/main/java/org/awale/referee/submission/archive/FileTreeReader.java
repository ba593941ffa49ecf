package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.jspecify.annotations.Nullable;

/** Reads the files of an upload or of one archive, within a quota and without the clutter. */
public final class FileTreeReader implements Upload.Visitor {
  public static final int MAX_MIB = 64;
  public static final int MAX_FILES = 2_000;

  private static final int MOST_READINGS = 5;
  private static final Pattern TEXT =
      Pattern.compile("(?i).*(\\.(py|java|c|h|cc|cpp|cxx|hh|hpp|hxx|sh|json)|makefile)");

  private final SortedMap<String, Content> files = new TreeMap<>();
  private final Quota quota = new Quota(MAX_MIB, MAX_FILES);
  private final Map<String, String> leftOut = new LinkedHashMap<>();
  private final ToolFolders skipped;
  private final ToolFolders noticed = new ToolFolders();
  private @Nullable InputException refusal;

  private FileTreeReader(ToolFolders skipped) {
    this.skipped = skipped;
  }

  /** Reads an upload, and opens no archive. It passes on each path left out, with the reason. */
  public static FileTree read(
      Upload upload, ToolFolders.Fate tools, BiConsumer<String, String> leftOut) {
    return settled(tools, reader -> reader.visit(upload)).tree(leftOut);
  }

  /** Reads one archive, and opens none within it. */
  public static FileTree read(
      ArchiveReader archives,
      String name,
      Content content,
      ToolFolders.Fate tools,
      BiConsumer<String, String> leftOut) {
    Runnable resetLimits = archives.mark();
    return settled(
            tools,
            reader -> {
              resetLimits.run();
              try {
                archives.read(name, content, reader);
              } finally {
                if (reader.refusal != null) {
                  reader.refusal = reader.refusal.at(Text.quoted(name));
                }
              }
            })
        .tree(leftOut);
  }

  /** Returns which of an upload's paths are left out as clutter or as a tool's. */
  static Predicate<String> skippedIn(Upload upload) {
    return settled(ToolFolders.Fate.LEFT_OUT, reader -> reader.visit(upload))::skips;
  }

  /**
   * The file that gives a tool's folder away may come last, so the reading starts again once it is
   * seen. A student's own command or build may need such a folder, and keeps it if there is room.
   */
  private static FileTreeReader settled(ToolFolders.Fate tools, Consumer<FileTreeReader> source) {
    ToolFolders known = new ToolFolders();
    for (int reading = 1; ; reading++) {
      FileTreeReader reader = new FileTreeReader(known);
      try {
        source.accept(reader);
      } catch (InputException e) {
        reader.refusal = Objects.requireNonNullElse(reader.refusal, e);
      }
      if (tools == ToolFolders.Fate.KEPT
          || (reader.refusal == null && reader.hasOwnCommand())
          || reading == MOST_READINGS
          || !known.addAll(reader.noticed)) {
        return reader;
      }
    }
  }

  private boolean hasOwnCommand() {
    return files.keySet().stream()
        .filter(path -> noticed.toolsStartOf(path).isEmpty())
        .anyMatch(path -> FileKinds.isEngineJson(path) || FileKinds.isMakefile(path));
  }

  private void visit(Upload upload) {
    try {
      upload.forEachFile(this);
    } catch (IOException e) {
      throw new MachineFailure(
          "cannot read the submission " + upload.place() + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  private FileTree tree(BiConsumer<String, String> notes) {
    FileTree tree = new FileTree(files);
    leftOut.forEach((path, reason) -> notes.accept(skipped.widest(path, tree), reason));
    if (refusal != null) {
      throw refusal;
    }
    return tree.withoutClashes();
  }

  @Override
  public void file(String name, InputStream in) throws IOException {
    if (skips(name) || refusal != null) {
      return;
    }
    try {
      String path = TreePaths.safe(name);
      if (!path.isEmpty()) {
        add(path, in);
      }
    } catch (InputException e) {
      // The names that follow may show that this file is a tool's.
      refusal = e;
    }
  }

  @Override
  public void leaveOut(String name, String reason) {
    if (!skips(name)) {
      leftOut.putIfAbsent(name.replaceFirst("^\\./", ""), reason);
    }
  }

  @Override
  public boolean skips(String name) {
    String path = name.replace('\\', '/').replaceFirst("^\\./", "");
    Optional<String> tools = skipped.toolsStartOf(path);
    tools.ifPresent(start -> leftOut.putIfAbsent(start, LeftOut.TOOLS));
    Optional<String> clutter = tools.isPresent() ? Optional.empty() : FileKinds.clutterIn(path);
    clutter.ifPresent(start -> leftOut.putIfAbsent(start, LeftOut.CLUTTER));
    if (tools.isPresent() || clutter.isPresent()) {
      return true;
    }
    noticed.notice(path);
    return false;
  }

  private void add(String path, InputStream in) throws IOException {
    Content content = new Content(quota.read(in));
    boolean isText =
        TEXT.matcher(path).matches() || (content.startsWith("#!") && !content.contains("\0"));
    files.put(path, isText ? content.asUnixSavesIt() : content);
  }
}
