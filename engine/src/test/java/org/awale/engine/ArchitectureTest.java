package org.awale.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String ROOT = "org.awale.engine.";
  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.awale.engine");

  @ParameterizedTest
  @CsvSource({
    "board, board",
    "perft, board",
    "io, io",
    "eval, board io",
    "tablebase, board io",
    "book, board",
    "search, board eval tablebase book",
    "training, board io eval tablebase book search",
    "explain, board tablebase search",
    "uci, board eval tablebase search perft explain",
    "api, board search tablebase uci",
    "server, uci"
  })
  void arrowsPointOneWay(String from, String to) {
    String[] allowed =
        Stream.concat(
                Stream.of((from + " " + to).split(" ", -1)).map(name -> ROOT + name),
                Stream.of(
                    "java..", "javax..", "jdk.incubator.vector", "org.jspecify..", "io.netty.."))
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(ROOT + from)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .allowEmptyShould(true)
        .check(ENGINE);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(ENGINE);
  }

  @Test
  void onlyTheServerUsesNetty() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "server")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.netty..")
        .check(ENGINE);
  }

  /** Which kernel is the faster is a fact about the JVM, and changes no result. */
  @Test
  void noStaticFieldIsAssignable() {
    fields()
        .that()
        .areStatic()
        .and()
        .areNotDeclaredIn(ROOT + "eval.Kernels")
        .should()
        .beFinal()
        .check(ENGINE);
  }
}
