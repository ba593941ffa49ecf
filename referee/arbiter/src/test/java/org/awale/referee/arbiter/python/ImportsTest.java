package org.awale.referee.arbiter.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.text.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Python, with a package "sowing" 1.5 whose extra "fast" needs one that it lacks. */
@Tag("full")
class ImportsTest {
  private final Reaper reaper = new Reaper();
  @TempDir Path dir;
  private Interpreter python;

  @BeforeEach
  void install() throws IOException {
    String metadata =
        "Metadata-Version: 2.1\nName: sowing\nVersion: 1.5\nRequires-Dist: absent-a; extra == 'fast'\n";
    Folders.write(dir, "packages/sowing-1.5.dist-info/METADATA", metadata.getBytes(UTF_8));
    Folders.write(dir, "packages/sowing.py", new byte[0]);
    Environment environment =
        new Environment(
            null, List.of(), Map.of("PYTHONPATH", dir.resolve("packages").toString()), List.of());
    python =
        new Interpreter(
            "python3",
            command -> (slot, limit) -> ProcessLink.start(command, dir, environment, reaper));
  }

  @AfterEach
  void close() {
    reaper.close();
  }

  @Test
  void judgesRequirementsAsPeopleWriteThem() throws IOException {
    String met =
        """
        # für Oware
        --extra-index-url https://packages.example/simple
        Sowing >= 1.2, <2  # the rules\r
        sowing==1.5 \\
            --hash=sha256:00
        sowing=1.5=py311_0
        sowing @ file:///build/work
        absent-b; sys_platform == "no-such-system"
        python==3.2
        random
        ./wheels/own.whl
        -e .
        """;
    String unmet =
        "sowing~=2.0\nsowing[fast]\nabsent-c==1\n-e git+https://git.example/d.git#egg=absent-d\n";

    assertThat(python.ask("", met + unmet, 0).unmet())
        .containsExactly(
            new Interpreter.Unmet("sowing~=2.0", "sowing 1.5"),
            new Interpreter.Unmet("sowing[fast]", "no absent-a"),
            new Interpreter.Unmet("absent-c==1", "no absent-c"),
            new Interpreter.Unmet("absent-d", "no absent-d"));
  }

  @Test
  void aMissingModuleIsMendedOnceItIsInstalled() throws IOException {
    Cause cause = diagnosis("", "ModuleNotFoundError: No module named 'reaping'").orElseThrow();
    assertThat(cause.toString())
        .matches("It needs the module \"reaping\", which Python 3.* at /.* does not have.");
    assertThat(Imports.isMended(cause, word -> python)).isFalse();

    Folders.write(dir, "packages/reaping.py", new byte[0]);
    assertThat(Imports.isMended(cause, word -> python)).isTrue();
  }

  @Test
  void anEngineThatOnlyClaimsToMissAModuleEarnsNoReplay() {
    Cause cause = diagnosis("", "ModuleNotFoundError: No module named 'os'").orElseThrow();

    assertThat(cause.kind()).isEqualTo(CauseKind.FAILED_IMPORT);
    assertThat(Imports.isMended(cause, word -> python)).isFalse();
  }

  @Test
  void linesThatEndInABackslashAreNotMendedByBeingReadAgain() {
    Imports imports = new Imports(python, "absent-a \\ # one\nabsent-b \\ # two");
    assertThat(Imports.isMended(imports.unmetRequirements(0).orElseThrow(), word -> python))
        .isFalse();
  }

  @Test
  void anUnmetLineIsBlamedOnlyForAnErrorOfItsLibrary() {
    String requirements = "absent-a\nsowing>=2";

    assertThat(
            diagnosis(requirements, "AttributeError: module 'sowing' has no attribute 'lap'")
                .orElseThrow()
                .toString())
        .matches("Its requirements.txt asks for sowing>=2, but Python .* has sowing 1.5.");
    assertThat(diagnosis(requirements, "ImportError: caught\nIndexError: list index out of range"))
        .isEmpty();
  }

  private Optional<Cause> diagnosis(String requirements, String stderr) {
    return new Imports(python, requirements).diagnosis(new ExitReport(1, stderr, false), 0);
  }
}
