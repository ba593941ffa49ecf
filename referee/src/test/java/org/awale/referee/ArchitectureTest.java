package org.awale.referee;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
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
          "report",
          "store",
          "play",
          "config",
          "tournament",
          "check",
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
  void theJudgeSharesNoCodeWithThePlayer() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.awale.engine..")
        .check(CLASSES);
  }
}
