package org.awale.referee.arbiter.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginsTest {
  private final Origins origins =
      new Origins(
          List.of(
              "HTTPS://Club.Example:443/board/?a#b", "http://localhost:8000/", "http://é.example"),
          false);

  @Test
  void allowsTheSitesOfWhatWasTyped() {
    assertThat(List.of("https://club.example", "http://localhost:8000", "http://xn--9ca.example"))
        .allMatch(
            header -> origins.refusal(header).isEmpty() && origins.summary().contains(header));
  }

  @ParameterizedTest
  @CsvSource({
    "http://club.example, --allow-origin http://club.example",
    "https://club.example.net, --allow-origin https://club.example.net",
    "http://[::1]:8000, --allow-origin \"http://[::1]:8000\"",
    "null, only with --token-file.",
    "file://, only with --token-file.",
    "http://a;ls, names no site.",
    "http://a\u001b[2J, names no site."
  })
  void refusesEveryOtherWithSafeAdvice(String header, String ending) {
    assertThat(origins.refusal(header)).get().asString().endsWith(ending);
  }

  @ParameterizedTest
  @CsvSource({
    "*, takes no *",
    "localhost:8000, own address",
    "ws://a:1, own address",
    "null, every site"
  })
  void refusesAFlagThatNamesNoSite(String flag, String complaint) {
    assertThatThrownBy(() -> new Origins(List.of(flag), false)).hasMessageContaining(complaint);
  }

  @Test
  void aTokenMakesFilesSafe() {
    assertThat(new Origins(List.of("file:///board.html"), true).refusal("null")).isEmpty();
  }
}
