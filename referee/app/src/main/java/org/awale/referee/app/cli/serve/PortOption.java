package org.awale.referee.app.cli.serve;

import java.util.concurrent.CountDownLatch;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.text.Text;
import picocli.CommandLine.Option;

/** What {@code serve} and {@code play} share: a port, and serving on it until Ctrl-C. */
public final class PortOption {
  @Option(
      names = "--port",
      paramLabel = "[HOST:]PORT",
      description =
          "Where to listen (default: a free port). Without a HOST, such as 0.0.0.0, only this machine can connect.")
  String address = "0";

  public static int serveUntilInterrupted(String url) throws InterruptedException {
    System.out.println(url);
    Output.say("Open that address in a browser. Ctrl-C stops the server.");
    new CountDownLatch(1).await();
    return ExitStatus.INTERRUPTED;
  }

  public static void warn(String sentence) {
    Output.complain(Text.printable(sentence));
  }
}
