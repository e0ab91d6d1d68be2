package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.ResultsFile;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases of a variant, each beside the same case under its workload's first variant. */
public record PairedCases(String workload, String label, List<CaseCost> own, List<CaseCost> base) {
    private static final int CSV_VERSION = 1;

    private static final String HEADING =
            "version,workload,case,variant,verdict,nodes,nanos,timed_out,base_verdict,base_nodes,base_nanos,base_timed_out\n";

    /** A variant that is slower at each node visits fewer before a timeout, so only cases that both sides finished compare. */
    Map<String, Double> metrics() {
        int[] finished = IntStream.range(0, own.size())
                .filter(index -> !own.get(index).metLimit() && !base.get(index).metLimit())
                .toArray();
        Map<String, Double> metrics = new HashMap<>(Map.of(
                Metric.LEFT_OUT, (double) (own.size() - finished.length),
                Metric.PAIRED_NODES, ratio(finished, CaseCost::nodes),
                Metric.PAIRED_TIME, ratio(finished, CaseCost::nanos)));
        metrics.values().removeIf(value -> !Double.isFinite(value));
        return metrics;
    }

    private double ratio(int[] cases, ToLongFunction<CaseCost> cost) {
        return (double) Arrays.stream(cases).mapToObj(own::get).mapToLong(cost).sum()
                / Arrays.stream(cases).mapToObj(base::get).mapToLong(cost).sum();
    }

    /** CSV with a row for each case of each variant, in pieces. */
    public static Stream<String> csv(List<PairedCases> variants) {
        return Stream.concat(Stream.of(HEADING), variants.stream().map(PairedCases::rows));
    }

    private String rows() {
        StringBuilder rows = new StringBuilder();
        for (int index = 0; index < own.size(); index++) {
            rows.append(ResultsFile.fields(CSV_VERSION, workload, index + 1, label));
            rows.append("," + fields(own.get(index)) + "," + fields(base.get(index)) + "\n");
        }
        return rows.toString();
    }

    private static String fields(CaseCost cost) {
        return ResultsFile.fields(cost.verdict(), cost.nodes(), cost.nanos(), cost.metLimit());
    }
}
