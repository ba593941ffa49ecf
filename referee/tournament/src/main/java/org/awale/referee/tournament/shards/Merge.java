package org.awale.referee.tournament.shards;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.EntryMatcher;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.ResultsPrivacy;
import org.awale.referee.tournament.plan.Resumption;
import org.awale.referee.tournament.results.EntryNames;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/**
 * Copies the games and rulings of shards into one folder, which then is that of an ordinary run. A
 * folder that has games already is resumed, so a merge can be repeated, and a kill at any instant
 * does no harm.
 *
 * @param replace the names of the entries whose games in the folder give way to those of the shards
 */
public record Merge(
    List<Path> folders,
    Path out,
    List<String> replace,
    Phases phases,
    Exports exports,
    Notices notices) {
  /** The merged tournament, and the games that it still lacks. */
  public record Merged(Standings standings, MissingGames missing) {}

  public Merged call() {
    Shards shards = new Shards(folders, phases, notices);
    Contest whole = shards.whole();
    List<String> replaced =
        replace.stream().map(name -> EntryNames.require(whole, "--replace", name)).toList();
    ResultsPrivacy privacy = ResultsPrivacy.of(out);
    try (FolderLock lock = FolderLock.take(out)) {
      privacy.protect(whole, notices);
      FactRenumbering renumbering =
          TournamentReader.read(out, reader -> resumed(reader, whole, replaced))
              .orElseGet(
                  () ->
                      new FactRenumbering(
                          whole, whole, EntryMatcher.ofFolder(whole, whole, phases)));
      Contest contest = renumbering.target().withRulings(renumbering.rulings());
      contest
          .sharedName()
          .ifPresent(
              name -> {
                throw new InputException(
                    "the folders' rulings give two entries the name "
                        + Text.quoted(name)
                        + ". Rename one with `awale amend`, and merge again.");
              });
      MergedGames games;
      try (TournamentWriter writer =
          TournamentWriter.open(lock, contest, Set.of(), /* shared= */ true, notices::say)) {
        Set<String> known = Set.copyOf(whole.manifest().ids());
        // A running shard may have gained an entry since it was checked, which copying then
        // refuses.
        phases.beforeMerge(
            shards.folders().iterator().next(),
            id -> known.contains(id) ? renumbering.id(id) : id,
            out,
            writer);
        shards.tournamentFile().ifPresent(writer::noteFile);
        copyNotes(shards.folders(), contest, writer);
        games = new MergedGames(out, contest, writer, notices);
        shards.folders().forEach(folder -> games.copy(shards, folder, renumbering));
        if (games.scheduler().gamesLeft().findAny().isEmpty()) {
          writer.flush();
          // A merge has every core, and a signal simply ends it.
          phases.afterPlay(
              out, writer, Runtime.getRuntime().availableProcessors(), notices, Cancellation.NONE);
        }
      }
      return new Merged(
          exports.write(out),
          new MissingGames(
              games.scheduler(),
              renumbering,
              // The shards of an SPRT may have shared its rounds in any way.

              contest.manifest().sprt() == null ? shards.splitInto() : 1));
    }
  }

  private void copyNotes(Set<Path> shards, Contest contest, TournamentWriter writer) {
    List<RunConfinement> runs = new ArrayList<>();
    Map<String, List<String>> builds = new HashMap<>();
    for (Path shard : shards) {
      try (TournamentReader reader = TournamentReader.open(shard)) {
        runs.addAll(reader.runNotes().confinement());
        Contest part = reader.contest();
        Map<String, String> ids = EntryMatcher.ofFolder(contest, part, phases);
        reader.runNotes().builds(part).forEach((id, notes) -> builds.put(ids.get(id), notes));
      }
    }
    builds.keySet().retainAll(new HashSet<>(contest.manifest().ids()));
    writer.noteRuns(runs, builds);
  }

  private FactRenumbering resumed(TournamentReader reader, Contest whole, List<String> replaced) {
    try {
      Contest stored = reader.contest();
      Map<String, String> ids = EntryMatcher.ofFolder(stored, whole, phases);
      Manifest wanted = FactRenumbering.withIds(whole.manifest(), ids);
      Contest merged =
          new Resumption(
                  stored,
                  wanted,
                  stillToReplace(stored, wanted, replaced.stream().map(ids::get).toList()))
              .merged(Resumption.lastRoundUsed(reader, stored));
      new ManifestDiff(merged.manifest(), wanted, merged)
          .opening()
          .ifPresent(
              difference -> {
                throw new InputException(difference + ". Choose another folder with --out.");
              });
      return new FactRenumbering(whole, merged, ids);
    } catch (InputException e) {
      throw e.at("cannot merge into " + out);
    }
  }

  /**
   * A merge that is repeated must not make yet another version, which the rulings would not be
   * about.
   */
  private Set<String> stillToReplace(Contest stored, Manifest wanted, List<String> ids) {
    Set<String> left = new HashSet<>(ids);
    for (StoredEntry entry : wanted.entries()) {
      if (left.contains(entry.id()) && stored.manifest().ids().contains(entry.id())) {
        Version has = stored.entry(entry.id()).current();
        if (has.number() >= Math.max(2, entry.current().number())
            && has.fingerprint().equals(entry.current().fingerprint())) {
          left.remove(entry.id());
          notices.say(
              out
                  + " has the new version of "
                  + Text.quoted(stored.name(entry.id()))
                  + " already.");
        }
      }
    }
    return left;
  }
}
