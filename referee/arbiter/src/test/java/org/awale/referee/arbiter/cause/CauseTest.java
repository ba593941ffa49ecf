package org.awale.referee.arbiter.cause;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.math.BigDecimal;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CauseTest {
  private static final String SECRET = "secret $1 {pit} \\";

  /** Has every argument, and the secret in each that takes any text. */
  private static Cause full(CauseKind kind) {
    Cause cause =
        Cause.of(kind)
            .with(Argument.TAKEN_MS, new BigDecimal("1204.0"))
            .with(Argument.ALLOWED_MS, 1100)
            .with(Argument.ALLOWED_SECONDS, 60)
            .with(Argument.EXIT_STATUS, 139)
            .with(Argument.AWAITED, Awaited.BESTMOVE)
            .with(Argument.PV_START, Position.STARTPOS)
            .with(Argument.PV_MOVE, 1)
            .with(Argument.FAULT, Fault.CRASH)
            .with(Argument.EARLIER_GAME, true)
            .with(Argument.ENOUGH_MEMORY_MIB, 1024)
            .with(Argument.ANSWERED_BEFORE, true)
            .with(Argument.ENOUGH_PROCESSES, 128)
            .playing("c", Position.STARTPOS, GrandSlam.FORBIDDEN);
    for (Argument argument : Argument.values()) {
      cause = argument.isPublic() ? cause : cause.with(argument, SECRET);
    }
    assertThat(cause.arguments()).containsOnlyKeys(Argument.values());
    return cause;
  }

  @ParameterizedTest
  @EnumSource
  void noTextOfAnEngineOrOfTheMachineIsPublic(CauseKind kind) {
    assertThat(full(kind).advice()).contains(SECRET);
    for (Fault fault : Fault.values()) {
      Cause told = full(kind).publicPart(fault);
      assertThat(told + told.advice() + told.json()).doesNotContain("secret");
      assertThat(told.toString()).isNotBlank().doesNotContain("{", Position.STARTPOS.toString());
      assertThat(told.advice()).isNotBlank().doesNotContainPattern("\\{\\w");
      assertThat(told.publicPart(fault)).isEqualTo(told);
      assertThat(told.with(Argument.HINT, SECRET)).isEqualTo(told);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPublicArgumentTakesNoText(Argument argument) {
    Cause cause = Cause.of(CauseKind.GONE);
    if (argument.isPublic()) {
      assertThatThrownBy(() -> cause.with(argument, SECRET)).isInstanceOf(ClassCastException.class);
    } else {
      assertThat(cause.with(argument, SECRET).publicPart(Fault.CRASH).arguments()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aCauseComesBackFromItsJson(CauseKind kind) {
    Cause cause = full(kind).with(Argument.HINT, null);
    Cause read = Cause.parse(JsonParser.parseString(cause.json().toString()).getAsJsonObject());

    assertThat(read).isEqualTo(cause);
    assertThat(read + read.advice()).isEqualTo(cause + cause.advice());
  }

  @Test
  void jsonNamesTheKindAndEachArgument() {
    Cause cause =
        Cause.of(CauseKind.MISSING_PROGRAM)
            .with(Argument.EXIT_STATUS, 127)
            .with(Argument.AWAITED, Awaited.UCIOK);

    assertThat(cause.json())
        .hasToString("{\"kind\":\"missing-program\",\"exitStatus\":127,\"awaited\":\"uciok\"}");
  }

  @Test
  void aKindWithoutPublicWordsTellsOnlyTheForfeit() {
    Cause told = full(CauseKind.NO_SUCH_PROGRAM).publicPart(Fault.NO_START);

    assertThat(told).hasToString("It could not be started.");
    assertThat(told.json()).hasToString("{\"kind\":\"untold\",\"fault\":\"no-start\"}");
  }

  @Test
  void whatAnEngineWroteIsQuotedShortAndPrintable() {
    Cause cause = Cause.of(CauseKind.STRAY_LINE).quoting("\u001b[2J" + "x".repeat(70_000));

    assertThat(cause).hasToString("It printed \"\uFFFD[2J" + "x".repeat(76) + "...\".");
    assertThat(cause.json().toString()).hasSizeLessThan(300);
  }
}
