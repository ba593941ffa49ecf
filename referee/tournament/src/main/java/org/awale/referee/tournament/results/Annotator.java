package org.awale.referee.tournament.results;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.ogn.OgnFiles;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.ogn.OgnWriter;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.review.Annotation;
import org.awale.referee.arbiter.review.BadMove;
import org.awale.referee.arbiter.review.Judge;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.OutputFiles;
import org.jspecify.annotations.Nullable;

/** Copies the games of an OGN file, with their bad moves marked and each side's accuracy. */
public final class Annotator {
  private final int nodes;
  private final Consumer<String> summaries;
  private @Nullable Judge judge;

  /** Takes the search for each position, and where a line on each side of each game goes. */
  public Annotator(int nodes, Consumer<String> summaries) {
    this.nodes = nodes;
    this.summaries = summaries;
  }

  public void annotate(Path file, Path out) {
    OutputFiles.requireHarmless("--out", out, List.of(file));
    // A bad game is refused before the searches of those before it are spent.
    OgnFiles.forEachGame(file, Annotator::replay);
    try (Reaper reaper = new Reaper();
        Watchdog watchdog = Watchdog.start();
        ExportFile export = new ExportFile(out)) {
      OgnFiles.forEachGame(
          file,
          (record, number) -> {
            Game game = replay(record, number);
            try {
              Annotation annotation =
                  Annotation.of(game, judgeFor(game.rules(), reaper, watchdog), nodes);
              write(record, game, annotation, number, export.writer());
            } catch (IOException e) {
              throw OutputFiles.failure(out, e);
            } catch (EngineFailure e) {
              throw new RunFailure(
                  "the built-in engine failed in game " + number + ". " + e.getMessage(), e);
            }
          });
      closeJudge();
      export.publish();
    } catch (IOException e) {
      throw OutputFiles.failure(out, e);
    }
  }

  /** Only one engine runs at a time, however many different rules a file has. */
  private Judge judgeFor(Rules rules, Reaper reaper, Watchdog watchdog) {
    if (judge == null || !judge.rules().equals(rules)) {
      closeJudge();
      judge = new Judge(rules, Path.of("").toAbsolutePath(), reaper, watchdog);
    }
    return judge;
  }

  private void closeJudge() {
    if (judge != null) {
      judge.close();
      judge = null;
    }
  }

  private static Game replay(OgnGame record, long number) {
    try {
      return record.replay();
    } catch (InputException e) {
      throw e.at(record.place(number));
    }
  }

  private void write(OgnGame record, Game game, Annotation annotation, long number, Writer out)
      throws IOException {
    Map<String, String> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    tags.putAll(record.tags());
    // The writer gives the result that the rules give, and a game may have been resigned.
    record
        .tag("Result")
        .filter(result -> !game.isOver() && !result.equals("*"))
        .ifPresent(result -> tags.put("RecordedResult", result));
    for (Side side : Side.values()) {
      Optional<String> accuracy =
          Optional.ofNullable(annotation.accuracies().get(side)).map(Figures::percent);
      accuracy.ifPresent(text -> tags.put(side.title() + "Accuracy", text));
      summaries.accept(
          Text.printable(
              "game "
                  + number
                  + ", "
                  + record.tag(side.title()).orElse(side.title())
                  + ": accuracy "
                  + accuracy.orElse("unknown")
                  + counts(game, annotation, side)));
    }
    OgnWriter.write(out, tags, game, ply -> annotation.comments().getOrDefault(ply, ""));
  }

  private static String counts(Game game, Annotation annotation, Side side) {
    List<Position> positions = game.positions();
    return annotation.badMoves().stream()
        .filter(move -> positions.get(move.ply() - 1).mover() == side)
        .collect(Collectors.groupingBy(BadMove::severity, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> ", " + Text.count(count.getValue(), count.getKey().label()))
        .collect(Collectors.joining());
  }
}
