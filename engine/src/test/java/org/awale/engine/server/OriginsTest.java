package org.awale.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
  private final Origins site = Origins.named(List.of("https://example.org"), false);

  @ParameterizedTest
  @CsvSource({
    "http://localhost:8000/, http://localhost:8000",
    "HTTPS://Example.ORG:443/board/index.html?level=2#top, https://example.org",
    "http://example.org:80, http://example.org",
    "http://[::1]:8000, http://[::1]:8000",
    "https://awalé.example, https://xn--awal-epa.example",
    "tauri://localhost, tauri://localhost"
  })
  void readsAnOriginAsPeopleTypeIt(String typed, String sent) {
    Origins origins = Origins.named(List.of(typed), false);
    assertThat(origins.refusal(sent)).isEmpty();
    assertThat(origins.summary()).endsWith(" " + sent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://example.org",
        "https://example.org:8443",
        "https://www.example.org",
        "https://example.org.other.example"
      })
  void refusesAnotherSchemePortOrHostByItsFlag(String sent) {
    assertThat(site.refusal(sent)).get().asString().endsWith("--allow-origin " + sent);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "https://a\u001b[2J", "https://a;ls", "https://$(ls)", "https://a b"})
  void repeatsNothingOfAMalformedOrigin(String sent) {
    assertThat(site.refusal(sent)).hasValue("Refused a client whose Origin header names no site.");
  }

  @ParameterizedTest
  @CsvSource({
    "*, Name each site",
    "https://*.example.org, Name each site",
    "localhost:8000, as in http://localhost:8000",
    "ws://localhost:7070, the page's own address",
    "http://localhost:80000, the page's own address",
    "null, --token-file",
    "file:///home/ama/board.html, http.server"
  })
  void refusesWhatNamesNoSite(String typed, String advice) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Origins.named(List.of(typed), false))
        .withMessageContaining(advice);
  }

  @Test
  void aPageFromAFileNeedsAServerOrAToken() {
    for (String sent : List.of("null", "file://")) {
      assertThat(site.refusal(sent)).get().asString().contains("http.server", "--token-file");
      assertThat(Origins.named(List.of("null"), true).refusal(sent)).isEmpty();
    }
  }
}
