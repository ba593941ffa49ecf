package org.awale.referee.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.awale.referee.arbiter.process.OpenFiles;
import org.awale.referee.tournament.schedule.Scheduler;
import org.awale.referee.tournament.store.Schema6;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final String ROOT = "org.awale.referee.";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("org.awale.referee");

  @Test
  void theCommandLineAndThePagesOnlyTranslate() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + "app.cli..", ROOT + "app.web..", ROOT + "app.http..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ROOT + "*.store..", ROOT + "tournament.play..")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Scheduler.class)
        .check(CLASSES);
  }

  @Test
  void theUseCasesKnowNoTerminalAndNoHttp() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "app.cli..")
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
        .resideOutsideOfPackages(ROOT + "app.web..", ROOT + "app.http..", ROOT + "app.mail")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.vertx..")
        .check(CLASSES);
    // A WebSocket to an engine begins with an HTTP request.
    noClasses()
        .that()
        .resideOutsideOfPackages(
            ROOT + "app.web..", ROOT + "app.http..", ROOT + "app.mail", ROOT + "arbiter.tcp")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.netty.handler.codec.http..")
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"arbiter", "tournament", "stats", "submission", "classroom", "league", "app"})
  void thePackagesOfAModuleDependOnEachOtherOneWay(String module) {
    slices()
        .matching(ROOT + "(**)")
        .should()
        .beFreeOfCycles()
        .check(CLASSES.that(resideInAPackage(ROOT + module + "..")));
  }

  /**
   * A "submission" is the core's word for an entry that is built and confined, whoever wrote it.
   */
  @Test
  void theCoreKnowsNoStudent() {
    String[] core = {ROOT + "arbiter..", ROOT + "stats..", ROOT + "tournament.."};
    String ofAClass = "(?i).*(student|teacher|classroom|course|roster|(?<!up)grad(e|ing)|league).*";
    noClasses().that().resideInAnyPackage(core).should().haveNameMatching(ofAClass).check(CLASSES);
    noMembers()
        .that()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(core)
        // A migration has to name what an earlier release stored.
        .and()
        .areNotDeclaredIn(Schema6.class)
        .should()
        .haveNameMatching(ofAClass)
        .check(CLASSES);
  }

  @Test
  void onlyTheStoreSpeaksSql() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "*.store..")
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
