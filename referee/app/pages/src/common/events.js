const RETRY_MS = 2000;

/** @typedef {{ connected?: boolean, tournament?: Tournament, live?: LiveGame[] }} News */

/**
 * Keeps a page up to date with the server's events. A browser allows six connections to a server,
 * so a hidden tab gives its own back once a newer tab has one, and hears the standings from that.
 * @param {(news: News) => void} receive
 */
export function follow(receive) {
  const tabs = new BroadcastChannel(`awale ${new URL("api/events", location.href)}`);
  /** @type {EventSource | null} */
  let events = null;
  let since = 0;
  let othersSince = 0;

  function connect() {
    if (events) return;
    const stream = (events = new EventSource("api/events"));
    since = performance.timeOrigin + performance.now();
    tabs.postMessage({ since });
    stream.addEventListener("open", () => announce({ connected: true }));
    stream.addEventListener("tournament", ({ data }) => announce({ tournament: JSON.parse(data) }));
    stream.addEventListener(
      "live",
      ({ data }) => document.hidden || receive({ live: JSON.parse(data).games }),
    );
    stream.addEventListener("error", () => {
      announce({ connected: false });
      disconnect();
      setTimeout(() => isNeeded() && connect(), RETRY_MS);
    });
  }

  function disconnect() {
    events?.close();
    events = null;
  }

  /** @param {News} news */
  function announce(news) {
    receive(news);
    tabs.postMessage({ news });
  }

  const isNeeded = () => !document.hidden || since >= othersSince;
  const review = () => (isNeeded() ? connect() : disconnect());

  tabs.addEventListener("message", ({ data }) => {
    if (data.news) return void (events || receive(data.news));
    othersSince = data.left ? 0 : Math.max(othersSince, data.since);
    review();
  });
  document.addEventListener("visibilitychange", review);
  addEventListener("pagehide", () => tabs.postMessage({ left: true }));
  connect();
}
