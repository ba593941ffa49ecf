package org.awale.referee.tournament.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.PooledRules;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.results.Reports;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.Seeding;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/** Chooses a tournament's field, and its order, by the standings of another run. */
public final class SeededField {
  private static final int LONGEST_CHAIN = 16;

  private final Seeding seeding;
  private final Notices notices;

  private final Contest source;
  private final Phases phases;

  private final Qualification qualification;
  private final Field offered;

  /** How each entry of the other run is entered now, by its id there. */
  private final Map<String, EntryConfig> configs = new HashMap<>();

  /** Takes how many seeded files have led here. */
  private SeededField(Field own, Seeding seeding, Phases phases, Notices notices, int depth) {
    this.seeding = seeding;
    this.phases = phases;
    this.notices = notices;
    Standings standings;
    Comparator<Standing> orderOfEquals;
    Optional<Path> itsFile;
    try (TournamentReader reader = TournamentReader.open(seeding.from())) {
      standings = Reports.standings(reader);
      orderOfEquals = phases.orderOfEquals(reader);
      itsFile = reader.tournamentFile();
    }
    source = standings.contest();
    if (!source.manifest().shard().isWhole()) {
      throw new InputException(
          seeding.from()
              + " holds only shard "
              + source.manifest().shard()
              + ". Merge the shards, and name the merged folder.");
    }
    boolean listsEntries = !own.entries().isEmpty();
    offered = listsEntries ? own : fieldOf(itsFile, depth);
    Contest described =
        Contest.of(
            source
                .manifest()
                .withEntries(
                    offered.entries().stream().map(entry -> entry.describe(false)).toList()));
    Map<String, String> ids = EntryMatcher.ofFile(source, described, phases);
    offered.entries().forEach(entry -> configs.put(ids.get(entry.id()), entry));
    // Rungs that measured submissions take no place in their final, unless its file lists them.
    boolean hadSubmissions =
        source.manifest().entries().stream()
            .anyMatch(entry -> entry.kind() == StoredEntry.Kind.SUBMISSION);
    qualification =
        new Qualification(
            seeding,
            standings,
            orderOfEquals,
            rung -> listsEntries ? configs.containsKey(rung.id()) : !hadSubmissions);
  }

  /** Returns the tournament with its seeded field. A field that has been stored stays as it is. */
  public static TournamentConfig apply(
      TournamentConfig tournament, Optional<Contest> stored, Phases phases, Notices notices) {
    Seeding seeding = tournament.seeding();
    if (seeding == null) {
      return tournament;
    }
    try {
      SeededField seeded = new SeededField(tournament.field(), seeding, phases, notices, 0);
      PooledRules pooled =
          new PooledRules(
              "Give this file \"rules\": \""
                  + seeded.source.manifest().rules()
                  + "\", or list its entries without \"seeding\".");
      pooled.add(seeded.source.manifest().rules(), seeding.from().toString());
      pooled.add(tournament.conditions().rules(), "this tournament");
      List<EntryConfig> entries =
          stored
              .map(contest -> seeded.resumed(contest, tournament.format()))
              .orElseGet(seeded::fresh);
      return tournament.withField(seeded.field(entries, tournament.field().candidates()));
    } catch (InputException e) {
      throw e.at("seeding");
    }
  }

  /**
   * A candidate may be given by its name in the file, which a ruling in the other run has changed.
   */
  private Field field(List<EntryConfig> entries, @Nullable List<String> candidates) {
    Map<String, String> seededNames = new HashMap<>();
    for (EntryConfig listed : offered.entries()) {
      entries.stream()
          .filter(entry -> entry.equals(listed.named(entry.name())))
          .findFirst()
          .ifPresent(entry -> seededNames.put(listed.name(), entry.name()));
    }
    entries.forEach(entry -> seededNames.put(entry.name(), entry.name()));
    return new Field(
        entries,
        candidates == null
            ? null
            : candidates.stream().map(name -> seededNames.getOrDefault(name, name)).toList(),
        offered.isolation().hiding(List.of(seeding.from())));
  }

  private Field fieldOf(Optional<Path> itsFile, int depth) {
    Seeding.Entered entered =
        itsFile
            .filter(file -> Files.isRegularFile(file) && depth < LONGEST_CHAIN)
            .map(seeding.ofFile())
            .orElseThrow(
                () ->
                    new InputException(
                        "the file that "
                            + seeding.from()
                            + " was played from cannot be found from there."
                            + " Run that file into it once more, which plays no game twice, or give this file the \"engines\" or \"submissions\"."));
    Seeding earlier = entered.seeding();
    if (earlier == null) {
      return entered.field();
    }
    SeededField itsField =
        new SeededField(entered.field(), earlier, phases, sentence -> {}, depth + 1);
    return itsField.field(itsField.resumed(source, Formats.of(source.manifest())), null);
  }

  private List<EntryConfig> fresh() {
    List<Standing> top = qualification.qualified();
    List<EntryConfig> entries = top.stream().map(row -> config(row.id(), row.name())).toList();
    notices.say(
        "Seeded from "
            + seeding.from()
            + ": "
            + IntStream.range(0, top.size())
                .mapToObj(i -> (i + 1) + " " + top.get(i).name())
                .collect(Collectors.joining(", "))
            + ".");
    top.stream()
        .filter(this::hasChanged)
        .forEach(
            row ->
                notices.warn(
                    Text.quoted(row.name())
                        + " is not the version that played in "
                        + seeding.from()
                        + "."));
    return entries;
  }

  private List<EntryConfig> resumed(Contest stored, Format format) {
    Map<String, String> idsThere =
        EntryMatcher.ofFile(
            source,
            Contest.of(
                stored
                    .manifest()
                    .withEntries(
                        stored.manifest().entries().stream()
                            .map(entry -> entry.withId(idWhenEntered(entry)))
                            .toList())),
            phases);
    List<String> field = new ArrayList<>();
    List<EntryConfig> entries = new ArrayList<>();
    for (StoredEntry entry : stored.manifest().entries()) {
      String id = Objects.requireNonNull(idsThere.get(idWhenEntered(entry)));
      field.add(id);
      if (!stored.isWithdrawn(entry.id()) || configs.containsKey(id)) {
        entries.add(config(id, entry.enteredAs(), "this tournament's own results"));
      }
    }
    boolean grows = !format.isBracket() && field.size() < qualification.places();
    for (Standing row : grows ? qualification.qualified() : List.<Standing>of()) {
      if (field.size() < seeding.top() && !field.contains(row.id())) {
        field.add(row.id());
        entries.add(config(row.id(), row.name()));
      }
    }
    if (!qualification.gives(field)) {
      notices.warn(
          "the standings in "
              + seeding.from()
              + " would now give another field or order. The stored one stays; to seed again, use another --out.");
    }
    return entries;
  }

  private static String idWhenEntered(StoredEntry entry) {
    return entry.hasOwnId() ? entry.id() : entry.enteredAs();
  }

  private EntryConfig config(String id, String name) {
    return config(id, name, seeding.from().toString());
  }

  private EntryConfig config(String id, String name, String whereToWithdraw) {
    EntryConfig config = configs.get(id);
    if (config == null) {
      throw new InputException(
          Text.quoted(name)
              + " has a place, but is not among the \"engines\" or \"submissions\". Enter it, or withdraw it from "
              + whereToWithdraw
              + " with `awale amend`.");
    }
    return config.named(name);
  }

  /** A final may well have another time control, so only the engine itself is compared. */
  private boolean hasChanged(Standing row) {
    return !config(row.id(), row.name()).describe(false).current().hasEngineOf(row.version());
  }
}
