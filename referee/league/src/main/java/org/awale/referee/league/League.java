package org.awale.referee.league;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.python.Imports;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.PrivateFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.people.ClassList;
import org.awale.referee.league.finals.FinalFiles;
import org.awale.referee.league.finals.FinalResults;
import org.awale.referee.league.finals.FinalRunner;
import org.awale.referee.league.mail.LinkMailer;
import org.awale.referee.league.mail.Post;
import org.awale.referee.league.pages.FinalService;
import org.awale.referee.league.pages.PublicPages;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.pages.TeacherService;
import org.awale.referee.league.play.CoreTurns;
import org.awale.referee.league.play.LeagueEngines;
import org.awale.referee.league.play.LeaguePlay;
import org.awale.referee.league.play.LossReviewer;
import org.awale.referee.league.roster.Assistants;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.league.state.Publications;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.league.uploads.CheckScheduler;
import org.awale.referee.league.uploads.HarnessFollower;
import org.awale.referee.league.uploads.UploadChecker;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.source.Isolation;
import org.awale.referee.tournament.source.RunResources;
import org.awale.referee.tournament.store.FolderLock;

/** A league while it runs: its games, its checks and its upkeep, each on a thread of its own. */
public final class League implements AutoCloseable {

  private static final String PORT = "port";
  private static final Duration TICK = Duration.ofSeconds(1);

  /**
   * The joint fit shares the cores with the games, so it gets no more than this share of the time.
   */
  private static final int FIT_SHARE = 50;

  /**
   * What the program around a league gives it: the files that its final writes, and a way to mail.
   */
  public record Parts(Exports exports, Post.Factory post) {}

  private interface Work {
    void run() throws InterruptedException;
  }

  /** Closes what the league has opened, the last first. */
  private final Deque<Runnable> closers;

  private final List<Thread> threads = new ArrayList<>();
  private final CoreTurns cores = new CoreTurns();
  private final Path folder;
  private final Notices notices;
  private final RunResources resources;
  private final LeagueState state;
  private final LeagueEngines engines;
  private final UploadQueue uploads;
  private final UploadChecker checker;
  private final HarnessFollower harness;
  private final Links links;
  private final RosterFollower roster;
  private final LeaguePlay play;
  private final PublicPages publicPages;
  private final StudentService students;
  private final TeacherService teacher;
  private final LinkMailer mailer;
  private final FinalService finals;
  private long nextFitNanos = System.nanoTime();

  private League(
      LeagueConfig config,
      Path folder,
      Clock clock,
      Parts parts,
      Notices notices,
      Deque<Runnable> closers)
      throws IOException {
    this.folder = folder;
    this.notices = notices;
    this.closers = closers;
    // A file that is refused leaves no folder behind.
    var unused = ClassList.read(config.roster());
    FinalFiles finalFiles = new FinalFiles(config.file(), folder);
    Isolation isolation = config.games().field().isolation().hiding(config.privateFiles());
    resources =
        new RunResources(notices::say, isolation.hiding(List.of(finalFiles.results())), folder);
    closers.push(resources::close);
    requireConfinement(config);
    FolderLock lock = FolderLock.take(PrivateFolders.create(folder));
    closers.push(lock::close);
    LeagueWriter writer = LeagueWriter.open(lock);
    closers.push(writer::close);
    LeagueReader reader = LeagueReader.open(folder);
    closers.push(reader::close);
    harness = new HarnessFollower(reader, resources, folder, notices);
    harness.beforeStart(config);
    state = new LeagueState(config, writer, reader, clock, notices);

    Folders.delete(Files.createDirectories(scratch()));
    engines = new LeagueEngines(state, resources, folder);
    DiskUse disk = new DiskUse(state, folder, engines::bytes);
    uploads = new UploadQueue(state, disk);
    uploads.checkAgain(
        cause ->
            Imports.isMended(
                cause, word -> resources.confinement().python(word, /* ofSubmission= */ true)));
    checker =
        new UploadChecker(state, uploads, engines, resources, folder, config.games().concurrency());
    links = new Links(state, folder);
    roster = new RosterFollower(state, links);
    play = new LeaguePlay(state, resources, folder, engines, disk, cores);
    publicPages = new PublicPages(state);
    Publications publications = new Publications(state);
    students = new StudentService(state, links, uploads, publications);
    mailer = new LinkMailer(state, links, parts.post);
    finals =
        new FinalService(
            state,
            links,
            new FinalRunner(state, finalFiles, parts.exports, cores),
            new FinalResults(finalFiles, parts.exports),
            publications);
    teacher = new TeacherService(state, links, roster, disk, mailer, finals);
  }

