package org.awale.referee.app;

import org.awale.referee.app.report.HtmlReport;
import org.awale.referee.classroom.copies.CopyLeads;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.run.ClassPhases;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.settings.SettingsReader;

/** Plugs the classroom and the pages into every tournament that a command runs. */
public final class Wiring {
  public static final SettingsReader SETTINGS =
      new SettingsReader(new ClassSettings(), LeagueFile.REFUSED_ELSEWHERE);
  public static final Phases PHASES = new ClassPhases();

  public static final Exports EXPORTS =
      new Exports(
          (folder, contest, reader) ->
              new HtmlReport(
                  folder.resolve("report.html"), contest, reader.runNotes().confinement()),
          CopyLeads::new,
          Feedback::new);

  private Wiring() {}
}
