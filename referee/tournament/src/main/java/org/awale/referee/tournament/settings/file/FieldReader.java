package org.awale.referee.tournament.settings.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.run.SubmissionSource;
import org.awale.referee.classroom.settings.ClassReader;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.Isolation;
import org.awale.referee.tournament.settings.Seeding;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Reads who plays: the {@code engines}, then the {@code submissions}, and who is chosen among them.
 *
 * @param base the folder from which relative paths start
 */
public record FieldReader(JsonValue file, Path base, EntryDefaults defaults) {
  Field field(Format format) {
    List<EntryConfig> entries = entries();
    return new Field(
        entries,
        file.get("candidates").map(value -> candidates(value, format)).orElse(null),
        isolation(Isolation.DEFAULT));
  }

  Optional<Seeding> seeding() {
    return file.get("seeding")
        .map(
            value ->
                new Seeding(
                    value.withKeys(List.of("from", "top")).require("from").path(base),
                    value
                        .get("top")
                        .map(top -> top.wholeNumber(2, TournamentConfig.MOST_ENTRIES))
                        .orElse(TournamentConfig.MOST_ENTRIES),
                    other -> TournamentFile.read(other, this::fieldOfOtherFile)));
  }

  /** The other file gives the entries, and the confinement unless this one has its own. */
  private Seeding.Entered fieldOfOtherFile(JsonValue json, Path otherBase) {
    FieldReader other = new FieldReader(json, otherBase, defaults);
    Isolation isolation = isolation(other.isolation(Isolation.DEFAULT));
    return new Seeding.Entered(
        new Field(other.entries(), null, isolation),
        other
            .seeding()
            .map(
                seeding ->
                    new Seeding(
                        seeding.from(),
                        seeding.top(),
                        // The nearest file that says how to confine the entries decides.
                        file -> confinedAsHere(seeding.ofFile().apply(file))))
            .orElse(null));
  }

  private Seeding.Entered confinedAsHere(Seeding.Entered entered) {
    return new Seeding.Entered(
        new Field(entered.field().entries(), null, isolation(entered.field().isolation())),
        entered.seeding());
  }

  private static List<String> candidates(JsonValue list, Format format) {
    if (!format.isGauntlet()) {
      throw list.refusal(
          "only a gauntlet has candidates. Add \"format\": \"gauntlet\", or remove them.");
    }
    if (list.items().isEmpty()) {
      throw list.refusal("name at least one entry.");
    }
    return list.items().stream().map(item -> item.text(StoredEntry::checkedName)).toList();
  }

  private List<EntryConfig> entries() {
    if (Stream.of("engines", "submissions", "seeding").allMatch(key -> file.get(key).isEmpty())) {
      throw file.refusal("nobody is entered. Add \"engines\", \"submissions\" or both.");
    }
    List<EntryConfig> entries =
        new ArrayList<>(
            file.get("engines").map(new EntryReader(base, defaults)::readAll).orElse(List.of()));
    addSubmissions(entries);
    return List.copyOf(entries);
  }

  private Isolation isolation(Isolation usual) {
    return new Isolation(
            file.get("sandbox").map(value -> value.text(SandboxMode::parse)).orElse(usual.mode()),
            file.get("limits").map(FieldReader::limits).orElse(usual.limits()),
            usual.hidden())
        .hiding(List.of(base))
        .hiding(
            Stream.of("submissions", "roster")
                .flatMap(key -> file.get(key).stream())
                .map(value -> value.path(base))
                .map(
                    path -> Files.isRegularFile(path) ? path.resolveSibling(".").normalize() : path)
                .toList())
        .hiding(
            file.get("hide").map(JsonValue::items).orElse(List.of()).stream()
                .map(this::toHide)
                .toList());
  }

  /** A path with a slip in it would hide nothing, and nobody would notice. */
  private Path toHide(JsonValue value) {
    Path path = value.path(base);
    if (!Files.exists(path)) {
      throw value.refusal("there is no " + path + ". Correct the path, or remove it.");
    }
    if (Confinement.isNeededByAll(path)) {
      throw value.refusal("programs cannot start without " + path + ". Name what lies in it.");
    }
    return path;
  }

  private void addSubmissions(List<EntryConfig> entries) {
    Set<String> taken = entries.stream().map(EntryConfig::name).collect(Collectors.toSet());
    List<SubmissionSource> sources = new ClassReader(file, base).sources(taken);
    Optional<JsonValue> key = file.get("submissions");
    if (key.isPresent() && sources.isEmpty() && entries.size() < 2) {
      throw key.get()
          .refusal(
              key.get().path(base)
                  + " has no folder, zip, jar or source file in it. Put each student's work there.");
    }
    for (SubmissionSource source : sources) {
      EntryConfig entry = defaults.entry(source.submission().name(), source);
      if (taken.contains(entry.id())) {
        throw file.refusal(
            "the submission of "
                + Text.quoted(entry.name())
                + " has the id "
                + Text.quoted(entry.id())
                + ", which is a name in \"engines\". Rename one of them.");
      }
      entries.add(entry);
    }
  }

  public static Limits limits(JsonValue json) {
    json.withKeys(List.of("memory", "processes"));
    int memory = limit(json, "memory", Limits.DEFAULT.memoryMib());
    int processes = limit(json, "processes", Limits.DEFAULT.processes());
    return json.placed(() -> new Limits(memory, processes));
  }

  private static int limit(JsonValue json, String key, int usual) {
    return json.get(key).map(value -> value.wholeNumber(1, Integer.MAX_VALUE)).orElse(usual);
  }
}
