package org.awale.referee.league.finals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.awale.referee.classroom.run.ClassPhases;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Register;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/** A class's phases, in which a league's final also follows its league. */
public final class FinalPhases extends ClassPhases {
  @Override
  public Optional<Register> registerOf(TournamentConfig tournament) {
    return fieldOf(tournament)
        .map(
            field ->
                field.entries().stream()
                    .filter(FinalField.Entered::plays)
                    .map(FinalField.Entered::idInFinal)
                    .collect(Collectors.toSet()))
        .map(Register::new);
  }

  @Override
  public void beforePlay(RunPlan plan, TournamentWriter writer, Notices notices) {
    super.beforePlay(plan, writer, notices);
    // It is stored last, since it says that all the rest is in line with the league.
    fieldOf(plan.tournament()).ifPresent(field -> writer.attach(FinalField.STORED, List.of(field)));
  }

  @Override
  public void beforeMerge(
      Path firstShard, UnaryOperator<String> ids, Path out, TournamentWriter writer) {
    super.beforeMerge(firstShard, ids, out, writer);
    TournamentReader.read(firstShard, reader -> reader.attached(FinalField.STORED))
        .filter(fields -> !fields.isEmpty())
        .ifPresent(fields -> writer.attach(FinalField.STORED, fields));
  }

  private static Optional<FinalField> fieldOf(TournamentConfig tournament) {
    return tournament.settings().find(FinalSettings.FINAL_OF).map(HandedIn::field);
  }
}
