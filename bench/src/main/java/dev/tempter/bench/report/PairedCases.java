package dev.tempter.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.Verdict;
import dev.tempter.bench.measure.CaseCost;
import dev.tempter.bench.measure.Laboratory;
import dev.tempter.bench.result.Csv;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.ResultsFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** CSV with a row for each case under each variant, beside the same case under its workload's first variant. */
public final class PairedCases {
    private static final String HEADING =
            "version,workload,case,variant,verdict,nodes,nanos,timed_out,base_verdict,base_nodes,base_nanos,base_timed_out\n";

    private PairedCases() {}

    public static void write(List<Laboratory.Finding> findings, OutputStream out) throws IOException {
        out.write(HEADING.getBytes(UTF_8));
        Map<Measurement.Cases, List<CaseCost>> bases = new HashMap<>();
        for (Laboratory.Finding finding : findings) {
            Measurement measurement = finding.measurement();
            List<CaseCost> base = bases.computeIfAbsent(measurement.workload(), first -> finding.costs());
            for (int index = 0; index < base.size(); index++) {
                CaseCost own = finding.costs().get(index);
                CaseCost paired = base.get(index);
                String line = Csv.line(
                        ResultsFile.CSV_VERSION,
                        measurement.workload().name(),
                        index + 1,
                        measurement.label(),
                        own.verdict().name(),
                        own.nodes(),
                        own.nanos(),
                        own.verdict() == Verdict.UNKNOWN,
                        paired.verdict().name(),
                        paired.nodes(),
                        paired.nanos(),
                        paired.verdict() == Verdict.UNKNOWN);
                out.write(line.getBytes(UTF_8));
            }
        }
    }
}
