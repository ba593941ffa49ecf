package org.awale.referee;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.awale.referee.player.process.OpenFiles;
import org.awale.referee.schedule.Scheduler;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "org.awale.referee.";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.awale.referee");

  /** A package may use only those after it. */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "cluster",
          "web",
          "service",
          "report",
          "standings",
          "store",
          "config",
          "schedule",
          "play",
          "review",
          "tournament",
          "check",
          "course",
          "submission",
          "stats",
          "ogn",
          "match",
          "player",
          "rules",
          "text");

  @Test
  void arrowsPointOneWay() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      String[] above =
          LAYERS.subList(0, layer).stream().map(name -> ROOT + name + "..").toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(ROOT + LAYERS.get(layer) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .allowEmptyShould(true)
          .check(CLASSES);
    }
  }

  @Test
  void everyPackageIsALayer() {
    assertThat(
            CLASSES.stream()
                .map(
                    type ->
                        type.getPackageName().substring(ROOT.length()).replaceFirst("\\..*", ""))
                .distinct())
        .isSubsetOf(LAYERS);
  }

  @Test
  void theCommandLineAndThePagesOnlyTranslate() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + "cli..", ROOT + "web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ROOT + "store..", ROOT + "play..")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Scheduler.class)
        .check(CLASSES);
  }

  @Test
  void theUseCasesKnowNoTerminalAndNoHttp() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "me.tongfei..")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.netty.handler.codec.http..", "io.vertx..")
        .check(CLASSES);
  }

  @Test
  void onlyTheStoreSpeaksSql() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "store..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.sqlite..")
        .check(CLASSES);
  }

  @Test
  void noProcessStartsWithoutFilesToSpare() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(OpenFiles.class)
        .should()
        .callMethod(ProcessBuilder.class, "start")
        .check(CLASSES);
  }

  @Test
  void theJudgeSharesNoCodeWithThePlayer() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.awale.engine..")
        .check(CLASSES);
  }
}
