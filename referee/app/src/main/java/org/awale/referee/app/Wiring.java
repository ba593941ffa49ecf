package org.awale.referee.app;

import org.awale.referee.app.mail.SmtpPost;
import org.awale.referee.app.report.HtmlReport;
import org.awale.referee.classroom.copies.CopyLeads;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.league.League;
import org.awale.referee.league.finals.FinalPhases;
import org.awale.referee.league.finals.FinalSettings;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.settings.SettingsReader;

/** Plugs the classroom and the pages into every tournament that a command runs. */
public final class Wiring {
  public static final SettingsReader SETTINGS = FinalSettings.READER;
  public static final Phases PHASES = new FinalPhases();

  public static final Exports EXPORTS =
      new Exports(
          (folder, contest, reader) ->
              new HtmlReport(
                  folder.resolve("report.html"), contest, reader.runNotes().confinement()),
          CopyLeads::new,
          Feedback::new);

  public static final League.Parts LEAGUE = new League.Parts(EXPORTS, SmtpPost::new);

  private Wiring() {}
}
