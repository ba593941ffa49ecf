package org.awale.referee.submission.archive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;

/** Notes the files and folders that do not play, each with its reason. */
public final class LeftOut {
  static final String CLUTTER = "is clutter from an editor, a tool or the system";
  public static final String TOOLS = "holds installed packages or a tool's cache";
  public static final String LINK = "is a link, and links are not followed";
  public static final String DOCUMENT = "is a document";
  public static final String STARTER = "is an untouched starter, and gave way";

  private static final int MOST_SENTENCES = 20;

  private final Map<String, String> reasons = new LinkedHashMap<>();

  /** Takes a reason that goes on from the path, as in "is a link". The first one given stands. */
  public void add(String path, String reason) {
    reasons.putIfAbsent(Text.printable(Text.shortened(path, 120)), reason);
  }

  public boolean hasToolFolders() {
    return reasons.containsValue(TOOLS);
  }

  /** Returns the sentences. If there are too many, those about clutter and documents go first. */
  public List<String> sentences() {
    List<String> sentences =
        reasons.entrySet().stream()
            .sorted(Comparator.comparing(note -> isRoutine(note.getValue())))
            .limit(MOST_SENTENCES)
            .map(note -> Text.printable(note.getKey() + " " + note.getValue() + "."))
            .collect(Collectors.toCollection(ArrayList::new));
    if (reasons.size() > MOST_SENTENCES) {
      sentences.add("Files and folders not named here: " + (reasons.size() - MOST_SENTENCES) + ".");
    }
    return List.copyOf(sentences);
  }

  private static boolean isRoutine(String reason) {
    return reason.equals(CLUTTER) || reason.equals(DOCUMENT);
  }
}
