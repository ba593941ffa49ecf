package org.awale.referee.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class LostOutputTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "--version",
        "show ../fixtures/release-1.0.0/finished/folder 1-Classic_two-Greedy-819b9e78fc --ogn"
      })
  void aFullDiskIsAFailure(String arguments) throws Exception {
    Process process = referee(arguments).redirectOutput(new File("/dev/full")).start();
    assertThat(stderr(process)).contains("awale: cannot write to stdout: ").doesNotContain("\tat ");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void aClosedPipeIsAQuietFailure() throws Exception {
    ProcessBuilder builder = referee("--version");
    // The shell holds the referee back until the pipe is closed.
    builder.command().addAll(0, List.of("sh", "-c", "read line; exec \"$@\"", "sh"));
    Process process = builder.start();
    process.getInputStream().close();
    process.getOutputStream().close();
    assertThat(stderr(process)).isEmpty();
    assertThat(process.waitFor()).isEqualTo(1);
  }

  private static ProcessBuilder referee(String arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(arguments.split(" ", -1)));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("LC_ALL", "C");
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    return builder;
  }

  private static String stderr(Process process) throws Exception {
    return new String(process.getErrorStream().readAllBytes(), UTF_8);
  }
}
