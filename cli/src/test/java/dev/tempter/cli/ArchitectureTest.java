package dev.tempter.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tempter.parallel.ParallelSolver;
import dev.tempter.parallel.internal.batch.PooledSolver;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From top to bottom, without {@code dev.tempter} and {@code internal}. A package uses only those after it. */
    private static final List<String> ORDER = List.of("""
            cli.dist cli cli.lab cli.output cli.verify cli.show common
            bench.jmh bench.report bench.view bench.study bench.measure bench.result bench.workload bench
            parallel parallel.batch parallel.split parallel.io parallel.pool
            api walks write policy methods chain count settings experiments
            cover sweep.near sweep.dense sweep.narrow sweep.wide sweep.order sweep search lanes stretch rules
            read decode cases work bitboard
            """.split("\\s+"));

    private static final Set<String> API = Set.of("api", "parallel");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("dev.tempter");

    /** One source file's use of another, by the names of their top-level classes. */
    private record Use(String user, String used) {
        boolean pointsUp() {
            return ORDER.indexOf(packageOf(used)) < ORDER.indexOf(packageOf(user));
        }

        /** Any file may use the API's enums, and one that implements an interface of the API may use the rest. */
        boolean servesTheApi() {
            boolean implementsApi = PRODUCT.get(user).getRawInterfaces().stream()
                    .anyMatch(type ->
                            type.getName().startsWith("dev.tempter") && API.contains(packageOf(type.getName())));
            return API.contains(packageOf(used)) && (PRODUCT.get(used).isEnum() || implementsApi);
        }
    }

    @Test
    void everyPackageHasItsPlaceInTheOrder() {
        assertThat(PRODUCT.stream().map(type -> packageOf(type.getName())).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @Test
    void importsPointDownTheOrderOfThePackages() {
        assertThat(uses().stream().filter(Use::pointsUp)).allMatch(Use::servesTheApi);
    }

    @Test
    void noTwoFilesImportEachOtherButTheApiAndItsImplementation() {
        Set<Use> uses = uses();

        assertThat(uses.stream().filter(use -> use.pointsUp() && uses.contains(new Use(use.used(), use.user()))))
                .containsExactly(new Use(PooledSolver.class.getName(), ParallelSolver.class.getName()));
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
    void resultsAreCheckedByCodeThatSharesNothingWithTheSolver() {
        classes()
                .that()
                .haveNameMatching(".*\\.(Replay|PlainProof).*")
                .should()
                .onlyDependOnClassesThat()
                .haveNameMatching("java\\..*|.*PlainProof.*|\\[.*|int|long|boolean")
                .check(PRODUCT);
    }

    private static Set<Use> uses() {
        return PRODUCT.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(use -> new Use(fileOf(use.getOriginClass()), fileOf(use.getTargetClass())))
                .filter(use -> use.used().startsWith("dev.tempter."))
                .collect(toSet());
    }

    private static String fileOf(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    private static String packageOf(String className) {
        String name = className.substring(0, className.lastIndexOf('.')).replace(".internal", "");
        return name.equals("dev.tempter") || name.equals("dev.tempter.library")
                ? "api"
                : name.replace("dev.tempter.", "");
    }
}