  /** Takes a folder, and reads the league in it or begins one. Nothing runs yet. */
  public static League open(
      LeagueConfig config, Path folder, Clock clock, Parts parts, Notices notices) {
    Deque<Runnable> closers = new ArrayDeque<>();
    try {
      return new League(config, folder, clock, parts, notices, closers);
    } catch (IOException e) {
      closers.forEach(Runnable::run);
      throw cannotWrite(folder, e);
    } catch (RuntimeException e) {
      closers.forEach(Runnable::run);
      throw e;
    }
  }

  /** Returns the port that the league last listened on, which the students' links have; or 0. */
  public int lastPort() {
    return state.reader().setting(PORT).map(Integer::parseInt).orElse(0);
  }

  /** Returns the folder for uploads that are still arriving. */
  public Path scratch() {
    return folder.resolve(UploadQueue.ARRIVING);
  }

  /** Writes the links for the address at which students reach the league, and reads the roster. */
  public void publishAt(String url, int port) {
    try {
      links.publishAt(url);
      roster.start();
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
    state.run(change -> change.store(writer -> writer.putSetting(PORT, String.valueOf(port))));
    notices.say(resources.confinement().describe(true));
    resources.confinement().describeEnvironment().ifPresent(notices::say);
    notices.say(
        "The students' links are in "
            + folder.resolve(LinkFiles.STUDENTS)
            + ", and yours is in "
            + folder.resolve(LinkFiles.TEACHER)
            + ".");
  }

  /** Begins the games, the checks and the upkeep. */
  public void start(GameObserver spectators) {
    start("league-games", () -> play.run(spectators, notices));
    start("league-checks", this::checkAndReview);
    start("league-upkeep", this::keepUp);
    start("league-final", finals.runner()::serve);
  }

  public PublicPages publicPages() {
    return publicPages;
  }

  public StudentService students() {
    return students;
  }

  public TeacherService teacher() {
    return teacher;
  }

  public FinalService finals() {
    return finals;
  }

  public Assistants assistants() {
    return new Assistants(state, links);
  }

  LeagueState state() {
    return state;
  }

  UploadChecker checker() {
    return checker;
  }

  HarnessFollower harness() {
    return harness;
  }

  UploadQueue uploads() {
    return uploads;
  }

  /** Drops the games and the check in progress, which are done again at the next start. */
  public synchronized void stopWork() {
    finals.runner().close();
    mailer.stop();
    threads.forEach(Thread::interrupt);
    play.stop();
    resources.close();
    threads.forEach(thread -> Daemons.join(thread, Duration.ofSeconds(3)));
    threads.clear();
  }

  @Override
  public synchronized void close() {
    stopWork();
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private void start(String name, Work work) {
    threads.add(
        Daemons.start(
            name,
            () -> {
              try {
                work.run();
              } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
              }
            }));
  }

  /** Checks have the slot after the games', which by default is the core that those leave free. */
  private void checkAndReview() throws InterruptedException {
    int slot = checker.slot();

    LossReviewer reviewer = new LossReviewer(state, resources, folder, slot);
    new CheckScheduler(
            state,
            cores,
            slot,
            checker::due,
            () -> harness.due(state),
            () -> reviewer.due(state.snapshot()).map(version -> () -> reviewer.review(version)))
        .run();
  }

  private void keepUp() throws InterruptedException {
    while (!Thread.currentThread().isInterrupted()) {
      Thread.sleep(TICK.toMillis());
      tidyUp();
    }
  }

  /** Follows the roster, fits the ratings when that is due, and removes old builds. */
  void tidyUp() {
    try {
      roster.follow();
      long began = System.nanoTime();
      if (began - nextFitNanos >= 0) {
        state.updateRatings();
        nextFitNanos = began + FIT_SHARE * (System.nanoTime() - began);
      }
      engines.removeUnneeded();
      state.clearProblem(Problem.UPKEEP);
    } catch (IOException | RuntimeException e) {
      state.noteProblem(Problem.UPKEEP, "the league cannot tidy up: " + e.getMessage());
    }
  }

  private void requireConfinement(LeagueConfig config) {
    if (config.games().field().isolation().mode() != SandboxMode.OFF
        && resources.confinement().sandbox().isEmpty()) {
      throw new InputException(
          "a league runs whatever is uploaded, and this machine cannot confine it. "
              + resources.confinement().describe(true)
              + " Correct that or, if you trust all students with this account and with each other's links, add \"sandbox\": \"off\".");
    }
    resources.confinement().requireFor(Integer.MAX_VALUE);
  }

  private static RunFailure cannotWrite(Path folder, IOException cause) {
    return new RunFailure(
        "cannot write to " + folder + ": " + TextFiles.reason(cause) + ".", cause);
  }
}
