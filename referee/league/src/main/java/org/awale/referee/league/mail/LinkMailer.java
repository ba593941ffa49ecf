package org.awale.referee.league.mail;

import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.SentMail;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.settings.MailSettings;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueState;
import org.jspecify.annotations.Nullable;

/**
 * Mails students their links when the teacher asks. A letter is noted once the server has accepted
 * it, so asking again sends only what is left. The password is kept only until the letters are out.
 */
public final class LinkMailer {
  /**
   * How the last request stands.
   *
   * @param left the letters that are still to be tried
   * @param failures a sentence for each letter that was not sent, or one for all
   */
  public record Progress(int sent, int left, List<String> failures) {}

  private record Recipient(LeagueEntry entry, Student student) {
    String address() {
      return student.person().email();
    }

    /** A new link or a new address needs a new letter. */
    List<String> key() {
      return List.of(student.id(), address(), entry.link().hash());
    }
  }

  private final LeagueState state;
  private final Links links;
  private final Post.Factory post;
  private final Map<List<String>, Long> sentMs = new ConcurrentHashMap<>();
  private volatile Progress progress = new Progress(0, 0, List.of());
  private @Nullable Thread sender;

  public LinkMailer(LeagueState state, Links links, Post.Factory post) {
    this.state = state;
    this.links = links;
    this.post = post;
    state.reader().mails().forEach(this::note);
  }

  public Progress progress() {
    return progress;
  }

  /** Returns when an entry's link went out, if all of its people who have an address have it. */
  public Optional<Instant> mailedAt(LeagueEntry entry) {
    List<Long> times = recipients(entry).map(each -> sentMs.getOrDefault(each.key(), 0L)).toList();
    return times.contains(0L)
        ? Optional.empty()
        : times.stream().max(Long::compare).map(Instant::ofEpochMilli);
  }

  /**
   * Returns how many students have an address, and have not been sent the link that they have now.
   */
  public int due(LeagueFacts facts) {
    return unsent(facts).size();
  }

  /** Sends all letters that are due. */
  public void mailClass(Staff by, String password) {
    List<Recipient> due = unsent(state.snapshot().facts());
    start(by, due, password, "Asked to mail " + Text.count(due.size(), "link") + ".");
  }

  /** Sends an entry's link, even to those who have had it. */
  public void mailAgain(Staff by, LeagueEntry entry, String password) {
    start(
        by,
        recipients(entry).toList(),
        password,
        "Asked to mail the link of " + entry.name() + ".");
  }

  public synchronized void stop() {
    if (sender != null) {
      sender.interrupt();
    }
  }

  private synchronized void start(
      Staff by, List<Recipient> recipients, String password, String action) {
    MailSettings server = requireServer(password);
    if (progress.left > 0) {
      throw new LeagueRefusal(LeagueRefusal.Kind.NOT_NOW, "Mail is being sent. Wait for its end.");
    }
    if (recipients.isEmpty()) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.NOT_NOW,
          "There is nobody to mail: each has their link already, or has no address in the roster's column \"email\".");
    }
    state.run(change -> change.log(by, action));
    progress = new Progress(0, recipients.size(), List.of());
    sender = Daemons.start("league-mail", () -> sendAll(server, password, recipients));
  }

  private MailSettings requireServer(String password) {
    MailSettings server = state.config().service().mail();
    if (server == null) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.NOT_NOW,
          "The league's file names no mail server. Add \"mail\" to its \"league\", and start it again.");
    }
    if (!server.user().isEmpty() && password.isEmpty()) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.INVALID,
          "Give the password of " + server.user() + " at " + server.host() + ".");
    }
    if (MailSettings.isThisMachine(String.valueOf(URI.create(links.url()).getHost()))
        && !MailSettings.isThisMachine(server.host())) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.NOT_NOW,
          "The links lead to "
              + links.url()
              + ", which no student can reach. Give the league its public \"url\", and start it again.");
    }
    return server;
  }

  private void sendAll(MailSettings server, String password, List<Recipient> recipients) {
    List<String> failures = new ArrayList<>();
    int sent = 0;
    try (Post connection = post.open(server, password)) {
      for (int at = 0; at < recipients.size(); at++) {
        progress = new Progress(sent, recipients.size() - at, List.copyOf(failures));
        Recipient to = recipients.get(at);
        Optional<String> failure = send(connection, to);
        failure.ifPresent(
            why ->
                failures.add(
                    Text.printable(
                        to.student.person().name() + " <" + to.address() + ">: " + why)));
        sent += failure.isEmpty() ? 1 : 0;
      }
    } catch (Post.Failure | RuntimeException e) {
      failures.add("The mail has stopped: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      progress = new Progress(sent, 0, List.copyOf(failures));
    }
  }

  /** Returns why this one letter was not sent, if it was not. */
  private Optional<String> send(Post connection, Recipient to)
      throws Post.Failure, InterruptedException {
    if (!MailSettings.isAddress(to.address())) {
      return Optional.of("that is not one address. Correct it in the roster.");
    }
    Optional<String> link = links.linkOf(to.entry);
    if (link.isEmpty()) {
      return Optional.of(
          "their link has just changed, or is no longer in "
              + LinkFiles.STUDENTS
              + ". Replace it, and mail it again.");
    }
    try {
      connection.send(letter(to, link.get()));
    } catch (Post.Failure e) {
      if (!e.isOfAddress()) {
        throw e;
      }
      return Optional.of(String.valueOf(e.getMessage()));
    }
    SentMail mail =
        new SentMail(to.student.id(), to.address(), to.entry.link().hash(), state.nowMs());
    state.run(change -> change.store(writer -> writer.add(mail)));
    note(mail);
    return Optional.empty();
  }

  private Post.Letter letter(Recipient to, String link) {
    String league = Text.printable(state.config().games().name());
    String whose =
        to.entry.team().isEmpty()
            ? "your link"
            : "the link of your team " + Text.printable(to.entry.team());
    return new Post.Letter(
        to.address(),
        "Your link to " + league,
        """
        Hello %s,

        This is %s to %s:

        %s

        Open it to upload your engine, and to see how it plays. Your grade will be there too.
        The link works like a password, so do not pass it on.
        """
            .formatted(Text.printable(to.student.person().name()), whose, league, link));
  }

  private List<Recipient> unsent(LeagueFacts facts) {
    return facts.students().stream()
        .filter(entry -> !entry.withdrawn())
        .flatMap(LinkMailer::recipients)
        .filter(each -> !sentMs.containsKey(each.key()))
        .toList();
  }

  private static Stream<Recipient> recipients(LeagueEntry entry) {
    return entry.students().stream()
        .map(student -> new Recipient(entry, student))
        .filter(each -> !each.address().isEmpty());
  }

  private void note(SentMail mail) {
    sentMs.put(List.of(mail.student(), mail.address(), mail.linkHash()), mail.timeMs());
  }
}
