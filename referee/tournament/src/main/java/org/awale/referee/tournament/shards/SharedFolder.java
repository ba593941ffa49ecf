package org.awale.referee.tournament.shards;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * The folder through which the shards of an SPRT tell each other of their rounds and results. They
 * cannot read each other's databases, since SQLite's locks may not hold across machines. It is no
 * store: each file follows from the databases, and has one writer.
 */
public final class SharedFolder {
  /** It is there once the test is over. */
  public static final String DECIDED = "decided";

  private static final String RESULTS = ".results";

  /** With a hash after it, it says whose results these are. */
  private static final String TEST = "test-";

  /** What was stored before any shard began. It sorts first, and so counts first. */
  private static final String EARLIER = "0" + RESULTS;

  /** The last word shows that a line is whole. */
  private static final Pattern LINE =
      Pattern.compile("([0-9]{1,7}) ([01]) ([a-z]+) ([a-z-]+) ([0-9]{1,5}) (-?[0-9]{1,19}) end");

  private final Path dir;
  private final List<String> ids;
  private final String owner;
  private final Map<Path, Long> bytesRead = new HashMap<>();

  SharedFolder(Path dir, Manifest manifest) throws IOException {
    this.dir = Files.createDirectories(dir);
    this.ids = manifest.ids();
    this.owner = String.valueOf(manifest.shard().part());
  }

  /**
   * Empties the folder, so that the rounds of shards that died are free again, and enters the games
   * that some results folders have.
   */
  public static void reset(Path dir, List<Path> folders) {
    try {
      Folders.delete(Files.createDirectories(dir));
      Files.createDirectories(dir);
      for (Path folder : folders) {
        Optional<TournamentReader> found = TournamentReader.find(folder);
        if (found.isPresent()) {
          try (TournamentReader reader = found.get()) {
            new SharedFolder(dir, reader.contest().manifest()).append(EARLIER, counted(reader));
          }
        }
      }
    } catch (IOException e) {
      throw OutputFiles.failure(dir, e);
    }
  }

  /** Marks the folder as a test's, or refuses it, since another's results would decide this one. */
  void reserveFor(Manifest manifest) throws IOException {
    List<String> builds =
        manifest.entries().stream().map(entry -> entry.current().digest()).toList();
    String own = TEST + Hashes.ofText(manifest.conditions().byKey() + " " + builds);
    try (Stream<Path> all = Files.list(dir)) {
      if (all.map(file -> String.valueOf(file.getFileName()))
          .anyMatch(name -> name.matches(TEST + "[0-9a-f]{12,}") && !name.equals(own))) {
        throw new InputException(
            "the shared folder "
                + dir
                + " belongs to a test with other engines or conditions. Give each test its own.");
      }
    }
    Files.writeString(dir.resolve(own), "");
  }

  static List<GameResult> counted(TournamentReader reader) {
    Contest contest = reader.contest();
    List<GameResult> games = new ArrayList<>();
    reader.forEachResult(game -> contest.counted(game).ifPresent(games::add));
    return games;
  }

  /**
   * Tells whether the rounds from one on are this shard's. Renaming a folder is atomic also on NFS,
   * and fails if the name is taken.
   */
  boolean claim(int round) throws IOException {
    Path claim = dir.resolve("round-" + round);
    if (!Files.exists(claim)) {
      Path draft = dir.resolve("draft-" + owner);
      Files.createDirectories(draft.resolve(owner));
      try {
        Files.move(draft, claim, StandardCopyOption.ATOMIC_MOVE);
      } catch (FileSystemException e) {
        if (!Files.exists(claim)) {
          throw e;
        }
      }
    }
    return Files.exists(claim.resolve(owner));
  }

  void publish(List<GameResult> games) throws IOException {
    append(owner + RESULTS, games);
  }

  /** Passes on the results that have come since the last call. */
  void readNews(Consumer<GameResult> reader) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(dir)) {
      files = all.filter(file -> file.toString().endsWith(RESULTS)).sorted().toList();
    }
    for (Path file : files) {
      long from = bytesRead.getOrDefault(file, 0L);
      try (InputStream in = Files.newInputStream(file)) {
        in.skipNBytes(from);
        byte[] bytes = in.readAllBytes();
        int whole = 0;
        // NFS shows zeros where a write has not arrived yet.
        for (int i = 0; i < bytes.length && bytes[i] != 0; i++) {
          whole = bytes[i] == '\n' ? i + 1 : whole;
        }
        new String(bytes, 0, whole, UTF_8)
            .lines()
            .map(LINE::matcher)
            .filter(Matcher::matches)
            .map(this::parse)
            .forEach(reader);
        bytesRead.put(file, from + whole);
      } catch (IllegalArgumentException | InputException e) {
        throw new RunFailure(
            file + " is damaged. Stop the shards, delete its folder, and start them again.", e);
      }
    }
  }

  void markDecided() throws IOException {
    Files.writeString(dir.resolve(DECIDED), "");
  }

  /** The first line end closes what a kill has left of a line. */
  private void append(String name, List<GameResult> games) throws IOException {
    if (!games.isEmpty()) {
      Files.writeString(
          dir.resolve(name),
          games.stream().map(this::format).collect(Collectors.joining("\n", "\n", "\n")),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  private String format(GameResult game) {
    return Stream.of(
            game.key().round(),
            ids.indexOf(game.key().south()),
            game.winner().label(),
            game.termination().label(),
            game.plies(),
            game.movesDigest(),
            "end")
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  private GameResult parse(Matcher line) {
    int south = Integer.parseInt(line.group(2));
    return new GameResult(
        new GameRef(
            new GameKey(Integer.parseInt(line.group(1)), ids.get(south), ids.get(1 - south)),
            Attempt.FIRST),
        Winner.parse(line.group(3)),
        Termination.parse(line.group(4)),
        Integer.parseInt(line.group(5)),
        Long.parseLong(line.group(6)));
  }
}
