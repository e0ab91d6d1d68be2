package dev.tempter.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver is set up as YARN's application master does it, while the tasks run on the local Spark. */
class YarnTest {
    private final Cluster cluster = new Cluster(yarn("cluster")) {
        @Override
        JavaSparkContext context() {
            return LocalSpark.CLUSTER.context();
        }
    };
    private final StringWriter log = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void onlyClusterModeIsInsideYarn() {
        assertThat(cluster.isInsideYarn()).isTrue();
        assertThat(new Cluster(yarn("client")).isInsideYarn()).isFalse();
    }

    @Test
    void unknownCasesAskForNoSecondAttempt() throws IOException {
        attempt("4 4 14 S... .... .... ...D");
        assertThat(log.toString()).contains("1 case is UNKNOWN");
    }

    @Test
    void everyAttemptNamesTheFault() {
        for (int number = 1; number <= 2; number++) {
            assertThatThrownBy(() -> attempt("1 2 1 SD\n1 2 1 S?\n")).hasMessageContaining("cases.txt:2: ");
            assertThat(folder.resolve("answers/part-00000")).hasContent("YES");
        }
    }

    private void attempt(String cases) throws IOException {
        String file = Files.writeString(folder.resolve("cases.txt"), cases).toString();
        String[] line = {"solve", file, "-o", folder + "/answers", "--rules=none", "--engine=search", "--max-nodes=5"};
        Main.runInsideYarn(line, cluster, new PrintWriter(new StringWriter()), new PrintWriter(log));
    }

    private static SparkConf yarn(String mode) {
        return new SparkConf(false).setMaster("yarn").set("spark.submit.deployMode", mode);
    }
}
