package dev.tempter.bench.result;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.tempter.internal.write.CsvField;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Results as JSON, which can be read back, and as CSV, which cannot. */
public final class ResultsFile {
    private static final int CSV_VERSION = 2;

    static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableJdkUnsafe().create();

    private ResultsFile() {}

    public static String json(Results results) {
        return JSON.toJson(results) + "\n";
    }

    public static Results read(Path file) {
        return SavedJson.read(file).asResults();
    }

    /** A row for each sample and each metric of each JVM, and for each figure of a score. */
    public static String csv(Results results) {
        StringBuilder csv = new StringBuilder(
                "version,workload,cases,bytes,label,engine,rules,threads,split_depth,fork,metric,value,machine\n");
        String machine = results.machine();
        for (Measurement row : results.measurements()) {
            Measurement.Cases cases = row.workload();
            Variant variant = row.variant();
            String what = fields(
                    CSV_VERSION,
                    cases.name(),
                    cases.count(),
                    cases.bytes(),
                    row.label(),
                    variant.engine(),
                    variant.rules(),
                    variant.threads(),
                    variant.splitDepth());
            for (int index = 0; index < row.forks().size(); index++) {
                Fork fork = row.forks().get(index);
                int number = index + 1;
                BiConsumer<String, Double> add =
                        (metric, value) -> csv.append(what + "," + fields(number, metric, value, machine) + "\n");
                fork.seconds().forEach(sample -> add.accept("seconds", sample));
                fork.metrics().forEach(add);
            }
        }
        Score score = results.score();
        if (score != null) {
            for (String kind : Score.KINDS) {
                String what = fields(
                        CSV_VERSION,
                        "score",
                        "",
                        "",
                        kind,
                        "",
                        "",
                        kind.equals(Labels.SINGLE_CORE) ? 1 : score.threads(),
                        "",
                        "");
                double uncertainty = score.uncertainty(kind);
                csv.append(what + "," + fields("score", score.points(kind), machine) + "\n");
                csv.append(what + "," + fields("uncertainty", Double.isNaN(uncertainty) ? "" : uncertainty, machine)
                        + "\n");
            }
        }
        return csv.toString();
    }

    /** Part of a line of RFC 4180 text. */
    public static String fields(Object... values) {
        return Arrays.stream(values)
                .map(value -> value instanceof String text ? CsvField.of(text) : value.toString())
                .collect(Collectors.joining(","));
    }
}
