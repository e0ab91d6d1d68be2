package dev.tempter.cli;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.tempter");

    @Test
    void importsPointDownFromTheCommandToTheCore() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tempter.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.tempter.cli..", "picocli..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("dev.tempter", "dev.tempter.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tempter.parallel..")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"dev.tempter.internal.(*)..", "dev.tempter.parallel.internal.(*)..", "dev.tempter.cli.(*).."})
    void noPackagesDependOnEachOther(String packages) {
        // An experiment may build on any part of the core, though the rules call it.
        slices().matching(packages)
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("..experiments.."), alwaysTrue())
                .check(PRODUCT);
    }

    @Test
    void theCommandHoldsNoSolvingLogic() {
        noClasses()
                .that()
                .resideInAPackage("dev.tempter.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..internal.rules..", "..internal.stretch..", "..internal.sweep..")
                .check(PRODUCT);
    }

    @Test
    void walksAreReplayedByCodeThatSharesNothingWithTheSolver() {
        classes()
                .that()
                .haveSimpleName("Replay")
                .should()
                .onlyDependOnClassesThat()
                .resideInAPackage("java..")
                .check(PRODUCT);
    }
}
