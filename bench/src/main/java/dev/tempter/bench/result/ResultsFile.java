package dev.tempter.bench.result;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.nio.file.Path;

/** Results as JSON, which can be read back, and as CSV, which cannot. */
public final class ResultsFile {
    /** Of the columns of both kinds of CSV file. */
    public static final int CSV_VERSION = 1;

    static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableJdkUnsafe().create();

    private ResultsFile() {}

    public static String json(Results results) {
        return JSON.toJson(results) + "\n";
    }

    public static Results read(Path file) {
        return SavedJson.read(file).asResults();
    }

    /** A row for each sample and each metric of each JVM. */
    public static String csv(Results results) {
        StringBuilder csv = new StringBuilder(
                "version,workload,cases,bytes,label,engine,rules,threads,split_depth,fork,metric,value\n");
        for (Measurement measurement : results.measurements()) {
            for (int index = 0; index < measurement.forks().size(); index++) {
                Fork fork = measurement.forks().get(index);
                int number = index + 1;
                fork.seconds().forEach(sample -> csv.append(row(measurement, number, "seconds", sample)));
                fork.metrics().forEach((name, value) -> csv.append(row(measurement, number, name, value)));
            }
        }
        return csv.toString();
    }

    private static String row(Measurement measurement, int fork, String metric, double value) {
        Measurement.Cases cases = measurement.workload();
        Variant variant = measurement.variant();
        return Csv.line(
                CSV_VERSION,
                cases.name(),
                cases.count(),
                cases.bytes(),
                measurement.label(),
                variant.engine(),
                variant.rules(),
                variant.threads(),
                variant.splitDepth(),
                fork,
                metric,
                value);
    }
}
