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
        String[] core = {"dev.tempter", "dev.tempter.internal.."};
        neverUses(core, "dev.tempter.parallel..", "dev.tempter.bench..", "dev.tempter.cli..", "picocli..");
        neverUses(new String[] {"dev.tempter.parallel.."}, "dev.tempter.bench..", "dev.tempter.cli..", "picocli..");
        neverUses(new String[] {"dev.tempter.bench.."}, "dev.tempter.cli..");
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
        neverUses(
                new String[] {"dev.tempter.cli.."}, "..internal.rules..", "..internal.stretch..", "..internal.sweep..");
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

    private static void neverUses(String[] packages, String... others) {
        noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(PRODUCT);
    }
}
