package org.awale.referee.app.web;

import static org.awale.referee.app.web.Browser.eventually;

import java.util.List;

/** Somebody who clicks everything twice, with real mouse events, on a line with some delay. */
record DoubleClicker(Browser browser, int delayMs) {
  private static final String NOTE_REQUESTS =
      """
      const send = fetch;
      window.sent = [];
      window.fetch = (address, request) => {
        sent.push(`${request?.method ?? 'GET'} ${address}`);
        return send(address, request);
      };
      """;

  /** Opens a page at full speed, and delays every request from then on. */
  void open(String link) {
    browser.delayRequests(0);
    browser.open(link);
    browser.find("h1");
    browser.script(NOTE_REQUESTS);
    browser.delayRequests(delayMs);
  }

  /** Returns the method and the address of each request since the page was opened. */
  List<String> requests() {
    return ((List<?>) browser.script("return sent")).stream().map(String::valueOf).toList();
  }

  /**
   * Presses a button that sends a request, and waits for the answer. On a slow line the button gets
   * a double click, and then a further click. On a fast one the answer comes between two clicks.
   */
  void send(String selector) {
    List<?> place = centreOf(selector);
    browser.clickAs(1, place);
    if (delayMs == 0) {
      awaitAnswers();
      browser.clickAs(2, place);
    } else {
      browser.clickAs(2, place);
      browser.script("arguments[0].click()", browser.find(selector));
    }
    awaitAnswers();
  }

  /** Presses something that only opens, closes or selects. */
  void doubleClick(String selector) {
    List<?> place = centreOf(selector);
    browser.clickAs(1, place);
    browser.clickAs(2, place);
  }

  private void awaitAnswers() {
    Visitor.awaitCount(browser, ".feedback.waiting", 0);
  }

  private List<?> centreOf(String selector) {
    String enabled = selector + ":not([aria-disabled=true])";
    return eventually().until(() -> browser.middleOf(enabled), place -> true);
  }
}
