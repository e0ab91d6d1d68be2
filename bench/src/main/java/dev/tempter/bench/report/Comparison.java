package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.common.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/** Two studies side by side: what got faster or slower, what is noise, and what else differs between them. */
public final class Comparison {
    /** The chance that any interval of a comparison misses; the rows share it, or one in twenty would cry wolf. */
    private static final double RISK = 0.05;

    /** In the method of two studies whose JVMs took turns, where it names their common run. */
    public static final String TURN_ABOUT = "turnAbout";

    record Pair(Measurement before, Measurement after) {
        String name() {
            return Comparison.name(before);
        }

        boolean hasSameCases() {
            return before.workload().sha256().equals(after.workload().sha256());
        }

        boolean answersDiffer() {
            return hasSameCases()
                    && before.answers() != null
                    && after.answers() != null
                    && !before.answers().equals(after.answers());
        }
    }

    private final Results before;
    private final Results after;
    private final List<Pair> pairs = new ArrayList<>();
    private final List<String> onlyBefore = new ArrayList<>();
    private final Set<String> differences = new LinkedHashSet<>();

    public Comparison(Results before, Results after) {
        this.before = before;
        this.after = after;
        Map<String, Measurement> unpaired = new LinkedHashMap<>();
        after.measurements().forEach(measurement -> unpaired.put(name(measurement), measurement));
        for (Measurement measurement : before.measurements()) {
            Measurement partner = unpaired.remove(name(measurement));
            if (partner == null) {
                onlyBefore.add(name(measurement));
                differences.add("only in A: " + name(measurement));
            } else {
                pairs.add(new Pair(measurement, partner));
            }
        }
        unpaired.keySet().forEach(name -> differences.add("only in B: " + name));
        if (pairs.isEmpty()) {
            throw Failure.usage("these results have no workload and variant in common");
        }
        listDifferences();
    }

    private static String name(Measurement measurement) {
        return measurement.workload().name() + ", " + measurement.label();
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

    List<Pair> pairs() {
        return pairs;
    }

    List<String> onlyBefore() {
        return onlyBefore;
    }

    Set<String> differences() {
        return differences;
    }

    boolean signaturesDisagree() {
        return !before.signedAnswers().equals(after.signedAnswers());
    }

    Optional<String> warning() {
        return Scores.warning("A", before, "B", after);
    }

    Ratio ratio(Pair pair) {
        return Ratio.of(perCase(pair.before()), perCase(pair.after()), tookTurns(pair), RISK / pairs.size());
    }

    Ratio.Finding finding(Pair pair) {
        return trusted(ratio(pair).finding(), pair);
    }

    OptionalInt forksToDecide(Pair pair, double limit) {
        return Ratio.forksToDecide(
                perCase(pair.before()),
                perCase(pair.after()),
                tookTurns(pair),
                RISK / pairs.size(),
                limit,
                Effort.MAX_FORKS);
    }

    private boolean tookTurns(Pair pair) {
        return before.method().containsKey(TURN_ABOUT)
                && Objects.equals(
                        before.method().get(TURN_ABOUT), after.method().get(TURN_ABOUT))
                && pair.before().forks().size() == pair.after().forks().size();
    }

    public Table table() {
        Table table = Table.of("Time per case", "measurement", "A", "B", "B/A", "95% interval", "B is");
        Map<Ratio.Finding, Integer> findings = new TreeMap<>();
        for (Pair pair : pairs) {
            Ratio ratio = ratio(pair);
            Ratio.Finding finding = finding(pair);
            findings.merge(finding, 1, Integer::sum);
            table.add(
                    name(pair.before()),
                    time(pair.before()),
                    time(pair.after()),
                    Figures.ratio(ratio.value()),
                    ratio.interval(),
                    finding.toString());
        }
        table.note(conclusion(findings));
        if (before.study() == Results.Study.SCORE && after.study() == Results.Study.SCORE) {
            Scores.compared(before, after).forEach(table::note);
        }
        warning().ifPresent(table::note);
        if (pairs.stream()
                .anyMatch(pair -> pair.before().isUnsteady() || pair.after().isUnsteady())) {
            table.note(Tables.UNSTEADY);
        }
        table.note(differences.isEmpty() ? "Machine, build, options and workloads are the same." : "Differences:");
        differences.forEach(difference -> table.note("  " + difference));
        return table;
    }

    /** A time that a timeout cut short can show that its side is slower, and nothing else. */
    private static Ratio.Finding trusted(Ratio.Finding finding, Pair pair) {
        boolean doubtful = (pair.before().timedOut() && finding != Ratio.Finding.FASTER)
                || (pair.after().timedOut() && finding != Ratio.Finding.SLOWER);
        return doubtful ? Ratio.Finding.UNTESTED : finding;
    }

    private static String conclusion(Map<Ratio.Finding, Integer> findings) {
        if (findings.keySet().equals(Set.of(Ratio.Finding.NOISE))) {
            return "Every difference is noise.";
        }
        StringJoiner counts = new StringJoiner(", ", "B against A: ", ".");
        findings.forEach((finding, count) -> counts.add(count + " " + finding));
        return counts
                + (findings.containsKey(Ratio.Finding.UNTESTED)
                        ? " A test needs --forks 2 or more, and no timeouts."
                        : "");
    }

    private static double[] perCase(Measurement measurement) {
        return Arrays.stream(measurement.forkSeconds())
                .map(seconds -> seconds / measurement.workload().count())
                .toArray();
    }

    private static String time(Measurement measurement) {
        return (measurement.timedOut() ? "> " : "")
                + Figures.time(measurement.seconds() / measurement.workload().count());
    }
}
