package org.awale.referee.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.review.MoveAgreement;
import org.awale.referee.review.MoveChoices;
import org.awale.referee.rules.Side;
import org.awale.referee.standings.Standings;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;
import org.awale.referee.tournament.SourceSummary;
import org.awale.referee.tournament.StoredEntry;

/** Writes {@code copies.txt}: the submissions that a teacher may want to read side by side. */
final class CopyLeads implements Export {
  static final String FILE_NAME = "copies.txt";

  private static final int PAIRS_OF_A_GROUP = 6;

  private final Path folder;
  private final Contest contest;
  private final List<String> students;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<String, SourceSummary> sources = new HashMap<>();
  private final MoveChoices choices = new MoveChoices();

  CopyLeads(Path folder, Contest contest, TournamentReader reader) {
    this.folder = folder;
    this.contest = contest;
    this.students =
        contest.activeEntries().stream()
            .filter(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION)
            .map(StoredEntry::id)
            .toList();
    students.forEach(id -> numbers.put(id, numbers.size()));
    reader.reviewStore().sources().stream()
        .filter(each -> numbers.containsKey(each.entry()))
        .filter(each -> each.version() == contest.entry(each.entry()).current().number())
        .forEach(each -> sources.put(each.entry(), each));
  }

  @Override
  public void add(RuledGame game) {
    for (Side side : Side.values()) {
      Integer student = numbers.get(game.key().name(side));
      if (student != null) {
        choices.add(student, game.played(), side);
      }
    }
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
              + ("\nThe same moves in the same positions\n\n" + sameMoves())
              + tools());
    }
  }

  private String sameCode() {
    Map<String, List<String>> byCode = new LinkedHashMap<>();
    for (String id : students) {
      SourceSummary source = sources.get(id);
      if (source != null && !source.untouched() && !source.codeHash().isEmpty()) {
        byCode.computeIfAbsent(source.codeHash(), hash -> new ArrayList<>()).add(name(id));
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

  private String sameMoves() {
    MoveAgreement agreement = new MoveAgreement(choices, students.size());
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "  Pairs that met enough of the same positions to tell: %,d of %,d. Leads among them: %,d.\n",
                agreement.pairsCompared(),
                (long) students.size() * (students.size() - 1) / 2,
                agreement.leads().size()));
    if (agreement.leads().isEmpty()) {
      return text.toString();
    }
    text.append("  In the whole class, two submissions in one position chose the same move ")
        .append(Figures.percent(agreement.usualAgreement()))
        .append(" of the time.\n");
    groups(agreement.leads()).forEach(group -> text.append('\n').append(describe(group)));
    return text.append(
            """

              "Expected" is how often classmates chose this pair's moves in those positions, or, where
              nobody else got there, how often a random move would match.
              Honest engines agree too, if they search to the same depth with the same evaluation and
              break ties alike, and so do starters that were hardly changed. A large group most often
              shares a method from a lecture or a book.
            """)
        .toString();
  }

  /** Joins the pairs that are linked by a student, and keeps their order. */
  private Collection<List<MoveAgreement.Pair>> groups(List<MoveAgreement.Pair> pairs) {
    int[] group = IntStream.range(0, students.size()).toArray();
    for (MoveAgreement.Pair pair : pairs) {
      int from = group[pair.second()];
      int to = group[pair.first()];
      if (from != to) {
        Arrays.setAll(group, student -> group[student] == from ? to : group[student]);
      }
    }
    return pairs.stream()
        .collect(
            Collectors.groupingBy(
                pair -> group[pair.first()], LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private String describe(List<MoveAgreement.Pair> group) {
    List<String> names =
        group.stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .distinct()
            .sorted()
            .map(student -> name(students.get(student)))
            .toList();
    TextTable table = new TextTable(Set.of(0, 1));
    table.add("Submission", "Submission", "Positions", "Same move", "Expected");
    for (MoveAgreement.Pair pair : group.subList(0, Math.min(group.size(), PAIRS_OF_A_GROUP))) {
      table.add(
          name(students.get(pair.first())),
          name(students.get(pair.second())),
          pair.positions(),
          Figures.percent((double) pair.same() / pair.positions()),
          Figures.percent(pair.expected() / pair.positions()));
    }
    int more = group.size() - PAIRS_OF_A_GROUP;
    return ((names.size() > 2
                ? "A group of " + names.size() + ": " + String.join(", ", names) + "\n"
                : "")
            + table
            + (more > 0 ? "and " + Text.count(more, "more pair") : ""))
        .indent(2);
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

  private String name(String id) {
    SourceSummary source = sources.get(id);
    return Text.printable(contest.name(id))
        + (source != null && source.untouched() ? " (untouched starter)" : "");
  }
}
