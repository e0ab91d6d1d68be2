package dev.tempter.bench.report;

import static java.util.Objects.requireNonNull;

import com.google.gson.GsonBuilder;
import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Two studies side by side: what got faster or slower, whether that passes a gate, and what else differs between them. */
public final class Comparison {
    /** In the method of two studies whose JVMs took turns, where it names their common run. */
    public static final String TURN_ABOUT = "turnAbout";

    /** The chance that any interval of a comparison misses; the rows share it, or one in twenty would cry wolf. */
    private static final double RISK = 0.05;

    /** What a gate says, from the mildest to the gravest. */
    public enum Verdict {
        PASS(0),
        UNDECIDED(3),
        REGRESSION(1),
        DIFFERENT_ANSWERS(1);

        private final int status;

        Verdict(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The JSON format, field for field. What does not apply is null. */
    private record Saved(
            String format,
            int version,
            @Nullable Double failAbove,
            @Nullable String verdict,
            List<Pair.Saved> measurements,
            Set<String> differences,
            @Nullable String warning) {}

    private final Results before;
    private final Results after;
    private final @Nullable Double threshold;
    private final List<Pair> pairs = new ArrayList<>();
    private final List<String> onlyBefore = new ArrayList<>();
    private final Set<String> differences = new LinkedHashSet<>();

    /** The threshold of the gate, if there is one, is a share of A's time, such as 0.05. */
    public Comparison(Results before, Results after, @Nullable Double threshold) {
        this.before = before;
        this.after = after;
        this.threshold = threshold;
        Map<String, Measurement> unpaired = new LinkedHashMap<>();
        after.measurements().forEach(measurement -> unpaired.put(measurement.name(), measurement));
        long common = before.measurements().stream()
                .map(Measurement::name)
                .filter(unpaired::containsKey)
                .count();
        if (common == 0) {
            throw LabException.badInput("these results have no workload and variant in common");
        }
        String run = before.method().get(TURN_ABOUT);
        boolean tookTurns = run != null && run.equals(after.method().get(TURN_ABOUT));
        for (Measurement measurement : before.measurements()) {
            Measurement partner = unpaired.remove(measurement.name());
            if (partner == null) {
                onlyBefore.add(measurement.name());
                differences.add("only in A: " + measurement.name());
            } else {
                pairs.add(new Pair(
                        measurement,
                        partner,
                        tookTurns
                                && measurement.forks().size() == partner.forks().size(),
                        RISK / common));
            }
        }
        unpaired.keySet().forEach(name -> differences.add("only in B: " + name));
        listDifferences();
    }

    private void listDifferences() {
        differ(before.environment(), after.environment());
        differ(before.method(), after.method());
        differ("signature", before.signature(), after.signature());
        for (Pair pair : pairs) {
            differ(
                    "options",
                    pair.before().variant().options(),
                    pair.after().variant().options());
            differ("workload " + pair.before().workload().name(), describe(pair.before()), describe(pair.after()));
        }
    }

    private static String describe(Measurement measurement) {
        return measurement.workload().count() + " cases, SHA-256 "
                + measurement.workload().sha256();
    }

    private void differ(Map<String, String> first, Map<String, String> second) {
        Set<String> keys = new TreeSet<>(first.keySet());
        keys.addAll(second.keySet());
        keys.forEach(key -> differ(key, first.getOrDefault(key, ""), second.getOrDefault(key, "")));
    }

    private void differ(String what, String first, String second) {
        if (!first.equals(second)) {
            differences.add(what + ": A has '" + first + "', B has '" + second + "'");
        }
    }

    /** The gravest of any row, if there is a gate. What B did not measure is undecided. */
    public Verdict verdict() {
        if (signaturesDisagree()) {
            return Verdict.DIFFERENT_ANSWERS;
        }
        return pairs.stream()
                .map(pair -> pair.verdict(requireNonNull(threshold)))
                .reduce(
                        onlyBefore.isEmpty() ? Verdict.PASS : Verdict.UNDECIDED,
                        BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    private boolean signaturesDisagree() {
        return !before.signedAnswers().equals(after.signedAnswers());
    }

    public String json() {
        Saved saved = new Saved(
                "tempter-compare",
                1,
                threshold,
                threshold == null ? null : verdict().toString(),
                pairs.stream().map(pair -> pair.saved(threshold)).toList(),
                differences,
                Scores.warning("A", before, "B", after).orElse(null));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(saved) + "\n";
    }

    public String text() {
        return times().text() + (threshold == null ? "" : gate(threshold).text());
    }

    Table times() {
        Table table = Table.of("Time per case", "measurement", "A", "B", "B/A", "95% interval", "B is");
        Map<Ratio.Finding, Integer> findings = new TreeMap<>();
        for (Pair pair : pairs) {
            findings.merge(pair.finding(), 1, Integer::sum);
            table.add(pair.timeCells());
        }
        table.note(conclusion(findings));
        Score first = before.score();
        Score second = after.score();
        if (first != null && second != null) {
            Score.KINDS.forEach(
                    kind -> table.note(kind + ": A has " + first.text(kind) + ", B has " + second.text(kind)));
        }
        Scores.warning("A", before, "B", after).ifPresent(table::note);
        Scores.disturbance(before.measurements()).ifPresent(cause -> table.note("Warning: in A, " + cause));
        Scores.disturbance(after.measurements()).ifPresent(cause -> table.note("Warning: in B, " + cause));
        if (pairs.stream()
                .anyMatch(pair -> pair.before().isUnsteady() || pair.after().isUnsteady())) {
            table.note(Tables.UNSTEADY);
        }
        table.note(differences.isEmpty() ? "Machine, build, options and workloads are the same." : "Differences:");
        differences.forEach(difference -> table.note("  " + difference));
        return table;
    }

    private static String conclusion(Map<Ratio.Finding, Integer> findings) {
        if (findings.keySet().equals(Set.of(Ratio.Finding.NOISE))) {
            return "Every difference is noise.";
        }
        StringJoiner counts = new StringJoiner(", ", "B against A: ", ".");
        findings.forEach((finding, count) -> counts.add(count + " " + finding));
        return counts
                + (findings.containsKey(Ratio.Finding.UNTESTED)
                        ? " A test needs --forks 2 or more, and no case that meets a limit."
                        : "");
    }

    private Table gate(double allowed) {
        Table table = Table.of(
                "Gate: B may take " + Figures.percent(allowed) + " longer",
                "measurement",
                "nodes of A",
                "nodes of B",
                "verdict",
                "needs");
        pairs.forEach(pair -> table.add(pair.gateCells(allowed)));
        onlyBefore.forEach(name -> table.add(name, "-", "-", Verdict.UNDECIDED.toString(), "a measurement of B"));
        if (signaturesDisagree()) {
            table.note("The checksums in the signatures differ, so one build gives wrong answers.");
        }
        return table.note("Verdict: " + verdict() + ".");
    }
}
