package org.awale.referee.arbiter.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsTest {
  @Test
  void forbidsDevicesAndWhatItWouldAlter() {
    assertThat(List.of("CON", "aux.c", "Nul.tar.gz", "com1", "a:b", "why?.txt", "a.", ".. "))
        .allMatch(Windows::forbids);
    assertThat(List.of("conny", "con_.txt", "com10", "my bot.py", ".classes", "Zoé"))
        .noneMatch(Windows::forbids);
  }
}
