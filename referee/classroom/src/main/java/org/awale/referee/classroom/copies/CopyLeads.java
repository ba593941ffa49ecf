package org.awale.referee.classroom.copies;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.export.Export;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentReader;

/** Writes {@code copies.txt}: the submissions that a teacher may want to read side by side. */
public final class CopyLeads implements Export {
  private static final String FILE_NAME = "copies.txt";

  private final Path folder;
  private final Contest contest;
  private final List<String> students;
  private final Map<String, SourceSummary> sources = new HashMap<>();

  public CopyLeads(Path folder, Contest contest, TournamentReader reader) {
    this.folder = folder;
    this.contest = contest;
    this.students =
        contest.activeEntries().stream()
            .filter(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)
            .map(StoredEntry::id)
            .toList();
    reader.attached(SourceSummary.STORED).stream()
        .filter(each -> students.contains(each.entry()))
        .filter(each -> each.version() == contest.entry(each.entry()).current().number())
        .forEach(each -> sources.put(each.entry(), each));
  }

  @Override
  public void add(RuledGame game) {
    // Moves cannot tell a copy from one method written twice.
  }

  @Override
  public void finish(Standings standings) throws IOException {
    boolean isClass =
        contest.manifest().entries().stream()
            .anyMatch(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION);
    if (isClass && contest.manifest().shard().isWhole()) {
      ExportFile.write(
          folder.resolve(FILE_NAME),
          Text.printable(contest.manifest().name())
              + ": leads on copies\n\n"
              + "These are leads, not verdicts: read the sources before you conclude anything.\n"
              + "This file names students, so it is for the teacher alone.\n"
              + ("\nThe same code, apart from comments and white space\n\n" + sameCode())
              + tools());
    }
  }

  private String sameCode() {
    Map<String, List<String>> byCode = new LinkedHashMap<>();
    for (String id : students) {
      SourceSummary source = sources.get(id);
      if (source != null && !source.untouched() && !source.codeHash().isEmpty()) {
        byCode
            .computeIfAbsent(source.codeHash(), hash -> new ArrayList<>())
            .add(Text.printable(contest.name(id)));
      }
    }
    String groups =
        byCode.values().stream()
            .filter(names -> names.size() > 1)
            .map(names -> "  " + String.join(", ", names) + "\n")
            .collect(Collectors.joining());
    int unread = students.size() - sources.size();
    if (unread > 0) {
      return groups
          + ("  The sources of " + Text.count(unread, "submission") + " have not been compared.\n")
          + "  `awale run FILE --out DIR` on this folder does that, and plays no game again.\n";
    }
    return groups.isEmpty() ? "  None. Untouched starters are left out.\n" : groups;
  }

  private String tools() {
    String commands =
        SourceFolder.languagesIn(folder).stream()
            .map(language -> "\n" + language.commands().indent(4))
            .collect(Collectors.joining());
    return commands.isEmpty()
        ? ""
        : "\nCopies in disguise\n\n"
            + "  JPlag and MOSS also find code that was renamed or reordered. Run either in this folder.\n"
            + "  JPlag stays on your machine. MOSS sends the sources, and the names of their folders, to Stanford.\n"
            + commands;
  }
}
