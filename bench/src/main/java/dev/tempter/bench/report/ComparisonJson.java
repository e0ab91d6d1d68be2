package dev.tempter.bench.report;

import com.google.gson.GsonBuilder;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Ratio;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A comparison for programs. The records are the format, field for field; what does not apply is null. */
public record ComparisonJson(
        String format,
        int version,
        @Nullable Double failAbove,
        @Nullable String verdict,
        List<Row> measurements,
        Set<String> differences,
        @Nullable String warning) {
    /** One pair of measurements. The ratio is B's time for a case over A's, and the nodes are given only if exact. */
    public record Row(
            String name,
            double ratio,
            @Nullable Double low,
            @Nullable Double high,
            String finding,
            @Nullable Long nodesA,
            @Nullable Long nodesB,
            @Nullable String verdict,
            @Nullable Integer forksNeeded) {}

    public static String of(Comparison comparison, @Nullable Gate gate) {
        ComparisonJson whole = new ComparisonJson(
                "tempter-compare",
                1,
                gate == null ? null : gate.threshold(),
                gate == null ? null : gate.verdict().toString(),
                comparison.pairs().stream()
                        .map(pair -> row(comparison, pair, gate))
                        .toList(),
                comparison.differences(),
                comparison.warning().orElse(null));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(whole) + "\n";
    }

    private static Row row(Comparison comparison, Comparison.Pair pair, @Nullable Gate gate) {
        Ratio ratio = comparison.ratio(pair);
        OptionalInt forks = gate == null ? OptionalInt.empty() : gate.forksNeeded(pair);
        return new Row(
                pair.name(),
                ratio.value(),
                Double.isFinite(ratio.low()) ? ratio.low() : null,
                Double.isFinite(ratio.high()) ? ratio.high() : null,
                comparison.finding(pair).toString(),
                nodes(pair.before()),
                nodes(pair.after()),
                gate == null ? null : gate.verdict(pair).toString(),
                forks.isPresent() ? forks.getAsInt() : null);
    }

    private static @Nullable Long nodes(Measurement measurement) {
        OptionalLong exact = measurement.exactNodes();
        return exact.isPresent() ? exact.getAsLong() : null;
    }
}
