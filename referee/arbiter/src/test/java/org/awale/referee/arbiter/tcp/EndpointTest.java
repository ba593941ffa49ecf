package org.awale.referee.arbiter.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointTest {
  @ParameterizedTest
  @CsvSource({
    "tcp:lab:7070, tcp:lab:7070, false",
    "tcp:ws:7070, tcp:ws:7070, false",
    "ws:lab:7070, ws://lab:7070, false",
    "ws:7070, ws://127.0.0.1:7070, false",
    "WS://lab, ws://lab:80, false",
    "wss://lab/oware/v1?key=k, wss://lab:443/oware/v1?key=k, true",
    "ws://[::1]/awalé, ws://[::1]:80/awal%C3%A9, false"
  })
  void readsAServerFromACommandLine(String typed, String whole, boolean tls) {
    Endpoint server = Endpoint.ofArgument(typed);

    assertThat(Endpoint.isArgument(typed)).isTrue();
    assertThat(server.argument()).isEqualTo(whole);
    assertThat(server.with(null, null).tls() != null).isEqualTo(tls);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ws://", "ws://lab:0", "ws://me:secret@lab", "ws://lab/a b", "ws://lab/#a"})
  void refusesWhatIsNoAddress(String typed) {
    assertThatThrownBy(() -> Endpoint.of(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("as in ws://localhost:7070");
  }

  @Test
  void messagesLeaveTheQueryOut() {
    assertThat(Endpoint.of("ws://lab:1/oware?key=k")).hasToString("ws://lab:1/oware");
  }
}
