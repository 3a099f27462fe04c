package dev.hotlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hotlens.cli.Main;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the server to docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void dataFlowsOneWay() {
    var layers =
        layeredArchitecture().consideringOnlyDependenciesInLayers().withOptionalLayers(true);
    for (String layer :
        new String[] {
          "protocol",
          "io",
          "text",
          "vcs",
          "profile",
          "binary",
          "transform",
          "heat",
          "workspace",
          "analysis",
          "report",
          "lsp",
          "cli"
        }) {
      layers = layers.layer(layer).definedBy("dev.hotlens." + layer + "..");
    }
    layers
        .ensureAllClassesAreContainedInArchitecture()
        .whereLayer("io")
        .mayNotAccessAnyLayer()
        .whereLayer("profile")
        .mayOnlyAccessLayers("io")
        .whereLayer("binary")
        .mayOnlyAccessLayers("io")
        .whereLayer("transform")
        .mayOnlyAccessLayers("io", "profile", "binary")
        .whereLayer("heat")
        .mayOnlyAccessLayers("io", "profile", "binary")
        .whereLayer("workspace")
        .mayOnlyAccessLayers("protocol", "io", "text", "vcs", "profile", "binary", "heat")
        .whereLayer("analysis")
        .mayOnlyAccessLayers("protocol", "io", "text", "vcs", "heat", "workspace")
        .whereLayer("report")
        .mayOnlyBeAccessedByLayers("lsp", "cli")
        .whereLayer("lsp")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .check(SERVER);
  }

  @Test
  void onlyLspKnowsLsp4j() {
    keepInside("dev.hotlens.lsp..", "org.eclipse.lsp4j..");
  }

  @Test
  void onlyCliKnowsPicocli() {
    keepInside("dev.hotlens.cli..", "picocli..");
  }

  @Test
  void nothingAfterTheWorkspaceKnowsAnAdapter() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.hotlens.analysis..", "dev.hotlens.report..", "dev.hotlens.lsp..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..heat.sample..", "..heat.instr..", "..heat.perf..")
        .check(SERVER);
  }

  @Test
  void onlyTheFrontEndsTouchTheProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.hotlens.cli..", "dev.hotlens.lsp..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .because("standard output carries JSON or the protocol")
        .check(SERVER);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(SERVER.getPackage("dev.hotlens").getSubpackagesInTree())
        .as("those of this module")
        .filteredOn(each -> !each.getName().equals("dev.hotlens.protocol"))
        .filteredOn(each -> !each.getClasses().isEmpty())
        .allSatisfy(
            each -> assertThat(each.isAnnotatedWith(NullMarked.class)).as(each.getName()).isTrue());
  }

  private static void keepInside(String home, String library) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(SERVER);
  }
}
