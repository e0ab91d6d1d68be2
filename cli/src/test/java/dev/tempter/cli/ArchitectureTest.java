package dev.tempter.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.tempter");

    @Test
    void importsPointDownFromTheCommandToTheCore() {
        String[] core = {"dev.tempter", "dev.tempter.internal.."};
        neverUses(core, "dev.tempter.parallel..", "dev.tempter.bench..", "dev.tempter.cli..", "picocli..");
        neverUses(new String[] {"dev.tempter.parallel.."}, "dev.tempter.bench..", "dev.tempter.cli..", "picocli..");
        neverUses(new String[] {"dev.tempter.common.."}, "dev.tempter.bench..", "dev.tempter.cli..");
        neverUses(new String[] {"dev.tempter.bench.."}, "dev.tempter.cli..");
    }

    @Test
    void noPackagesDependOnEachOther() {
        // The internals implement the API's interfaces, and use its enums.
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        resideInAPackage("..internal.."), resideInAnyPackage("dev.tempter", "dev.tempter.parallel"))
                .check(PRODUCT);
    }

    @Test
    void theCommandHoldsNoSolvingLogic() {
        neverUses(
                new String[] {"dev.tempter.cli.."}, "..internal.rules..", "..internal.stretch..", "..internal.sweep..");
    }

    @Test
    void resultsAreCheckedByCodeThatSharesNothingWithTheSolver() {
        classes()
                .that()
                .haveNameMatching(".*\\.(Replay|PlainProof).*")
                .should()
                .onlyDependOnClassesThat()
                .haveNameMatching("java\\..*|.*PlainProof.*|\\[.*|int|long|boolean")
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
