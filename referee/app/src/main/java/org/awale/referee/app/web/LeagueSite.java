package org.awale.referee.app.web;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.awale.referee.app.http.Limits;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.app.http.TlsFiles;
import org.awale.referee.app.http.WebServer;
import org.awale.referee.app.http.WebSite;
import org.awale.referee.app.web.league.FinalRoutes;
import org.awale.referee.app.web.league.StudentRoutes;
import org.awale.referee.app.web.league.TeacherRoutes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.League;
import org.awale.referee.league.settings.LeagueConfig;

/** A league's pages, served: the public ones, the students' and the teacher's. */
public final class LeagueSite implements AutoCloseable {
  private final AtomicBoolean closed = new AtomicBoolean();
  private final WebServer server;
  private final EventPublisher publisher;

  private LeagueSite(WebServer server, EventPublisher publisher) {
    this.server = server;
    this.publisher = publisher;
  }

  /** Listens, and sets the league to work. */
  public static LeagueSite start(
      League league, LeagueConfig config, InetSocketAddress address, Consumer<String> warnings) {
    LiveGames live = new LiveGames(System::nanoTime);
    StudentRoutes students = new StudentRoutes(league.students());
    URI url = config.service().url();
    List<Route> routes = new ArrayList<>(new SpectatorRoutes(league.publicPages(), live).all());
    routes.add(Route.get("/api/league", request -> Response.json(league.publicPages().history())));
    routes.addAll(students.all());
    routes.addAll(new TeacherRoutes(league.teacher(), league.assistants()).all());
    FinalRoutes finals = new FinalRoutes(league.finals(), league.teacher());
    routes.addAll(finals.all());
    WebSite site =
        new WebSite(
            routes,
            List.of(students.uploads(league.scratch()), finals.sheets(league.scratch())),
            url == null ? List.of() : List.of(url.getHost()),
            config.service().tls().isEmpty()
                ? null
                : new TlsFiles(config.service().tls().get(0), config.service().tls().get(1)));
    WebServer server = listen(address, league.lastPort(), site, warnings);
    try {
      String linked =
          url != null
              ? url.toString()
              : server.outwardUrls().stream().findFirst().orElse(server.url());
      if (!server.outwardUrls().isEmpty() && !linked.startsWith("https:")) {
        warnings.accept(
            "the links travel without TLS, so anybody on the way can read them. Give the league \"tlsCert\" and \"tlsKey\", or put it behind a proxy and give it the proxy's \"url\".");
      }
      league.publishAt(linked, server.port());
      league.start(live);
      return new LeagueSite(
          server, new EventPublisher(league.publicPages(), live, server.events(), warnings));
    } catch (RuntimeException e) {
      server.close();
      throw e;
    }
  }

  public String url() {
    return server.url();
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      publisher.close();
      server.close();
    }
  }

  /**
   * For "any port" the server takes the last one if it can, since the students' links have that.
   */
  private static WebServer listen(
      InetSocketAddress address, int lastPort, WebSite site, Consumer<String> warnings) {
    if (address.getPort() != 0 || lastPort == 0) {
      return new WebServer(address, Limits.LEAGUE, site, warnings);
    }
    try {
      return new WebServer(
          new InetSocketAddress(address.getHostString(), lastPort), Limits.LEAGUE, site, warnings);
    } catch (InputException taken) {
      WebServer server = new WebServer(address, Limits.LEAGUE, site, warnings);
      warnings.accept(
          "port "
              + lastPort
              + " is taken, so the league has moved to "
              + server.port()
              + ". Links that were sent out with the old port do not work.");
      return server;
    }
  }
}
