package dev.hotlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hotlens.cli.Main;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.Environment;
import dev.hotlens.report.contents.ProfileContents;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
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
          "remarks",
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
        .whereLayer("text")
        .mayNotAccessAnyLayer()
        .whereLayer("vcs")
        .mayOnlyAccessLayers("io", "text")
        .whereLayer("profile")
        .mayOnlyAccessLayers("io")
        .whereLayer("binary")
        .mayOnlyAccessLayers("io")
        .whereLayer("remarks")
        .mayOnlyAccessLayers("io", "binary")
        .whereLayer("transform")
        .mayOnlyAccessLayers("io", "profile", "binary")
        .whereLayer("heat")
        .mayOnlyAccessLayers("io", "profile", "binary")
        .whereLayer("workspace")
        .mayOnlyAccessLayers(
            "protocol", "io", "text", "vcs", "profile", "binary", "remarks", "heat")
        .whereLayer("analysis")
        .mayOnlyAccessLayers("protocol", "io", "text", "vcs", "remarks", "heat", "workspace")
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
  void textKnowsNoFiles() {
    noClasses()
        .that()
        .resideInAPackage("dev.hotlens.text..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class, File.class)
        .check(SERVER);
  }

  @Test
  void onlyBinaryKnowsTheFormatOfDebugInfo() {
    keepInside("dev.hotlens.binary..", "dev.hotlens.binary.dwarf..");
    keepInside("dev.hotlens.binary..", "dev.hotlens.binary.pdb..");
    forbid(
        "dev.hotlens.binary.debug..", "dev.hotlens.binary.dwarf..", "dev.hotlens.binary.object..");
  }

  @Test
  void onlyTheListOfLoadersKnowsALoader() {
    for (String family : List.of("sample", "instr", "perf", "pprof", "gcov")) {
      String own = "dev.hotlens.heat." + family + "..";
      noClasses()
          .that()
          .resideOutsideOfPackages(own, "dev.hotlens.heat.loaders..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage(own)
          .check(SERVER);
    }
    keepInside("dev.hotlens.heat..", "dev.hotlens.heat.replay..");
  }

  @Test
  void stacksKnowNoFormat() {
    forbid("dev.hotlens.heat.stacks..", "dev.hotlens.profile..");
  }

  @Test
  void codeAfterLoadingAsksTheMeasureAndNeverTheKind() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.hotlens.heat..")
        .and()
        .doNotBelongToAnyOf(ProfileContents.class)
        .should()
        .accessFieldWhere(
            DescribedPredicate.describe(
                "a kind is named",
                access -> access.getTargetOwner().isEquivalentTo(ProfileKind.class)))
        .because("only show, which describes a file in its format's own terms, needs to")
        .check(SERVER);
  }

  @Test
  void theEnvironmentIsReadOnceAndHandedDown() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Environment.class)
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "getProperty", String.class)
        .check(SERVER);
    noClasses()
        .that()
        .doNotBelongToAnyOf(Main.class)
        .should()
        .callMethod(Environment.class, "ofProcess")
        .check(SERVER);
  }

  @Test
  void thereIsOneWayToRunAProgram() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.hotlens.io.process..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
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

  private static void forbid(String home, String... strangers) {
    noClasses()
        .that()
        .resideInAPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(strangers)
        .check(SERVER);
  }

  @Test
  void theLanguageServersPartsPointOneWay() {
    forbid(
        "dev.hotlens.lsp.rpc..",
        "dev.hotlens.lsp.session..",
        "dev.hotlens.lsp.features..",
        "dev.hotlens.lsp.jobs..");
    forbid("dev.hotlens.lsp.session..", "dev.hotlens.lsp.features..", "dev.hotlens.lsp.jobs..");
    forbid("dev.hotlens.lsp.features..", "dev.hotlens.lsp.jobs..");
  }
}
