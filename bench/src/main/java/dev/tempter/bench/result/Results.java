package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A whole study.
 *
 * @param version of this format
 * @param environment the machine, the JVM and the build
 * @param method the suite's version, the seed, and how long each JVM ran
 * @param sustained a reading for each second of {@code score --sustain}
 * @param score of a study of that kind; it is always worked out from the measurements
 */
public record Results(
        String format,
        int version,
        Kind study,
        String created,
        Map<String, String> environment,
        Map<String, String> method,
        String signature,
        List<Measurement> measurements,
        List<Prediction> predictions,
        List<Reading> sustained,
        @Nullable Score score) {

    public static final String FORMAT = "tempter-bench";

    /** Each version only adds to the one before, so all are read alike. */
    public static final int VERSION = 3;

    /** In the method of two studies whose JVMs took turns, where it names their common run. */
    public static final String TURN_ABOUT = "turnAbout";

    /** The kinds of study. */
    public enum Kind {
        SCORE,
        RUN,
        SCALE,
        ABLATE,
        BASELINE
    }

    public Results {
        requireNonNull(study, "study is missing or unknown");
        requireNonNull(created, "created is missing");
        requireNonNull(signature, "signature is missing");
        environment = new TreeMap<>(Map.copyOf(requireNonNull(environment, "environment is missing")));
        method = new TreeMap<>(Map.copyOf(requireNonNull(method, "method is missing")));
        measurements = List.copyOf(requireNonNull(measurements, "measurements is missing"));
        // Release 1 saved none.
        predictions = List.copyOf(requireNonNullElse(predictions, List.of()));
        sustained = List.copyOf(requireNonNullElse(sustained, List.of()));
        Set<String> labels = measurements.stream().map(Measurement::label).collect(Collectors.toSet());
        if (labels.isEmpty()
                || (study == Kind.SCORE && !labels.equals(Set.of(Labels.SINGLE_CORE, Labels.MULTI_CORE)))) {
            throw new IllegalArgumentException("measurements are missing");
        }
        score = study == Kind.SCORE ? Score.of(machine(environment), measurements) : null;
    }

    /** What {@code --name} called the machine, or else its processor. */
    public String machine() {
        return machine(environment);
    }

    private static String machine(Map<String, String> environment) {
        return environment.getOrDefault("name", environment.getOrDefault("cpu", "unknown"));
    }

    /** The checksum of the signature's answers, which no sound build changes. */
    public String signedAnswers() {
        return signature.substring(signature.lastIndexOf(' ') + 1);
    }

    /** The environment, the method and the signature. */
    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>(environment);
        facts.putAll(method);
        facts.put("signature", signature);
        return facts;
    }

    /** Empty if it was not recorded. */
    public String fact(String name) {
        return facts().getOrDefault(name, "");
    }

    public Map<String, Measurement> byName() {
        Map<String, Measurement> named = new LinkedHashMap<>();
        measurements.forEach(row -> named.put(row.name(), row));
        return named;
    }
}
