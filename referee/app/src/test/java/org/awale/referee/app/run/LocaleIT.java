package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder named wörk. Only the shell names it, so the test's own locale does not matter. */
@Tag("full")
class LocaleIT {
  private static final String FORWARDED = "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8";

  @TempDir Path dir;

  @BeforeEach
  void install() throws IOException {
    Files.copy(Awale.ROOT.resolve("awale"), dir.resolve("awale"));
    Files.copy(Awale.JAR, Files.createDirectory(dir.resolve("lib")).resolve("awale-referee.jar"));
    // The first engine is found on the PATH, which an empty environment lacks too.
    Files.writeString(
        dir.resolve("t.json"),
        """
        {"timeControl": "depth=1", "concurrency": 1, "maxPlies": 10, "engines": [
          {"name": "a", "command": ["env", "%s", "-cp", "%s", "org.awale.engine.cli.Main", "--player", "random"]},
          {"builtin": "random"}]}
        """
            .formatted(Awale.JAVA, Awale.JAR));
    Files.writeString(dir.resolve("accent.json"), "{\"openings\": \"wörk/o.txt\"}");
    shell("mkdir \"$work\" && cp t.json \"$work\" && echo 'F f' >\"$work/g.ogn\"").succeeded();
  }

  @ParameterizedTest
  @ValueSource(strings = {FORWARDED, "LANG=xx_XX.UTF-8", "LC_ALL=C", ""})
  void theLauncherFindsTheFile(String locale) {
    Awale.Ended verify =
        shell(
            "cd \"$work\" && env -i JAVA_HOME=\"$jdk\" "
                + locale
                + " /bin/sh ../awale verify g.ogn \"$PWD/g.ogn\"");

    assertThat(verify.succeeded().out()).contains("wörk/g.ogn: game 1: 0-0 unfinished");
  }

  @ParameterizedTest
  @ValueSource(strings = {FORWARDED, ""})
  void theSlurmScriptsFindTheFile(String locale) {
    Awale.Ended jobs =
        shell(
            """
            set -e; cd "$work"
            LC_ALL=C.UTF-8 referee slurm t.json --tasks 1 --out out --dry-run >scripts
            sed '/^# ---- .*merge/,$d' scripts >play.sh; sed -n '/^# ---- .*merge/,$p' scripts >merge.sh
            env -i LOCALE SLURM_ARRAY_TASK_ID=1 /bin/sh play.sh >&2
            env -i LOCALE /bin/sh merge.sh >&2
            cat out/games.ogn
            """
                .replace("LOCALE", locale));

    assertThat(jobs.succeeded().out()).contains("[South \"a\"]").doesNotContain("no-start");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cd \"$work\"; referee verify g.ogn",
        "cd \"$work\"; referee init class",
        "cd \"$work\"; referee match builtin:random builtin:greedy --tc depth=1 --rounds 1",
        "referee run \"$work/t.json\"",
        "referee run accent.json"
      })
  void plainJavaNamesTheLocaleAndMakesNoOtherFolder(String command) {
    String err = shell("unset LC_ALL LC_CTYPE; export " + FORWARDED + "; " + command).failedWith(2);

    assertThat(err).containsOnlyOnce("Set LC_ALL=C.UTF-8").doesNotContain("no such file");
    assertThat(shell("ls -d w*rk").out().lines()).containsExactly("wörk");
  }

  @Test
  void plainJavaStillReadsAnAbsolutePathFromThere() {
    shell("cp \"$work/g.ogn\" .; top=$PWD; cd \"$work\"; LC_ALL=C referee verify \"$top/g.ogn\"")
        .succeeded();
  }

  private Awale.Ended shell(String script) {
    String prelude =
        """
        work=$(printf 'w\\303\\266rk'); jdk=$1; jar=$2
        referee() { "$jdk/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "$jar" "$@"; }
        """;
    String jdk = System.getProperty("java.home");
    return Awale.start(dir, List.of("sh", "-c", prelude + script, "sh", jdk, Awale.JAR.toString()))
        .end();
  }
}
