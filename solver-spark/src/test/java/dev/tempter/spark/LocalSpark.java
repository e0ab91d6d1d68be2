package dev.tempter.spark;

import dev.tempter.internal.read.Position;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.apache.spark.SparkConf;

/** One real Spark for all tests, on loopback: two cores, and two attempts at each task. It stops with the JVM. */
final class LocalSpark {
    static final Cluster CLUSTER = new Cluster(new SparkConf()
            .setMaster("local[2,2]")
            .set("spark.log.level", "OFF")
            .set("spark.hadoop.fs.flaky.impl", FlakyFileSystem.class.getName()));

    record Run(int status, String out, String err) {}

    private LocalSpark() {}

    /** Most tests leave the terminator off, so the note on that is dropped. */
    static Run run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] line = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(line, CLUSTER, new PrintWriter(out, true), new PrintWriter(err, true));
        return new Run(status, out.toString(), err.toString().replaceAll(".*" + Position.MAY_BE_CUT_SHORT + "\\R", ""));
    }
}
