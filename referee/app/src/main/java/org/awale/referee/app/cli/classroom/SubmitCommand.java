package org.awale.referee.app.cli.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.app.web.league.LeagueClient;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.submission.archive.PackedUpload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code awale submit}. */
@Command(
    name = "submit",
    description =
        "Uploads an engine to a league, and prints its checks. Exits with 0 if it now plays, else 1.")
public final class SubmitCommand implements Callable<Integer> {
  private static final Duration POLL = Duration.ofMillis(300);

  @Parameters(index = "0", paramLabel = "LINK", description = "Your private link, in quotes.")
  private String link;

  @Parameters(
      index = "1",
      paramLabel = "PATH",
      description = "A source file, a folder, an archive or a jar.")
  private Path path;

  @Override
  public Integer call() throws InterruptedException {
    LeagueClient league = LeagueClient.of(link);
    int number = league.upload(read());
    String told = "";
    while (true) {
      LeagueClient.Checked checked = league.version(number);
      if (!checked.report().isEmpty() || checked.version().status().equals("postponed")) {
        System.out.println(
            Text.printableLines((checked.report() + "\n" + checked.outcome()).strip()));
        return checked.version().playing() ? ExitStatus.DONE : ExitStatus.FAILED;
      }
      int ahead = checked.version().queuePlace() - 1;
      String news =
          checked.outcome()
              + (ahead > 0 ? " Ahead of it: " + Text.count(ahead, "upload") + "." : "");
      if (!news.equals(told)) {
        Output.say(news);
        told = news;
      }
      Thread.sleep(POLL.toMillis());
    }
  }

  private PackedUpload read() {
    try {
      return PackedUpload.of(path);
    } catch (IOException e) {
      throw new InputException("cannot read " + path + ": " + TextFiles.reason(e) + ".", e);
    } catch (InputException e) {
      throw e.at(path.toString());
    }
  }
}
