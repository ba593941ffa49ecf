package org.awale.referee.classroom.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Gives a graded run the secret of its openings. Each results folder gets a new one, as the
 * feedback of an earlier run must not help in a later one. Shards share theirs through a file,
 * which has a single maker, so that they cannot disagree: {@code slurm}, or else shard 1.
 */
public final class ExamSecret {
  /** Lies beside the shards' folders, and belongs to them alone. */
  private static final String OF_SLURM = ".secret";

  private static final String HEADER = "awale secret 1";

  /** Stands for the secret in a run that began with the built-in openings. */
  private static final String NONE = "none";

  private static final String BEGUN = "begun ";
  private static final Pattern FORM =
      Pattern.compile(HEADER + "\\R(" + NONE + "|[0-9a-f]{16})((?:\\s+" + BEGUN + "\\S+)*+)\\s*");

  private static final Duration LOOKING_INTERVAL = Duration.ofMillis(100);

  private ExamSecret() {}

  /** A secret's file, and the shards that have begun with it. */
  private record Shared(OptionalLong secret, List<Shard> begun) {
    static Shared read(Path file) {
      Matcher form = FORM.matcher(TextFiles.read(file, 1));
      if (!form.matches()) {
        throw new InputException(
            file + " is not a secret that this release wrote. Copy it again from shard 1.");
      }
      return new Shared(
          form.group(1).equals(NONE)
              ? OptionalLong.empty()
              : OptionalLong.of(Long.parseUnsignedLong(form.group(1), 16)),
          form.group(2)
              .lines()
              .filter(line -> !line.isBlank())
              .map(line -> Shard.parse(line.replace(BEGUN, "")))
              .toList());
    }
  }

  /**
   * Returns the tournament for a folder that has none yet. It writes nothing.
   *
   * @param patience how long a shard waits for the secret of shard 1
   */
  static TournamentConfig fresh(RunRequest request, Duration patience) {
    if (request.tournament().mayHaveSecret() && Files.exists(ofSlurm(request.folder()))) {
      return with(request, Shared.read(ofSlurm(request.folder())).secret());
    }
    if (!isNeededBy(request.tournament())) {
      return request.tournament();
    }
    boolean isMaker =
        request.shard().isWhole()
            || (request.shard().part() == 1 && !Files.exists(byHand(request)));
    return with(request, isMaker ? OptionalLong.of(newSecret()) : ofFirstShard(request, patience));
  }

  /** A stored run keeps its secret, or its lack of one, whatever became of its grading. */
  static TournamentConfig resumed(RunRequest request, Conditions stored) {
    return request.tournament().mayHaveSecret()
        ? with(request, stored.secret())
        : request.tournament();
  }

  /** Leaves a shard's secret where the other shards look for it, unless one is there. */
  static void offer(RunPlan plan, Notices notices) {
    RunRequest request = plan.request();
    if (isShardByHand(request) && !Files.exists(byHand(request))) {
      write(byHand(request), plan.contest().manifest().conditions().secret());
      notices.say(
          "The secret of the openings is in "
              + byHand(request)
              + ". Copy it beside the tournament file on every machine that plays a shard, and show it to no student.");
    }
  }

  /** Notes that a shard is stored, so that no later tournament takes the same openings. */
  static void noteBegun(RunPlan plan) {
    RunRequest request = plan.request();
    if (!isShardByHand(request)) {
      return;
    }
    Path file = byHand(request);
    Shared shared = Shared.read(file);
    if (shared.secret().equals(plan.contest().manifest().conditions().secret())
        && !shared.begun().contains(request.shard())) {
      try {
        Files.writeString(file, BEGUN + request.shard() + "\n", StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw OutputFiles.failure(file, e);
      }
    }
  }

  /**
   * Leaves a secret for Slurm's tasks: that of the games so far, or else a new one.
   *
   * @param shards the tasks' folders, which lie side by side
   */
  public static void leaveForTasks(TournamentConfig tournament, Path out, List<Path> shards) {
    Path file = ofSlurm(shards.get(0));
    if (tournament.mayHaveSecret() && !Files.exists(file)) {
      Optional<Conditions> stored =
          storedIn(out)
              .or(() -> shards.stream().flatMap(shard -> storedIn(shard).stream()).findFirst());
      if (isNeededBy(tournament) || stored.filter(Conditions::isSecret).isPresent()) {
        write(file, stored.map(Conditions::secret).orElseGet(() -> OptionalLong.of(newSecret())));
      }
    }
  }

  private static Optional<Conditions> storedIn(Path folder) {
    return TournamentReader.find(folder)
        .map(
            reader -> {
              try (reader) {
                return reader.contest().manifest().conditions();
              }
            });
  }

  private static OptionalLong ofFirstShard(RunRequest request, Duration patience) {
    Path file = byHand(request);
    Shard shard = request.shard();
    Instant limit = Instant.now().plus(patience);
    while (!Files.exists(file) && Instant.now().isBefore(limit)) {
      LockSupport.parkNanos(LOOKING_INTERVAL.toNanos());
    }
    if (!Files.exists(file)) {
      throw new InputException(
          "the shards of a graded run draw their openings from one secret, and "
              + file
              + " is not there. Start shard 1/"
              + shard.parts()
              + " first, which writes that file, also with --dry-run. If that is on another machine, copy the file here.");
    }
    Shared shared = Shared.read(file);
    if (shared.begun().stream()
        .anyMatch(each -> each.equals(shard) || each.parts() != shard.parts())) {
      throw new InputException(
          file
              + " has served an earlier run, whose openings students may know. For a new run, delete it on every machine and start shard 1 first."
              + " To resume, give the shard's own --out. If its folder is lost, merge the others and run the merged folder.");
    }
    return shared.secret();
  }

  private static void write(Path file, OptionalLong secret) {
    String text = secret.isPresent() ? "%016x".formatted(secret.getAsLong()) : NONE;
    try {
      Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
      // Only its owner can read a temporary file, and no shard sees half of it.
      Path draft = Files.createTempFile(folder, ".draft", null);
      Files.writeString(draft, HEADER + "\n" + text + "\n", UTF_8);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw OutputFiles.failure(file, e);
    }
  }

  private static TournamentConfig with(RunRequest request, OptionalLong secret) {
    return secret.isPresent()
        ? request.tournament().withSecret(secret.getAsLong())
        : request.tournament();
  }

  /** Tells whether a tournament grades students, and leaves the openings to the referee. */
  private static boolean isNeededBy(TournamentConfig tournament) {
    return tournament.mayHaveSecret()
        && tournament.sprt() == null
        && (tournament.settings().has(ClassSettings.GRADING)
            || tournament.format().measuresByRungs());
  }

  private static boolean isShardByHand(RunRequest request) {
    return isNeededBy(request.tournament())
        && !request.shard().isWhole()
        && !Files.exists(ofSlurm(request.folder()));
  }

  private static Path byHand(RunRequest request) {
    Path file = request.file().orElseThrow().toAbsolutePath();
    return file.resolveSibling(TournamentFile.stem(file) + ".secret");
  }

  private static Path ofSlurm(Path shard) {
    return shard.toAbsolutePath().resolveSibling(OF_SLURM);
  }

  private static long newSecret() {
    return new SecureRandom().nextLong();
  }
}
