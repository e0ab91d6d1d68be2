package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A whole study.
 *
 * @param version of this format
 * @param environment the machine, the JVM and the build
 * @param method the suite's version, the seed, and how long each JVM ran
 */
public record Results(
        String format,
        int version,
        Study study,
        String created,
        Map<String, String> environment,
        Map<String, String> method,
        String signature,
        List<Measurement> measurements,
        List<Prediction> predictions) {

    public static final String FORMAT = "tempter-bench";
    public static final int VERSION = 1;

    /** The kinds of study. */
    public enum Study {
        RUN,
        SCALE,
        ABLATE,
        BASELINE
    }

    public Results {
        requireNonNull(study);
        requireNonNull(created);
        requireNonNull(signature);
        environment = new TreeMap<>(Map.copyOf(environment));
        method = new TreeMap<>(Map.copyOf(method));
        measurements = List.copyOf(measurements);
        // Release 1 saved none.
        predictions = List.copyOf(requireNonNullElse(predictions, List.of()));
    }

    /** The measurements of each workload. The first of each is the one that the others are held against. */
    public Collection<List<Measurement>> byWorkload() {
        return measurements.stream()
                .collect(Collectors.groupingBy(Measurement::workload, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
