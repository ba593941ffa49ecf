package org.awale.referee.arbiter.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @ParameterizedTest
  @CsvSource({"7070, 127.0.0.1:7070", "' localhost:1 ', localhost:1", "[::1]:65535, [::1]:65535"})
  void aPortAloneIsOnLoopback(String text, String address) {
    assertThat(Address.toConnectTo(text)).hasToString(address);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "localhost", "localhost:", ":70", "a:0", "a:65536", "tcp://a:70", "::1:70"})
  void refusesAnythingElse(String text) {
    assertThatThrownBy(() -> Address.toConnectTo(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("HOST:PORT");
  }
}
