package org.awale.referee.app.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code slurm} passes on to {@code sbatch}. */
final class SbatchOptions {
  /** Without spaces, quotes or a {@code #}, an option cannot leave its line of a script. */
  private static final Pattern ONE_OPTION =
      Pattern.compile("--[a-z][a-z-]*(=[\\w.,:/@%+=&|*\\[\\]()-]+)?");

  /** sbatch takes any abbreviation that fits only one option. */
  private static final Pattern ARRAY = Pattern.compile("--ar(?:r|ra|ray)?(?:=|$)(.*)");

  @Option(names = "--partition", paramLabel = "NAME", description = "Slurm's partition.")
  private @Nullable String partition;

  @Option(names = "--account", paramLabel = "NAME", description = "The account to charge.")
  private @Nullable String account;

  @Option(
      names = "--time",
      paramLabel = "LIMIT",
      description = "The time limit of each task, such as 90 (minutes) or 2:00:00.")
  private @Nullable String time;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description = "Another long option for sbatch, as in --sbatch=--mem=4G. May be repeated.")
  private List<String> others = new ArrayList<>();

  /** Returns the value of a passed {@code --array}, which is not for the merge. The last counts. */
  Optional<String> array() {
    return others.stream()
        .map(ARRAY::matcher)
        .filter(Matcher::matches)
        .map(option -> option.group(1))
        .reduce((earlier, later) -> later);
  }

  /** Returns the options for every job. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    add(words, "--partition=", partition);
    add(words, "--account=", account);
    add(words, "--time=", time);
    others.stream()
        .filter(ARRAY.asMatchPredicate().negate())
        .forEach(option -> add(words, "", option));
    return words;
  }

  private static void add(List<String> words, String flag, @Nullable String value) {
    if (value == null) {
      return;
    }
    if (!ONE_OPTION.matcher(flag + value).matches()) {
      throw new InputException(
          Text.quoted(flag + value)
              + " cannot be passed to sbatch. Write --NAME=VALUE, without spaces or quotes.");
    }
    words.add(flag + value);
  }
}
