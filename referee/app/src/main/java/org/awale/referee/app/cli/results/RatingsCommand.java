package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.ratings.RatingList;
import org.awale.referee.tournament.ratings.RatingPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale ratings}. */
@Command(
    name = "ratings",
    description = "Fits one rating list to the games of many results folders and OGN files.")
public final class RatingsCommand implements Callable<Integer> {
  private static final Pattern ANCHOR = Pattern.compile("(.+)=\\s*([+-]?[0-9]{1,4}(?:\\.[0-9]+)?)");

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR|FILE",
      description = "A results folder, or an OGN file.")
  private List<Path> sources;

  @Option(
      names = "--anchor",
      paramLabel = "NAME=ELO",
      description = "Hold a player at this rating (default: the mean is 0). May be repeated.")
  private List<String> anchors = new ArrayList<>();

  @Option(names = "--by-name", description = "Rate all builds of one name as one player.")
  private boolean byName;

  @Option(
      names = "--keep-duplicates",
      description = "Also count the pairs that repeat earlier games.")
  private boolean keepDuplicates;

  @Option(names = "--json", description = "Print JSON instead of a table.")
  private boolean json;

  @Override
  public Integer call() {
    Map<String, Double> elos = new LinkedHashMap<>();
    for (String anchor : anchors) {
      Matcher parts = ANCHOR.matcher(anchor);
      if (!parts.matches()) {
        throw new InputException(
            Text.quoted(anchor)
                + " is no anchor. Write NAME=ELO, as in base=2000, with up to four digits before the point.");
      }
      if (elos.put(parts.group(1).strip(), Double.parseDouble(parts.group(2))) != null) {
        throw new InputException(Text.quoted(parts.group(1)) + " is anchored twice.");
      }
    }
    RatingList list = new RatingPool(sources, elos, byName, keepDuplicates, Output::say).fit();
    System.out.print(json ? Json.text(list.rounded()) + "\n" : list.text());
    return ExitStatus.DONE;
  }
}
