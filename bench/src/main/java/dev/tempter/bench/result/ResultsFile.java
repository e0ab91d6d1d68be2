package dev.tempter.bench.result;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.tempter.internal.write.CsvField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Results as JSON, which {@link SavedJson} reads back, and as CSV, which nothing does. */
public final class ResultsFile {
    static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableJdkUnsafe().create();

    private static final int CSV_VERSION = 2;

    private ResultsFile() {}

    public static String json(Results results) {
        return JSON.toJson(results) + "\n";
    }

    /** A row for each sample and each metric of each JVM, and for each figure of a score. */
    public static String csv(Results results) {
        List<String> lines = new ArrayList<>();
        for (Measurement row : results.measurements()) {
            Measurement.Cases cases = row.workload();
            Variant variant = row.variant();
            String what = fields(cases.name(), cases.count(), cases.bytes(), row.label()) + ","
                    + fields(variant.engine(), variant.rules(), variant.threads(), variant.splitDepth());
            for (int index = 0; index < row.forks().size(); index++) {
                Fork fork = row.forks().get(index);
                String whose = what + "," + (index + 1) + ",";
                fork.seconds().forEach(sample -> lines.add(whose + fields("seconds", sample)));
                fork.metrics().forEach((metric, value) -> lines.add(whose + fields(metric, value)));
            }
        }
        Score score = results.score();
        if (score != null) {
            for (String kind : Score.KINDS) {
                String whose =
                        "score,,," + kind + ",,," + (kind.equals(Labels.SINGLE_CORE) ? 1 : score.threads()) + ",,,";
                lines.add(whose + fields("score", score.points(kind)));
                lines.add(whose + "uncertainty," + Objects.toString(Figures.orNull(score.uncertainty(kind)), ""));
            }
        }
        lines.replaceAll(line -> CSV_VERSION + "," + line + "," + fields(results.machine()) + "\n");
        return "version,workload,cases,bytes,label,engine,rules,threads,split_depth,fork,metric,value,machine\n"
                + String.join("", lines);
    }

    /** Part of a line of RFC 4180 text. */
    public static String fields(Object... values) {
        return Arrays.stream(values)
                .map(value -> value instanceof String text ? CsvField.of(text) : value.toString())
                .collect(Collectors.joining(","));
    }
}
